"""Draws the board: its cells, and its row and column numbers."""

from collections.abc import Iterable

from ..scene.board import Board, Look, Pointer, Sight
from ..scene.roles import Role
from .frame import Frame, Size
from .tiles import CROSS, tile
from .viewport import Viewport

PLACE = "rows {top}-{bottom} of {rows}, cols {left}-{right} of {cols}"


def draw_board(frame: Frame, view: Viewport, board: Board) -> None:
    area, look = view.area, board.look
    pointed = {
        cell: look(cell)._replace(pointer=pointer, way=way)
        for cell, pointer, way, _ in board.sights
        if board.holds(cell)
    }
    _number_columns(frame, view, board.focus[1])
    for row in view.rows:
        x, y = view.corner_of((row, view.cols.start))
        number = str(row).rjust(view.gutter - 1)
        role = Role.STRONG if row == board.focus[0] else Role.TEXT
        frame.draw(area.x, y + (view.cell.height - 1) // 2, number, role)
        looks = [pointed.get((row, col)) or look((row, col)) for col in view.cols]
        draw_cells(frame, x, y, looks, view.cell)
    for sight in board.sights:
        if not board.holds(sight.cell):
            _draw_off_the_board(frame, view, sight)
    if not view.whole:
        rows, cols = view.rows, view.cols
        ends = {"top": rows[0], "bottom": rows[-1], "left": cols[0], "right": cols[-1]}
        place = PLACE.format(rows=board.rows, cols=board.cols, **ends)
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
    (x, y), sign = view.corner_of(sight.cell), CROSS
    role = Role.BAD if sight.pointer is Pointer.WRONG else Role.CROSS_ON_WALL
    y += height - 1 if row < 0 else 0 if row == view.rows.stop else (height - 1) // 2
    if row == view.rows.stop and height > 1:  # the line below may be the sentence's
        across = sight.way[1] if sight.way else 0
        frame.draw(x + ((width - 1) // 2, -1, width)[across], y - 1, sign, role)
    elif col in view.cols:
        frame.draw(x, y, f"{sign:^{width}}", role)
    else:
        frame.draw(x + width - 1 if col < 0 else x, y, sign, role)
