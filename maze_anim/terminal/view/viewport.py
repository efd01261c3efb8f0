"""How large the cells are, and which of them are in view."""

from typing import NamedTuple

from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import Board

from .frame import Rect, Size


class Camera(NamedTuple):
    overview: bool | None = None  # None: only once the run is over
    origin: Cell | None = None  # None: follow the walker

    def is_zoomed_out(self, finished: bool) -> bool:
        return finished if self.overview is None else self.overview


FOLLOWING = Camera()


class Viewport(NamedTuple):
    area: Rect  # what the board takes up, with its numbers
    gutter: int  # the width of the row numbers
    cell: Size
    rows: range
    cols: range
    whole: bool

    def cell_at(self, x: int, y: int) -> Cell | None:
        row = self.rows.start + (y - self.area.y - 1) // self.cell.height
        col = self.cols.start + (x - self.area.x - self.gutter) // self.cell.width
        return (row, col) if row in self.rows and col in self.cols else None

    def corner_of(self, cell: Cell) -> tuple[int, int]:
        """The x and y of its top left character."""
        x = self.area.x + self.gutter + (cell[1] - self.cols.start) * self.cell.width
        return x, self.area.y + 1 + (cell[0] - self.rows.start) * self.cell.height

    def shifted(self, across: int, down: int = 0) -> "Viewport":
        return self._replace(area=self.area._replace(x=self.area.x + across, y=self.area.y + down))


def fit(board: Board, area: Rect, origin: Cell | None = None) -> Viewport:
    """The largest cells that show the whole board; failing that, a window onto it."""
    if not board.rows:
        return Viewport(area._replace(width=0, height=0), 0, Size(2, 1), range(0), range(0), True)
    gutter = len(str(board.rows - 1)) + 1
    width, height = area.width - gutter, area.height - 1
    across, down = width // board.cols, height // board.rows
    if across > 0 and down > 0:
        # A character is twice as tall as it is wide, but a cell of one line needs room for a count.
        down = min(down, (across + 1) // 2)
        cell = Size(min(across, max(2 * down + 1, 4, board.cell_width)), down)
        used = area._replace(
            width=gutter + cell.width * board.cols, height=1 + cell.height * board.rows
        )
        return Viewport(used, gutter, cell, range(board.rows), range(board.cols), whole=True)

    top, left = origin or (None, None)
    rows = _window(board.rows, height - 1, board.focus[0], top)  # a line says where the view is
    cols = _window(board.cols, width // 2, board.focus[1], left)
    return Viewport(area, gutter, Size(2, 1), rows, cols, whole=False)


def _window(total: int, room: int, focus: int, first: int | None) -> range:
    """It moves in strides, so that the board is mostly still, and depends on the focus alone."""
    size = max(1, min(total, room))
    if first is None:
        stride = max(1, size // 3)
        first = focus // stride * stride - (size - stride) // 2
    first = max(0, min(first, total - size))
    return range(first, first + size)
