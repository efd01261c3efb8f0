"""Draws a board in a PDF, in black and white, with its coordinates."""

from collections.abc import Sequence
from itertools import product

from reportlab.lib.colors import Color, black, lightgrey, white
from reportlab.platypus import Flowable

from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import HEAVY, Board, Look
from maze_anim.scene.roles import Role
from maze_anim.terminal.view.tiles import SIGNS

from .writing import Line

# Only a teacher's own board has colours. They are pale, so that they print as light greys too.
FILLS = {
    Role.WALL: black,
    Role.SHADED: lightgrey,
    Role.RED: Color(1, 0.6, 0.6),
    Role.GREEN: Color(0.6, 0.9, 0.6),
    Role.BLUE: Color(0.65, 0.78, 1),
    Role.YELLOW: Color(1, 0.95, 0.5),
    Role.PURPLE: Color(0.85, 0.68, 1),
    Role.GREY: Color(0.7, 0.7, 0.7),
}

# Lengths are in points.
GUTTER = 18  # for the numbers of the rows
RULER = 14  # for the numbers of the columns
USUAL_SIDE = 26  # of a cell
LETTER_ROOM = 5  # for each letter of a label
SMALL_BOARD_HEIGHT = 240  # it leaves room for the table on the same page
LARGE_BOARD_HEIGHT = 430
THIN_LINE = 0.4
HEAVY_LINE = 1.6
LARGEST_NUMBER = 10
LARGEST_LABEL = 15

SMALL_BOARD_ROWS = 15

Point = tuple[float, float]  # x and y; in a PDF, y grows upwards


def _cell_side(board: Board, page_width: float) -> float:
    side: float
    if board.cell_width:
        side = max(USUAL_SIDE, LETTER_ROOM * board.cell_width)
    elif board.rows <= SMALL_BOARD_ROWS:
        side = min(USUAL_SIDE, SMALL_BOARD_HEIGHT / board.rows)
    else:
        side = min(USUAL_SIDE, LARGE_BOARD_HEIGHT / board.rows)
    room = page_width - GUTTER - 2
    return min(side, room / board.cols)


class Diagram(Flowable):  # type: ignore[misc]
    def __init__(self, board: Board, path: Sequence[Cell], width: float) -> None:
        super().__init__()
        self._board = board
        self._path = path
        self._side = _cell_side(board, width)
        # ReportLab reads these:
        self.width = GUTTER + board.cols * self._side
        self.height = RULER + board.rows * self._side
        self.hAlign = "CENTER"
        self.spaceAfter = 10

    def draw(self) -> None:
        board = self._board
        looks = {cell: board.look(cell) for cell in product(range(board.rows), range(board.cols))}
        self.canv.setLineWidth(THIN_LINE)
        for cell, look in looks.items():
            self._draw_square(cell, self._side, FILLS.get(look.role, white), is_outlined=True)
        if board.has_coordinates:
            self._draw_coordinates()
        if len(self._path) > 1:
            self._draw_line([self._centre(cell) for cell in self._path], self._side / 10)
        for cell, look in looks.items():
            if look.borders:
                self._draw_heavy_borders(cell, *look.borders)
            self._draw_contents(cell, look)

    def _centre(self, cell: Cell) -> Point:
        row, col = cell
        x = GUTTER + (col + 0.5) * self._side
        y = self.height - RULER - (row + 0.5) * self._side
        return x, y

    def _draw_coordinates(self) -> None:
        size = min(LARGEST_NUMBER, self._side * 0.7)
        for row in range(self._board.rows):
            _, y = self._centre((row, 0))
            self._write((GUTTER / 2, y), str(row), size)
        for col in range(self._board.cols):
            x, _ = self._centre((0, col))
            self._write((x, self.height - RULER / 2), str(col), size)

    def _draw_heavy_borders(self, cell: Cell, right: int, below: int) -> None:
        x, y = self._centre(cell)
        half = self._side / 2
        bottom_right = (x + half, y - half)
        if right == HEAVY:
            self._draw_line([(x + half, y + half), bottom_right], HEAVY_LINE)
        if below == HEAVY:
            self._draw_line([(x - half, y - half), bottom_right], HEAVY_LINE)

    def _draw_contents(self, cell: Cell, look: Look) -> None:
        if look.label and look.role is not Role.WAITING:
            size = min(LARGEST_LABEL, self._side * 0.6)
            self._write(self._centre(cell), look.label, size, is_bold=look.role is Role.GIVEN)
            return

        sign = look.sign
        if not look.label:
            sign = SIGNS.get(look.role, "") + sign
        if sign:
            self._draw_square(cell, self._side * 0.8, white)  # it hides the path behind the sign
            self._write(self._centre(cell), sign, self._side * 0.7, is_bold=True)

    def _draw_square(self, cell: Cell, side: float, fill: Color, is_outlined: bool = False) -> None:
        x, y = self._centre(cell)
        self.canv.setFillColor(fill)
        self.canv.rect(x - side / 2, y - side / 2, side, side, stroke=is_outlined, fill=True)

    def _draw_line(self, points: Sequence[Point], weight: float) -> None:
        first, *rest = points
        line = self.canv.beginPath()
        line.moveTo(*first)
        for point in rest:
            line.lineTo(*point)
        self.canv.setLineWidth(weight)
        self.canv.drawPath(line)

    def _write(self, centre: Point, text: str, size: float, is_bold: bool = False) -> None:
        """Writes the text in this size, or smaller if it would not fit in a cell."""
        line = Line(text)
        room = 0.85 * self._side
        size = min(size, room / line.ems)
        x, y = centre
        left = x - line.ems * size / 2
        baseline = y - size * 0.35  # half the height of a capital letter
        line.draw(self.canv, left, baseline, size, is_bold)
