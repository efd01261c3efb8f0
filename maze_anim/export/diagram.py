"""A board as a line drawing, with its coordinates."""

from collections.abc import Sequence
from itertools import product

from reportlab.lib.colors import Color, black, lightgrey, white
from reportlab.platypus import Flowable

from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import HEAVY, Board
from maze_anim.scene.roles import Role
from maze_anim.terminal.view.tiles import SIGNS

from .writing import Line

FILLS = {Role.WALL: black, Role.SHADED: lightgrey}
GUTTER, RULER = 18, 14  # points, for the numbers of the rows and of the columns


class Diagram(Flowable):  # type: ignore[misc]
    def __init__(self, board: Board, path: Sequence[Cell], width: float) -> None:
        super().__init__()
        side = min(26, (240 if board.rows <= 15 else 430) / board.rows)
        side = max(26, 5 * board.cell_width) if board.cell_width else side
        self._board, self._path, self._side = board, path, min(side, (width - 20) / board.cols)
        self.width, self.height = GUTTER + board.cols * self._side, RULER + board.rows * self._side
        self.hAlign, self.spaceAfter = "CENTER", 10

    def draw(self) -> None:
        board, side = self._board, self._side
        looks = {cell: board.look(cell) for cell in product(range(board.rows), range(board.cols))}
        self.canv.setLineWidth(0.4)
        for cell, look in looks.items():
            self._square(cell, 1, FILLS.get(look.role, white))
        if board.has_coordinates:
            self._number(min(10, side * 0.7))
        self._line([*map(self._centre, self._path)], side / 10)
        for cell, look in looks.items():
            (x, y), half, (right, below) = self._centre(cell), side / 2, look.borders or (0, 0)
            for weight, start in (right, (x + half, y + half)), (below, (x - half, y - half)):
                self._line([start, (x + half, y - half)] * (weight == HEAVY), 1.6)
            if look.label and look.role is not Role.WAITING:
                self._label(x, y, look.label, min(15, side * 0.6), look.role is Role.GIVEN)
            elif sign := SIGNS.get(look.role, "") * (not look.label) + look.sign:
                self._square(cell, 0.8, white)
                self._label(x, y, sign, side * 0.7, is_bold=True)

    def _number(self, size: float) -> None:
        for row in range(self._board.rows):
            self._label(GUTTER / 2, self._centre((row, 0))[1], str(row), size)
        for col in range(self._board.cols):
            self._label(self._centre((0, col))[0], self.height - RULER / 2, str(col), size)

    def _centre(self, cell: Cell) -> tuple[float, float]:
        down, across = ((n + 0.5) * self._side for n in cell)
        return GUTTER + across, self.height - RULER - down

    def _square(self, cell: Cell, share: float, fill: Color) -> None:
        (x, y), size = self._centre(cell), self._side * share
        self.canv.setFillColor(fill)
        self.canv.rect(x - size / 2, y - size / 2, size, size, stroke=share == 1, fill=True)

    def _line(self, points: Sequence[tuple[float, float]], weight: float) -> None:
        if points[1:]:
            line = self.canv.beginPath()
            line.moveTo(*points[0])
            for point in points[1:]:
                line.lineTo(*point)
            self.canv.setLineWidth(weight)
            self.canv.drawPath(line)

    def _label(self, x: float, y: float, text: str, size: float, is_bold: bool = False) -> None:
        line = Line(text)
        size = min(size, 0.85 * self._side / line.ems)
        line.draw(self.canv, x - line.ems * size / 2, y - size * 0.35, size, is_bold)
