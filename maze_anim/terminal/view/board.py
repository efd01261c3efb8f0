"""Draws the board: its cells, and its row and column numbers."""

from collections.abc import Sequence

from maze_anim.mazes.moves import Cell, move_between, moved
from maze_anim.scene.board import Board, Look, Pointer, Sight
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width

from .frame import Frame, Size
from .tiles import CROSS, CROSSES, role_of, tile
from .viewport import Viewport

MARKS: dict[Pointer | None, str] = {
    Pointer.PUSH: "►",
    Pointer.POP: "◄",
    Pointer.CROSS: CROSS,
    Pointer.CLASH: "!",
}
PLACE = Phrase("rows {top}-{bottom} of {rows}, cols {left}-{right} of {cols}")


def draw_board(frame: Frame, view: Viewport, board: Board) -> None:
    area, look = view.area, board.look
    pointed = _pointed(board)
    if board.has_coordinates:
        _number_columns(frame, view, board.focus[1])
    for row in view.rows:
        x, y = view.corner_of((row, view.cols.start))
        number = str(row).rjust(view.gutter - 1) if board.has_coordinates else ""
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


def draw_cells(frame: Frame, x: int, y: int, looks: Sequence[Look], cell: Size) -> None:
    width, height = cell
    for line, pieces in enumerate(zip(*[tile(look, width, height) for look in looks], strict=True)):
        chars, roles = zip(*pieces, strict=True)
        frame.put(x, y + line, "".join(chars), b"".join(roles))
    for index, look in enumerate(looks):
        if look.label:
            _draw_label(frame, x + index * width, y + (height - 1) // 2, look, width)


def _pointed(board: Board) -> dict[Cell, Look]:
    """The cells that the next step changes the look of."""
    looks: dict[Cell, Look] = {}
    for cell, pointer, way, _, label, source in board.sights:
        if board.holds(cell):
            look = looks.get(cell) or board.look(cell)
            looks[cell] = look._replace(pointer=pointer, way=way, label=label or look.label)
        while source and source != cell:
            down, across = ((n > 0) - (n < 0) for n in move_between(source, cell))
            ahead = moved(source, (down, across))
            for end, ray in (source, (down, across)), (ahead, (-down, -across)):
                look = looks.get(end) or board.look(end)
                looks[end] = look._replace(rays=(*look.rays, ray))
            source = ahead
    return looks


def _draw_label(frame: Frame, x: int, y: int, look: Look, room: int) -> None:
    """It is written over its tile, since it may have wide characters."""
    room -= room > 2 and bool(look.borders or room < 5)  # so that it touches no other
    if look.label.isdigit() and len(look.label) > room:
        return
    mark = MARKS.get(look.pointer, "") * (width(look.label) < room)
    left = max(len(mark), (room - width(look.label)) // 2) - len(mark)
    frame.write(x + left, y, mark + look.label, role_of(look), room - left)
    if look.pointer is Pointer.CROSS:
        frame.draw(x + left, y, mark, CROSSES.get(look.role, Role.BAD))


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
