"""A board as a line drawing, with its coordinates."""

from collections.abc import Sequence
from itertools import product

from reportlab.graphics.shapes import Drawing, PolyLine, Rect, String
from reportlab.lib.colors import black, white

from ..moves import Cell
from ..scene.board import Board
from ..scene.roles import Role
from ..view.tiles import SIGNS


def diagram(board: Board, path: Sequence[Cell], width: float) -> Drawing:
    side = min(26, (width - 20) / board.cols, (240 if board.rows <= 15 else 430) / board.rows)
    gutter, height = 18, board.rows * side
    drawing = Drawing(gutter + board.cols * side, height + 14, hAlign="CENTER")

    def centre(row: int, col: int) -> tuple[float, float]:
        return gutter + (col + 0.5) * side, height - (row + 0.5) * side

    def label(x: float, y: float, text: object, size: float, font: str = "Helvetica") -> None:
        drawing.add(
            String(x, y - size * 0.35, str(text), fontName=font, fontSize=size, textAnchor="middle")
        )

    def square(cell: Cell, share: float, is_open: bool, line: float) -> None:
        (x, y), size = centre(*cell), side * share
        fill, edge = white if is_open else black, black if line else None
        drawing.add(
            Rect(
                x - size / 2,
                y - size / 2,
                size,
                size,
                fillColor=fill,
                strokeColor=edge,
                strokeWidth=line,
            )
        )

    size = min(10, side * 0.7)
    for row in range(board.rows):
        label(gutter / 2, centre(row, 0)[1], row, size)
        for col in range(board.cols):
            square((row, col), 1, board.look((row, col)).role is not Role.WALL, 0.4)
    for col in range(board.cols):
        label(centre(0, col)[0], height + 7, col, size)
    if len(path) > 1:
        drawing.add(PolyLine([n for cell in path for n in centre(*cell)], strokeWidth=side / 10))
    for cell in product(range(board.rows), range(board.cols)):
        if sign := SIGNS.get((look := board.look(cell)).role, "") + look.sign:
            square(cell, 0.8, True, 0)
            label(*centre(*cell), sign, side * 0.7, "Helvetica-Bold")
    return drawing
