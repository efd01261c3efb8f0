"""The board, as a value."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import AnyStr

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

from .moves import Cell, Order, moved

MAX_CELLS = 5_000_000
WALL, OPEN, GOAL = range(3)


def check_size(rows: int, cols: int = 1) -> None:
    if rows * cols > MAX_CELLS:
        raise MazeError(Phrase("the board is past the limit of {limit:,} cells", limit=MAX_CELLS))


def walled_tiles(rows: int, cols: int, inside: int) -> bytearray:
    """An outer wall, round open ground or round solid wall."""
    inner = bytes([WALL, *[inside] * (cols - 2), WALL])
    return bytearray(cols) + inner * (rows - 2) + bytes(cols)


def edge_of(tiles: AnyStr, cols: int) -> AnyStr:
    sides = tiles[cols:-cols:cols] + tiles[2 * cols - 1 : -cols : cols]
    return tiles[:cols] + tiles[-cols:] + sides


def has_outer_wall(tiles: bytes, cols: int) -> bool:
    """Whether the four corners and three quarters of the edge are wall."""
    corners, edge = {tiles[at] for at in (0, cols - 1, -cols, -1)}, edge_of(tiles, cols)
    return corners == {WALL} and 4 * edge.count(WALL) >= 3 * len(edge)


def with_margin(cells: bytes, cols: int, margin: bytes) -> bytearray:
    """Rows that are joined end to end, each with one more byte after it."""
    rows = len(cells) // cols
    if rows <= cols:
        return bytearray(margin).join(
            [*(cells[n * cols : (n + 1) * cols] for n in range(rows)), b""]
        )
    widened = bytearray(margin) * (rows * (cols + 1))
    for col in range(cols):  # fewer slices than by rows
        widened[col :: cols + 1] = cells[col::cols]
    return widened


def parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r" *([0-9]{1,18}) *[xX\u00d7, ] *([0-9]{1,18}) *", text)):
        raise MazeError(Phrase("'{text}' is not a size; write ROWSxCOLS, such as 8x12", text=text))
    return int(match[1]), int(match[2])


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
        """For the library. The program asks `is_goal`, since there may be millions."""
        return frozenset(self.each_goal())

    def each_goal(self) -> Iterator[Cell]:
        """In reading order."""
        index = -1
        while (index := self.tiles.find(GOAL, index + 1)) >= 0:
            yield divmod(index, self.cols)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def tile(self, cell: Cell) -> int:
        """Off the board is wall."""
        return self.tiles[cell[0] * self.cols + cell[1]] if cell in self else WALL

    def is_open(self, cell: Cell) -> bool:
        return self.tile(cell) != WALL

    def is_goal(self, cell: Cell) -> bool:
        return self.tile(cell) == GOAL

    def neighbours(self, cell: Cell, order: Order) -> list[Cell]:
        """The open cells one move away, in order."""
        return [other for move in order if self.is_open(other := moved(cell, move))]
