"""The table of generators, and a recipe: one of them, with a size and a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from maze_anim.algorithms.generators.backtracker import backtracker
from maze_anim.algorithms.generators.division import division
from maze_anim.algorithms.generators.kruskal import kruskal
from maze_anim.algorithms.generators.prim import prim
from maze_anim.algorithms.generators.rooms import FIRST_ROOM, Carving, Rooms, draw
from maze_anim.algorithms.generators.wilson import wilson
from maze_anim.mazes.maze import GOAL, OPEN, WALL, Maze, check_size, walled_tiles
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase


class Generator(NamedTuple):
    """A way to make a maze. Its words are in the file of the same name, in `carving/`."""

    carve: Callable[[Rooms, Random], Carving]
    title: Phrase
    begins_as: int = WALL  # the tile that fills the board before the first step


GENERATORS = {
    "backtracker": Generator(backtracker, Phrase("backtracker", "generator")),
    "prim": Generator(prim, Phrase("prim", "generator")),
    "kruskal": Generator(kruskal, Phrase("kruskal", "generator")),
    "wilson": Generator(wilson, Phrase("wilson", "generator")),
    "division": Generator(division, Phrase("division", "generator"), begins_as=OPEN),
}
REPORT_EVERY = 2**14  # steps between two reports of progress


@dataclass(frozen=True)
class Recipe:
    """Says how to make one maze. The same recipe always gives the same maze."""

    down: int  # in rooms
    across: int
    seed: int
    algorithm: str = "backtracker"
    loops: int = 0

    def __post_init__(self) -> None:
        if min(self.down, self.across) < 1 or self.down * self.across < 2:
            raise MazeError(
                "the smallest size is 1x2 or 2x1: a room for the start, one for the goal"
            )
        check_size(*self.rooms)
        spare = (self.down - 1) * (self.across - 1)  # inner walls in a maze without loops
        if self.loops > spare:
            raise MazeError(f"--loops can be {spare} at most for this size: no more walls are left")

    @property
    def rooms(self) -> Rooms:
        return Rooms.counting(self.down, self.across)

    @property
    def title(self) -> Phrase:
        return GENERATORS[self.algorithm].title

    def blank(self) -> Maze:
        """Returns the board before the first step."""
        tiles = walled_tiles(*self.rooms, inside=GENERATORS[self.algorithm].begins_as)
        return Maze(bytes(tiles), self.rooms.cols, FIRST_ROOM)

    def steps(self) -> Carving:
        return GENERATORS[self.algorithm].carve(self.rooms, Random(self.seed))

    def maze(self, progress: Callable[[float], object] = lambda share: None) -> Maze:
        """Returns the finished maze. Now and then, `progress` is told what share is done."""
        rows, cols = self.rooms
        tiles = self._carved_tiles(progress)
        if self.loops:
            self._open_loops(tiles)
        goal_row = rows - 2  # the last room, just inside the outer wall
        goal_col = cols - 2
        tiles[goal_row * cols + goal_col] = GOAL
        return Maze(bytes(tiles), cols, FIRST_ROOM)

    def _carved_tiles(self, progress: Callable[[float], object]) -> bytearray:
        rows, cols = self.rooms
        tiles = bytearray(self.blank().tiles)
        changes = 0
        expected_changes = rows * cols / 2  # every generator changes about half the cells
        for step, (_, _, changed, _) in enumerate(self.steps(), 1):
            for row, col in changed:
                tiles[row * cols + col] ^= OPEN  # this turns WALL into OPEN, and OPEN into WALL
                changes += 1
            if step % REPORT_EVERY == 0:
                progress(changes / expected_changes)
        return tiles

    def _open_loops(self, tiles: bytearray) -> None:
        """Removes some walls between rooms. Each of them makes one loop."""
        rng = Random(self.seed + 1)  # not the same numbers that carved the maze
        cols = self.rooms.cols
        between_rooms = [row * cols + col for row, col in self.rooms.inner_walls()]
        walls = [index for index in between_rooms if tiles[index] == WALL]
        for _ in range(self.loops):
            tiles[draw(rng, walls)] = OPEN
