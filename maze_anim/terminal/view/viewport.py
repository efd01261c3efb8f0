"""How large the cells are, and which of them are in view."""

from typing import NamedTuple

from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import Board

from .frame import Rect, Size

SCROLLING_CELL = Size(2, 1)  # about square, since a character is twice as tall as it is wide
WIDTH_FOR_A_COUNT = 4  # columns that a cell of one line needs to show its visit count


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
    whole: bool  # all of the board is in view

    def cell_at(self, x: int, y: int) -> Cell | None:
        row = self.rows.start + (y - self.area.y - 1) // self.cell.height
        col = self.cols.start + (x - self.area.x - self.gutter) // self.cell.width
        if row in self.rows and col in self.cols:
            return row, col
        return None

    def corner_of(self, cell: Cell) -> tuple[int, int]:
        """Returns the x and y of the cell's top left character."""
        row, col = cell
        x = self.area.x + self.gutter + (col - self.cols.start) * self.cell.width
        y = self.area.y + 1 + (row - self.rows.start) * self.cell.height
        return x, y

    def shifted(self, across: int, down: int = 0) -> "Viewport":
        area = self.area._replace(x=self.area.x + across, y=self.area.y + down)
        return self._replace(area=area)


def fit(board: Board, area: Rect, origin: Cell | None = None) -> Viewport:
    """Returns the whole board in the largest cells that fit, or else a part of it."""
    if not board.rows:
        nowhere = area._replace(width=0, height=0)
        return Viewport(nowhere, 0, SCROLLING_CELL, range(0), range(0), whole=True)

    gutter = len(str(board.rows - 1)) + 1
    width = area.width - gutter
    height = area.height - 1  # the first line is for the column numbers
    if width >= board.cols and height >= board.rows:
        cell = _largest_cell(board, width // board.cols, height // board.rows)
        used = Rect(area.x, area.y, gutter + cell.width * board.cols, 1 + cell.height * board.rows)
        return Viewport(used, gutter, cell, range(board.rows), range(board.cols), whole=True)

    top, left = origin or (None, None)
    focus_row, focus_col = board.focus
    rows = _window(board.rows, height - 1, focus_row, top)  # a line says where the view is
    cols = _window(board.cols, width // SCROLLING_CELL.width, focus_col, left)
    return Viewport(area, gutter, SCROLLING_CELL, rows, cols, whole=False)


def _largest_cell(board: Board, widest: int, tallest: int) -> Size:
    """Returns a size that looks about square, unless a count or a label needs a wider one."""
    height = min(tallest, (widest + 1) // 2)
    wanted_width = max(2 * height + 1, WIDTH_FOR_A_COUNT, board.cell_width)
    return Size(min(widest, wanted_width), height)


def _window(total: int, room: int, focus: int, first: int | None) -> range:
    """Returns the rows or the columns in view: from `first`, or else around the focus."""
    size = max(1, min(total, room))
    if first is None:
        # It moves in strides, so that the board is mostly still, yet depends on the focus alone.
        stride = max(1, size // 3)
        start_of_stride = focus - focus % stride
        first = start_of_stride - (size - stride) // 2
    first = max(0, min(first, total - size))
    return range(first, first + size)
