"""How large the cells are, and which of them are in view."""

from typing import NamedTuple

from ..maze import Maze
from ..moves import Cell
from .frame import Rect, Size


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

    def shifted(self, across: int) -> "Viewport":
        return self._replace(area=self.area._replace(x=self.area.x + across))


def fit(maze: Maze, area: Rect, focus: Cell, origin: Cell | None = None) -> Viewport:
    """The largest cells that show the whole board; failing that, a window onto it."""
    gutter = len(str(maze.rows - 1)) + 1
    width, height = area.width - gutter, area.height - 1
    # A character is twice as tall as it is wide.
    scale = min(height // maze.rows, width // (2 * maze.cols))
    if scale > 0 or (maze.rows <= height and maze.cols <= width):
        cell = Size(2 * scale, scale) if scale > 0 else Size(1, 1)
        used = area._replace(
            width=gutter + cell.width * maze.cols, height=1 + cell.height * maze.rows
        )
        return Viewport(used, gutter, cell, range(maze.rows), range(maze.cols), whole=True)

    top, left = origin or (None, None)
    rows = _window(maze.rows, height - 1, focus[0], top)  # a line says where the view is
    cols = _window(maze.cols, width // 2, focus[1], left)
    return Viewport(area, gutter, Size(2, 1), rows, cols, whole=False)


def _window(total: int, room: int, focus: int, first: int | None) -> range:
    """It moves in strides, so that the board is mostly still, and depends on the focus alone."""
    size = max(1, min(total, room))
    if first is None:
        stride = max(1, size // 3)
        first = focus // stride * stride - (size - stride) // 2
    first = max(0, min(first, total - size))
    return range(first, first + size)
