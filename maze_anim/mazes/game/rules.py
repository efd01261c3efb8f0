"""What one move does."""

from dataclasses import dataclass, replace

from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell, Move, moved
from maze_anim.mazes.trail import Trail

WAIT: Move = (0, 0)
BEAT = 4  # the cells that an enemy walks, to and fro
PERIOD = 2 * (BEAT - 1)  # after this many moves, every enemy is back where it began

Patrol = tuple[Cell, ...]  # where an enemy stands at each time of the period


@dataclass(frozen=True)
class Level:
    maze: Maze
    treasure: frozenset[Cell] = frozenset()
    patrols: tuple[Patrol, ...] = ()
    sight: int | None = None  # how far the player sees through the fog

    def enemies(self, time: int) -> list[Cell]:
        return [patrol[time % PERIOD] for patrol in self.patrols]

    def catches(self, origin: Cell, target: Cell, time: int) -> bool:
        """Returns whether a move made at this time meets an enemy, or passes through one."""
        for patrol in self.patrols:
            before = patrol[time % PERIOD]
            after = patrol[(time + 1) % PERIOD]
            swaps_places = before == target and after == origin
            if after == target or swaps_places:
                return True
        return False


@dataclass(frozen=True, eq=False, repr=False)  # both would recurse down the trail
class Game:
    level: Level
    cell: Cell
    trail: Trail = None
    depth: int = 0
    moves: int = 0
    collected: frozenset[Cell] = frozenset()
    caught: bool = False

    @classmethod
    def begin(cls, level: Level) -> "Game":
        return cls(level, level.maze.start)

    @property
    def won(self) -> bool:
        return self.level.maze.is_goal(self.cell) and not self.caught

    @property
    def over(self) -> bool:
        return self.won or self.caught

    def after(self, move: Move) -> "Game":
        """Returns the game after the move. If a wall is in the way, no time passes."""
        target = moved(self.cell, move)
        if self.over or not self.level.maze.is_open(target):
            return self
        trail = self.trail
        depth = self.depth
        previous_cell, rest_of_trail = trail or (None, None)
        if target == previous_cell:  # a retreat is a pop
            trail = rest_of_trail
            depth -= 1
        elif move != WAIT:
            trail = (self.cell, trail)
            depth += 1
        return replace(
            self,
            cell=target,
            trail=trail,
            depth=depth,
            moves=self.moves + 1,
            collected=self.collected | (self.level.treasure & {target}),
            caught=self.level.catches(self.cell, target, self.moves),
        )
