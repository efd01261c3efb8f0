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
        """Returns whether the user has named the start or a goal."""
        return bool(self.start or self.goals)


class Guess:
    """The likeliest walls, start and goals of a board. `doubts` says whether to trust them."""

    def __init__(self, notes: Notes, choices: Choices) -> None:
        grid = notes.grid
        self.grid = grid
        self.notes = notes
        self.choices = choices
        self.meaning = symbols.meaning_of(grid)

        chosen_starts = [] if choices.start is None else [choices.start]
        chosen_marks = self._marks_among([*chosen_starts, *choices.goals])
        self.ground = symbols.ground_of(grid, chosen_marks)

        walls = self._find_walls()
        self.is_wall_known = walls is not None
        self.walls = self._in_either_case(walls or "", unless=self.ground + chosen_marks)
        self.tiles = grid.tiles(self.walls)

        self.marks = symbols.marks_of(grid, self.meaning, self.walls, self.ground)
        self.starts: Sequence[End] = chosen_starts or list(map(grid.name, self.marks.starts))
        self.goals: Sequence[End] = choices.goals or list(map(grid.name, self.marks.goals))
        self.uses_default = not self.starts or not self.goals
        if self.uses_default:
            default_starts, default_goals = default_ends(self.tiles, grid, self.marks)
            self.starts = self.starts or default_starts
            self.goals = self.goals or default_goals

    def symbol_of(self, end: End) -> str:
        """Returns the symbol at an end. An end that is not on the board is refused."""
        grid = self.grid
        if isinstance(end, str):
            symbol = grid.symbol(end)
            if not symbol:
                raise MazeError(f"{end!r} is not a cell such as 1,1, nor a symbol on this board")
            return symbol
        row, col = end
        if not (0 <= row < grid.rows and 0 <= col < grid.cols):
            raise self._bad_end(end, f"is off the board, which is {grid.rows}x{grid.cols}")
        return grid.at(end)

    def cell_of(self, end: End) -> Cell:
        if isinstance(end, str):
            return self.grid.first(self.symbol_of(end))
        return end

    def maze(self, start: End, goals: Sequence[End]) -> Maze:
        """Returns the maze that has the guessed walls, and these ends."""
        tile_of = dict.fromkeys(self.grid.counts, OPEN)
        for symbol in self.walls:
            tile_of[symbol] = WALL
        for symbol in self._marks_among(goals):
            tile_of[symbol] = GOAL
        tiles = self.grid.cells.translate(str.maketrans(tile_of))
        maze = Maze(tiles.encode(), self.grid.cols, self.cell_of(start), self.notes.title)
        return maze.with_goals(goal for goal in goals if not isinstance(goal, str))

    def refuse_ends_on_walls(self) -> None:
        for end in (*self.starts, *self.goals):
            if self.symbol_of(end) in self.walls:
                raise self._bad_end(end, "is a wall; choose an open cell")

    def _marks_among(self, ends: Sequence[End]) -> str:
        """Returns the symbols of the ends that are given by name."""
        return "".join(self.symbol_of(end) for end in ends if isinstance(end, str))

    def _in_either_case(self, walls: str, unless: str) -> str:
        """Returns the board's walls in both letter cases, unless the other case has a meaning."""
        other_case = set(walls.swapcase()) - set(unless)
        both_cases = set(walls) | other_case
        return "".join(symbol for symbol in self.grid.counts if symbol in both_cases)

    def _bad_end(self, end: End, why: str) -> MazeError:
        option = "--start" if end == self.choices.start else "--goal"
        name = repr(end) if isinstance(end, str) else cell_name(end)
        return MazeError(f"{option} {name} {why}")

    def _find_walls(self) -> str | None:
        """Returns the symbols of wall, or None if nothing tells them."""
        grid = self.grid
        chosen = self.choices.walls
        if chosen is not None:
            found = self._symbols_named(chosen)
            if found or not chosen:
                return found
            # A layout of rooms makes its own symbol for wall, so the file's may be gone.
            if grid.pitch == 1:
                if len(self.ground) < 2:  # a board that is all floor
                    return ""
                raise MazeError(f"--walls {chosen!r} names nothing on this board of {grid.summary}")
        if grid.meaning:
            return grid.meaning.walls
        if grid.wall:
            return grid.wall
        stated = self.notes.symbol_called("wall")
        if stated and stated in self.ground:
            return stated
        if self.meaning:
            return self.meaning.walls
        return symbols.wall_by_table(grid, self.ground)

    def _symbols_named(self, text: str) -> str:
        """Returns the symbols for one name, for names between commas, or for each character."""
        grid = self.grid
        whole = grid.symbol(text)
        if whole:
            return whole
        between_commas = [grid.symbol(name) for name in text.split(",")]
        if all(between_commas):
            return "".join(between_commas)
        return "".join(grid.symbol(character) for character in text)
