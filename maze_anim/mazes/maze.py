"""The board, as a value."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import AnyStr, TypeVar

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

from .moves import Cell, Order, moved

T = TypeVar("T")

MAX_CELLS = 5_000_000
OUTER_WALL_SHARE = 0.75  # this much of the edge makes an outer wall; the rest may be doors
SMALLEST_WALLED_SIDE = 3  # a wall, a cell and a wall

# The kinds of tile. WALL is 0, so that new bytes are wall, and a wall is false in an `if`.
WALL = 0
OPEN = 1
GOAL = 2


def check_size(rows: int, cols: int = 1) -> None:
    if rows * cols > MAX_CELLS:
        raise MazeError(Phrase("the board is past the limit of {limit:,} cells", limit=MAX_CELLS))


def walled_tiles(rows: int, cols: int, inside: int) -> bytearray:
    """Returns the tiles of an outer wall, filled with the tile `inside`."""
    wall_row = bytearray([WALL]) * cols
    inner_row = bytes([WALL] + [inside] * (cols - 2) + [WALL])
    return wall_row + inner_row * (rows - 2) + wall_row


def edge_of(tiles: AnyStr, cols: int) -> AnyStr:
    """Returns the cells along the four sides of a board."""
    top = tiles[:cols]
    bottom = tiles[-cols:]
    left = tiles[cols:-cols:cols]
    right = tiles[2 * cols - 1 : -cols : cols]
    return top + bottom + left + right


def corners_of(tiles: Sequence[T], cols: int) -> set[T]:
    return {tiles[index] for index in (0, cols - 1, -cols, -1)}


def has_outer_wall(tiles: bytes, cols: int) -> bool:
    """Returns whether the four corners and most of the edge are wall."""
    edge = edge_of(tiles, cols)
    return corners_of(tiles, cols) == {WALL} and edge.count(WALL) >= OUTER_WALL_SHARE * len(edge)


def with_margin(cells: bytes, cols: int, margin: bytes) -> bytearray:
    """Returns the cells with the byte `margin` after each row."""
    rows = len(cells) // cols
    # Copy by rows or by columns, whichever takes fewer slices.
    if rows <= cols:
        pieces = [cells[row * cols : (row + 1) * cols] for row in range(rows)]
        pieces.append(b"")  # so that the last row gets a margin too
        return bytearray(margin).join(pieces)
    widened = bytearray(margin) * (rows * (cols + 1))
    for col in range(cols):
        widened[col :: cols + 1] = cells[col::cols]
    return widened


def parse_size(text: str) -> tuple[int, int]:
    """Returns the rows and the columns of a size such as `8x12`."""
    match = re.fullmatch(r" *([0-9]{1,18}) *[xX\u00d7, ] *([0-9]{1,18}) *", text)
    if not match:
        raise MazeError(Phrase("'{text}' is not a size; write ROWSxCOLS, such as 8x12", text=text))
    rows, cols = match.groups()
    return int(rows), int(cols)


@dataclass(frozen=True)
class Maze:
    tiles: bytes = field(repr=False)  # WALL, OPEN or GOAL for each cell, row by row
    cols: int
    start: Cell
    description: str = ""

    def with_goals(self, goals: Iterable[Cell]) -> "Maze":
        tiles = bytearray(self.tiles)
        for row, col in goals:
            tiles[row * self.cols + col] = GOAL
        return replace(self, tiles=bytes(tiles))

    def without_goals(self) -> "Maze":
        return replace(self, tiles=self.tiles.replace(bytes([GOAL]), bytes([OPEN])))

    @cached_property
    def rows(self) -> int:
        return len(self.tiles) // self.cols

    @cached_property
    def goals(self) -> frozenset[Cell]:
        """Returns every goal. There may be millions, so `is_goal` is the cheaper question."""
        return frozenset(self.each_goal())

    def each_goal(self) -> Iterator[Cell]:
        """Yields the goals in reading order."""
        index = self.tiles.find(GOAL)
        while index >= 0:
            yield divmod(index, self.cols)
            index = self.tiles.find(GOAL, index + 1)

    def __contains__(self, cell: Cell) -> bool:
        row, col = cell
        return 0 <= row < self.rows and 0 <= col < self.cols

    def tile(self, cell: Cell) -> int:
        """Returns WALL, OPEN or GOAL. A cell off the board is wall."""
        if cell not in self:
            return WALL
        row, col = cell
        return self.tiles[row * self.cols + col]

    def is_open(self, cell: Cell) -> bool:
        return self.tile(cell) != WALL

    def is_goal(self, cell: Cell) -> bool:
        return self.tile(cell) == GOAL

    def neighbours(self, cell: Cell, order: Order) -> list[Cell]:
        """Returns the open cells one move away, in order."""
        found = []
        for move in order:
            neighbour = moved(cell, move)
            if self.is_open(neighbour):
                found.append(neighbour)
        return found
