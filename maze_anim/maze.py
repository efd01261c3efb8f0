"""The board, as a value."""

import re
from dataclasses import dataclass, field

from .errors import MazeError
from .moves import Cell, Order

MAX_CELLS = 5_000_000

Floor = tuple[bytes, ...]  # floor[row][col] is 1 for an open cell and 0 for a wall
Counts = list[bytearray]


def check_size(rows: int, cols: int = 1) -> None:
    if rows * cols > MAX_CELLS:
        raise MazeError(f"the board is past the limit of {MAX_CELLS:,} cells")


def walled_floor(rows: int, cols: int, is_open: bool) -> Floor:
    """An outer wall, round open ground or round solid wall."""
    inner = b"\0" + bytes([is_open]) * (cols - 2) + b"\0"
    return bytes(cols), *[inner] * (rows - 2), bytes(cols)


def parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r" *([0-9]{1,18}) *[xX\u00d7, ] *([0-9]{1,18}) *", text)):
        raise MazeError(f"'{text}' is not a size; write ROWSxCOLS, such as 8x12")
    return int(match[1]), int(match[2])


@dataclass(frozen=True, slots=True)
class Maze:
    floor: Floor = field(repr=False)
    start: Cell
    goals: frozenset[Cell]
    description: str = ""
    _fenced: Floor = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if len(set(map(len, self.floor))) != 1:
            raise MazeError("the rows of a maze must be equally long")
        if not all(cell in self for cell in (self.start, *self.goals)):
            raise MazeError("the start and the goals must be on the board")
        # One more row and column of wall. Index -1 lands on them too, so all four edges are closed.
        fenced = (*(row + b"\0" for row in self.floor), bytes(self.cols + 1))
        object.__setattr__(self, "_fenced", fenced)

    @property
    def rows(self) -> int:
        return len(self.floor)

    @property
    def cols(self) -> int:
        return len(self.floor[0])

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_open(self, cell: Cell) -> bool:
        return cell in self and self.floor[cell[0]][cell[1]] == 1

    def zeros(self) -> Counts:
        """A counter for each cell, up to 255."""
        return [bytearray(self.cols) for _ in self.floor]

    def neighbours(self, cell: Cell, order: Order) -> list[Cell]:
        """The open cells one move away, in order."""
        (row, col), floor = cell, self._fenced
        return [(row + dr, col + dc) for dr, dc in order if floor[row + dr][col + dc]]

    def unvisited(self, cell: Cell, order: Order, visits: Counts) -> list[Cell]:
        """The neighbours whose visit count is 0, in order."""
        (row, col), floor = cell, self._fenced
        found = []
        for dr, dc in order:
            r, c = row + dr, col + dc
            if floor[r][c] and not visits[r][c]:
                found.append((r, c))
        return found
