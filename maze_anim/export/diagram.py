"""A board as a line drawing, with its coordinates."""

from collections.abc import Sequence
from itertools import product

from reportlab.graphics.shapes import Drawing, PolyLine, Rect, String
from reportlab.lib.colors import Color, black, lightgrey, white

from ..moves import Cell
from ..scene.board import HEAVY, Board
from ..scene.roles import Role
from ..view.tiles import SIGNS

FILLS = {Role.WALL: black, Role.SHADED: lightgrey}


def diagram(board: Board, path: Sequence[Cell], width: float) -> Drawing:
    side = min(26, (width - 20) / board.cols, (240 if board.rows <= 15 else 430) / board.rows)
    if board.cell_width:
        side = min(max(26, 5 * board.cell_width), (width - 20) / board.cols)
    gutter, height = 18, board.rows * side
    drawing = Drawing(gutter + board.cols * side, height + 14, hAlign="CENTER")

    def centre(row: int, col: int) -> tuple[float, float]:
        return gutter + (col + 0.5) * side, height - (row + 0.5) * side

    def label(x: float, y: float, text: object, size: float, font: str = "Helvetica") -> None:
        drawing.add(
            String(x, y - size * 0.35, str(text), fontName=font, fontSize=size, textAnchor="middle")
        )

    def square(cell: Cell, share: float, fill: Color, line: float) -> None:
        (x, y), size = centre(*cell), side * share
        edge = black if line else None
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
        label(gutter / 2, centre(row, 0)[1], "" if board.cell_width else row, size)
        for col in range(board.cols):
            square((row, col), 1, FILLS.get(board.look((row, col)).role, white), 0.4)
    for col in range(0 if board.cell_width else board.cols):
        label(centre(0, col)[0], height + 7, col, size)
    if len(path) > 1:
        drawing.add(PolyLine([n for cell in path for n in centre(*cell)], strokeWidth=side / 10))
    for cell in product(range(board.rows), range(board.cols)):
        look, (x, y), half = board.look(cell), centre(*cell), side / 2
        right, below = look.borders or (0, 0)
        for weight, start in (right, (x + half, y + half)), (below, (x - half, y - half)):
            if weight == HEAVY:
                drawing.add(PolyLine([*start, x + half, y - half], strokeWidth=1.6))
        if look.label and look.role is not Role.WAITING:
            font = "Helvetica-Bold" if look.role is Role.GIVEN else "Helvetica"
            label(x, y, look.label, min(15, side * 0.6, side * 1.5 / len(look.label)), font)
        elif sign := SIGNS.get(look.role, "") * (not look.label) + look.sign:
            square(cell, 0.8, white, 0)
            label(*centre(*cell), sign, side * 0.7, "Helvetica-Bold")
    return drawing
