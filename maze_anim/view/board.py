"""Draws the board: its cells, and its row and column numbers."""

from collections.abc import Iterable

from ..scene.board import Board
from ..scene.decision import Sight
from ..scene.roles import Look, Role
from .frame import Frame, Size
from .tiles import FINDINGS, tile
from .viewport import Viewport

PLACE = "rows {top}-{bottom} of {rows}, cols {left}-{right} of {cols}"


def draw_board(frame: Frame, view: Viewport, board: Board) -> None:
    area, look = view.area, board.look
    _number_columns(frame, view, board.focus[1])
    for row in view.rows:
        x, y = view.corner_of((row, view.cols.start))
        number = str(row).rjust(view.gutter - 1)
        role = Role.STRONG if row == board.focus[0] else Role.TEXT
        frame.draw(area.x, y + (view.cell.height - 1) // 2, number, role)
        draw_cells(frame, x, y, [look((row, col)) for col in view.cols], view.cell)
    for sight in board.sights:
        if sight.cell not in board.maze:
            _draw_off_the_board(frame, view, sight)
    if not view.whole:
        top, bottom, left, right = view.rows[0], view.rows[-1], view.cols[0], view.cols[-1]
        place = PLACE.format(
            top=top,
            bottom=bottom,
            rows=board.maze.rows,
            left=left,
            right=right,
            cols=board.maze.cols,
        )
        frame.write(area.x, area.y + 1 + len(view.rows), place, Role.FAINT, area.width)


def draw_cells(frame: Frame, x: int, y: int, looks: Iterable[Look], cell: Size) -> None:
    width, height = cell
    for line, pieces in enumerate(zip(*[tile(look, width, height) for look in looks], strict=True)):
        chars, roles = zip(*pieces, strict=True)
        frame.put(x, y + line, "".join(chars), b"".join(roles))


def _number_columns(frame: Frame, view: Viewport, focus: int) -> None:
    width, digits = view.cell.width, len(str(view.cols[-1]))
    every = next(n for n in (1, 2, 5, 10) if n * width > digits)
    for col in view.cols:
        x = view.corner_of((0, col))[0] + max(0, width - len(str(col))) // 2
        if col % every == 0 and x + len(str(col)) <= view.area.x + view.area.width:
            frame.draw(x, view.area.y, str(col), Role.STRONG if col == focus else Role.TEXT)


def _draw_off_the_board(frame: Frame, view: Viewport, sight: Sight) -> None:
    """In the margin, where a wall would be. Over a column's number, it takes the whole width."""
    (row, col), (width, height) = sight.cell, view.cell
    if not (view.rows.start - 1 <= row <= view.rows.stop):
        return
    if not (view.cols.start - 1 <= col <= view.cols.stop):
        return
    (x, y), (role, sign, _) = view.corner_of(sight.cell), FINDINGS[sight.finding]
    y += height - 1 if row < 0 else 0 if row == view.rows.stop else (height - 1) // 2
    if row == view.rows.stop and height > 1:  # the line below may be the sentence's
        frame.draw(x + (width - 1) // 2, y - 1, sign, role)
    elif col in view.cols:
        frame.draw(x, y, f"{sign:^{width}}", role)
    else:
        frame.draw(x + width - 1 if col < 0 else x, y, sign, role)
