"""Gives a board's symbols their meaning. Options win over marks, and marks over the defaults."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_anim.mazes.maze import GOAL, OPEN, WALL, Maze
from maze_anim.mazes.moves import STRAIGHT, Cell, Order, cell_name
from maze_anim.system.errors import MazeError

from . import symbols
from .border import default_ends
from .notes import Notes

End = Cell | str  # a cell, or the name of the symbol that marks it


class Choices(NamedTuple):
    """What the user has said."""

    walls: str | None = None
    start: End | None = None
    goals: Sequence[End] = ()
    order: Order = STRAIGHT  # it says whether cells that touch at a corner are neighbours

    @property
    def has_ends(self) -> bool:
        """Whether the user has named the start or a goal."""
        return bool(self.start or self.goals)


class Guess:
    def __init__(self, notes: Notes, choices: Choices) -> None:
        self.grid, self.notes, self.choices = (grid := notes.grid), notes, choices
        self.meaning = symbols.meaning_of(grid)
        said = [] if choices.start is None else [choices.start]
        named = "".join(self.symbol_of(e) for e in (*said, *choices.goals) if isinstance(e, str))
        self.ground = symbols.ground_of(grid, named)
        self.is_wall_known = (wall := self._wall()) is not None
        # A wall in the other letter case is wall too, unless it is the other ground.
        walls = {*(wall or ""), *{*(wall or "").swapcase()} - {*self.ground, *named}}
        self.walls = "".join(symbol for symbol in grid.counts if symbol in walls)
        self.tiles = grid.tiles(self.walls)
        self.marks = symbols.marks_of(grid, self.meaning, self.walls, self.ground)
        self.starts: Sequence[End] = said or [*map(grid.name, self.marks[0])]
        self.goals: Sequence[End] = choices.goals or [*map(grid.name, self.marks[1])]
        self.uses_default = not (self.starts and self.goals)
        if self.uses_default:
            starts, goals = default_ends(self.tiles, grid, *self.marks)
            self.starts, self.goals = self.starts or starts, self.goals or goals

    def symbol_of(self, end: End) -> str:
        grid = self.grid
        if isinstance(end, str) and not grid.symbol(end):
            raise MazeError(f"{end!r} is not a cell such as 1,1, nor a symbol on this board")
        if not isinstance(end, str) and not (0 <= end[0] < grid.rows and 0 <= end[1] < grid.cols):
            raise self._bad(end, f"is off the board, which is {grid.rows}x{grid.cols}")
        return grid.symbol(end) if isinstance(end, str) else grid.at(end)

    def cell_of(self, end: End) -> Cell:
        return self.grid.first(self.symbol_of(end)) if isinstance(end, str) else end

    def maze(self, start: End, goals: Sequence[End]) -> Maze:
        marks = "".join(self.symbol_of(goal) for goal in goals if isinstance(goal, str))
        roles = dict.fromkeys(self.grid.counts, OPEN) | dict.fromkeys(self.walls, WALL)
        tiles = self.grid.cells.translate(str.maketrans(roles | dict.fromkeys(marks, GOAL)))
        maze = Maze(tiles.encode(), self.grid.cols, self.cell_of(start), self.notes.title)
        return maze.with_goals(goal for goal in goals if not isinstance(goal, str))

    def refuse_ends_on_walls(self) -> None:
        for end in (*self.starts, *self.goals):
            if self.symbol_of(end) in self.walls:
                raise self._bad(end, "is a wall; choose an open cell")

    def _bad(self, end: End, why: str) -> MazeError:
        name = repr(end) if isinstance(end, str) else cell_name(end)
        return MazeError(f"{'--start' if end == self.choices.start else '--goal'} {name} {why}")

    def _wall(self) -> str | None:
        grid, said = self.grid, self.choices.walls
        if said is not None:
            names = said.split(",") if all(map(grid.symbol, said.split(","))) else said
            found = grid.symbol(said) or "".join(map(grid.symbol, names))
            if found or not said or (len(self.ground) < 2 and grid.pitch == 1):
                return found
            if grid.pitch == 1:
                raise MazeError(f"--walls {said!r} names nothing on this board of {grid.summary}")
        if grid.wall or grid.meaning:
            return grid.meaning.walls if grid.meaning else grid.wall
        if (stated := self.notes.named("wall")) and stated in self.ground:
            return stated
        return self.meaning.walls if self.meaning else symbols.wall_by_table(grid, self.ground)
