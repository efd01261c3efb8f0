"""A board: rows and columns, a look for each cell, and what is pointed out on it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from maze_anim.mazes.moves import Cell, Move
from maze_anim.words.language import Text

from .roles import Role

START_SIGN = "S"
GOAL_SIGN = "$"
CROSS = "✗"
END_ROLES = {START_SIGN: Role.START, GOAL_SIGN: Role.GOAL}

# The weights of a border between two cells.
THIN = 1
HEAVY = 2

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
    """A mark on a cell, which shows what the next step makes of it."""

    CROSS = "cross"  # the cell is ruled out
    PUSH = "push"  # the next step goes on to this cell
    POP = "pop"  # the next step goes back to this cell
    ADDED = "added"  # the cell joins a stack or queue of waiting cells
    CLASH = "clash"  # the cell rules a choice out
    WRONG = "wrong"  # a student's walk moves here by mistake


class Piece(StrEnum):
    """A chess piece. Where there is room, its picture takes the place of a label."""

    QUEEN = "queen"
    KNIGHT = "knight"


class Look(NamedTuple):
    """How one cell of the board is to be drawn."""

    role: Role
    number: int | None = None  # its visit count, or its distance
    links: tuple[Move, ...] = ()  # the ways in which a line leaves it: back, and then on
    sign: str = ""  # what else is here: the start, a goal, or a heading
    pointer: Pointer | None = None
    way: Move | None = None  # from the walker to here, for the pointer
    label: str = ""  # a piece, a digit or an item, in any script
    borders: tuple[int, int] | None = None  # on its right and below it: 0, THIN or HEAVY
    piece: Piece | None = None
    attacks: tuple[Move, ...] = ()  # the ways in which attacks cross it


class Sight(NamedTuple):
    """A cell that the next step looks at. The board shows where, and the words say why."""

    cell: Cell  # perhaps off the board
    pointer: Pointer
    way: Move | None = None  # None for a cell that is not beside the walker
    words: tuple[str, ...] = ()  # the reason, ever shorter; "" if another sight speaks for it
    label: str = ""  # what a push will put there
    source: Cell | None = None  # what attacks it, along a line
    piece: Piece | None = None  # the picture for its label
    paint: Role | None = None  # one of PAINTS, in place of the colour of its pointer


class Overview(NamedTuple):
    """A smaller picture of a big board, in which a square of cells is one block."""

    blocks: Callable[[int], bytearray]  # given the side of a block, it returns each block's role
    signs: Callable[[], Mapping[Cell, Role]]  # it returns the cells that must stay visible


LookAt = Callable[[Cell], Look]
Legend = tuple[tuple[Look, Text], ...]

WALL = Look(Role.WALL)
OPEN = Look(Role.OPEN)


class Board(NamedTuple):
    """The picture of one step.

    `look` is a function, and is called only for the cells in view. So drawing costs what the
    screen holds, however big the maze is. The board has no words on it, so that it stays calm.
    """

    rows: int
    cols: int
    look: LookAt
    focus: Cell  # the view scrolls to keep this cell in sight
    finished: bool = False
    sights: tuple[Sight, ...] = ()
    overview: Overview | None = None
    # While the phase stays the same, a step changes only cells that spread from the focus.
    phase: Hashable = None
    changed: Sequence[Cell] = ()  # further cells that a step may have changed
    has_walls: bool = True  # a puzzle's squares have none
    has_coordinates: bool = True  # a row of items has none
    cell_width: int = 0  # the columns that a cell needs for its label
    large_labels: tuple[str, ...] = ()  # all that may come; if all fit, they are drawn large

    def holds(self, cell: Cell) -> bool:
        row, col = cell
        return 0 <= row < self.rows and 0 <= col < self.cols


NO_BOARD = Board(
    rows=0,
    cols=0,
    look=lambda cell: OPEN,
    focus=(0, 0),
    has_walls=False,
    has_coordinates=False,
    cell_width=1,
)
