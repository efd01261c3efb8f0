"""A maze as a line drawing, with its coordinates."""

from collections.abc import Sequence

from reportlab.graphics.shapes import Drawing, PolyLine, Rect, String
from reportlab.lib.colors import black, white

from ..maze import Maze
from ..moves import Cell


def diagram(maze: Maze, path: Sequence[Cell], width: float) -> Drawing:
    side = min(26, (width - 20) / maze.cols, (240 if maze.rows <= 15 else 430) / maze.rows)
    gutter, height = 18, maze.rows * side
    drawing = Drawing(gutter + maze.cols * side, height + 14, hAlign="CENTER")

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
    for row in range(maze.rows):
        label(gutter / 2, centre(row, 0)[1], row, size)
        for col in range(maze.cols):
            square((row, col), 1, maze.is_open((row, col)), 0.4)
    for col in range(maze.cols):
        label(centre(0, col)[0], height + 7, col, size)
    if len(path) > 1:
        drawing.add(PolyLine([n for cell in path for n in centre(*cell)], strokeWidth=side / 10))
    for cell, sign in (*((goal, "$") for goal in maze.each_goal()), (maze.start, "S")):
        square(cell, 0.8, True, 0)
        label(*centre(*cell), sign, side * 0.7, "Helvetica-Bold")
    return drawing
