"""A board: rows and columns, a look for each cell, and what is pointed out on it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from maze_anim.mazes.moves import Cell, Move
from maze_anim.words.language import Text

from .roles import Role

START_SIGN, GOAL_SIGN = "S", "$"
END_ROLES = {START_SIGN: Role.START, GOAL_SIGN: Role.GOAL}
THIN, HEAVY = 1, 2
ARROWS: dict[Move, str] = {
    (0, 1): "►",
    (-1, 0): "▲",
    (0, -1): "◄",
    (1, 0): "▼",
    (-1, 1): "↗",
    (-1, -1): "↖",
    (1, -1): "↙",
    (1, 1): "↘",
}


class Pointer(StrEnum):
    CROSS = "cross"  # ruled out
    PUSH = "push"  # the next step goes on to here
    POP = "pop"  # or back to here
    ADDED = "added"
    CLASH = "clash"  # this rules a choice out
    WRONG = "wrong"  # a student's move


class Look(NamedTuple):
    """One cell of the board."""

    role: Role
    number: int | None = None  # its visit count, or its distance
    links: tuple[Move, ...] = ()  # the ways in which a line leaves it: back, and then on
    sign: str = ""  # what else is here: the start, a goal, or a heading
    pointer: Pointer | None = None
    way: Move | None = None  # from the walker to here, for the pointer
    label: str = ""  # a piece, a digit or an item, in any script
    borders: tuple[int, int] | None = None  # on its right and below it: 0, THIN or HEAVY
    rays: tuple[Move, ...] = ()  # the ways in which a line of attack leaves it


class Sight(NamedTuple):
    """A cell that the next step looks at. The board shows where, and the words say why."""

    cell: Cell  # perhaps off the board
    pointer: Pointer
    way: Move | None = None  # None for a cell that is not beside the walker
    words: tuple[str, ...] = ()  # ever shorter ways to say the same
    label: str = ""  # what a push will put there
    source: Cell | None = None  # what attacks it, along a line


class Overview(NamedTuple):
    blocks: Callable[[int], bytearray]  # a role for each square of so many cells a side
    signs: Callable[[], Mapping[Cell, Role]]


LookAt = Callable[[Cell], Look]
Legend = tuple[tuple[Look, Text], ...]
WALL, OPEN = Look(Role.WALL), Look(Role.OPEN)


class Board(NamedTuple):
    rows: int
    cols: int
    look: LookAt
    focus: Cell  # kept in view
    finished: bool = False
    sights: tuple[Sight, ...] = ()
    overview: Overview | None = None
    # A step changes only cells that spread from the focus, unless it changes this too.
    phase: Hashable = None
    changed: Sequence[Cell] = ()  # further cells that a step may have changed
    has_walls: bool = True  # or else it is a puzzle's squares
    has_coordinates: bool = True  # a row of items has none
    cell_width: int = 0  # the columns that a cell needs for its label

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols


NO_BOARD = Board(
    0, 0, lambda cell: OPEN, (0, 0), has_walls=False, has_coordinates=False, cell_width=1
)
