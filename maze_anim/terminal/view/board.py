"""Draws the board: its cells, and its row and column numbers.

The board has no words on it, so it stays calm at any size. It shows where, and the lines below
it say why. Only the cells in view are asked for their looks, so a large board costs no more.
"""

from collections.abc import Sequence

from maze_anim.mazes.moves import Cell, move_between, moved
from maze_anim.scene.board import CROSS, Board, Look, Pointer, Sight
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width

from .frame import Frame, Rect, Size
from .tiles import CROSSES, role_of, tile
from .viewport import Viewport

MARKS: dict[Pointer | None, str] = {
    Pointer.PUSH: "►",
    Pointer.POP: "◄",
    Pointer.CROSS: CROSS,
    Pointer.CLASH: "!",
}
PLACE = Phrase("rows {top}-{bottom} of {rows}, cols {left}-{right} of {cols}")
HATCH = ":"
ROOMY_CELL = 5  # columns; a label in a narrower cell would touch the one beside it


def draw_board(frame: Frame, view: Viewport, board: Board) -> None:
    if board.has_coordinates:
        focus_row, focus_col = board.focus
        _number_columns(frame, view, focus_col)
        _number_rows(frame, view, focus_row)

    pointed = _pointed_looks(board)
    look_at = board.look
    for row in view.rows:
        looks = [pointed.get((row, col)) or look_at((row, col)) for col in view.cols]
        x, y = view.corner_of((row, view.cols.start))
        draw_cells(frame, x, y, looks, view.cell, board.large_labels)

    for sight in board.sights:
        if not board.holds(sight.cell):
            _draw_off_the_board(frame, view, sight)
    if not view.whole:
        _say_what_is_in_view(frame, view, board)


def draw_cells(
    frame: Frame,
    x: int,
    y: int,
    looks: Sequence[Look],
    cell: Size,
    large_labels: tuple[str, ...] = (),
) -> None:
    """Draws one row of cells, from the left."""
    cell_width, cell_height = cell
    tiles = [tile(look, cell_width, cell_height) for look in looks]
    # The same line of every tile is drawn in one go, which is much quicker than tile by tile.
    for line, pieces in enumerate(zip(*tiles, strict=True)):
        chars, roles = zip(*pieces, strict=True)
        frame.put(x, y + line, "".join(chars), b"".join(roles))

    middle_y = y + (cell_height - 1) // 2
    for index, look in enumerate(looks):
        if not large_labels and not look.label:
            continue
        area = Rect(x + index * cell_width, y, cell_width, cell_height)
        is_large = bool(large_labels) and _draw_large(frame, area, look, large_labels)
        if look.label and not is_large:
            _draw_label(frame, area.x, middle_y, look, cell_width)
        if look.attacks and frame.is_ascii:
            _hatch(frame, area, role_of(look))


def _pointed_looks(board: Board) -> dict[Cell, Look]:
    """Returns the new looks of the cells that the next step points at."""
    looks: dict[Cell, Look] = {}
    for sight in board.sights:
        if board.holds(sight.cell):
            look = looks.get(sight.cell) or board.look(sight.cell)
            looks[sight.cell] = look._replace(
                role=sight.paint or look.role,
                pointer=sight.pointer,
                way=sight.way,
                label=sight.label or look.label,
                piece=sight.piece or look.piece,
            )
        if sight.source:
            _add_attack(looks, board, sight.source, sight.cell)
    return looks


def _add_attack(looks: dict[Cell, Look], board: Board, source: Cell, target: Cell) -> None:
    """Marks each square after the source, as far as the target."""
    cell = source
    while cell != target:
        rows_to_go, cols_to_go = move_between(cell, target)
        way = (_sign(rows_to_go), _sign(cols_to_go))
        cell = moved(cell, way)
        look = looks.get(cell) or board.look(cell)
        looks[cell] = look._replace(attacks=(*look.attacks, way))


def _sign(number: int) -> int:
    """Returns -1, 0 or 1."""
    return max(-1, min(number, 1))


def _hatch(frame: Frame, area: Rect, role: Role) -> None:
    """Fills the blanks of a square, since a terminal that has only ASCII may have no tints."""
    for y in range(area.y, area.y + area.height):
        line = "".join(frame.chars[y][area.x : area.x + area.width])
        frame.draw(area.x, y, line.replace(" ", HATCH), role)


def _draw_large(frame: Frame, area: Rect, look: Look, labels: tuple[str, ...]) -> bool:
    """Draws the cell's piece, label or cross so that it fills the cell. Returns whether it did."""
    from . import large  # only now, so that a maze starts sooner

    room = _inside_borders(area, look)
    role = role_of(look)
    label = look.label
    if look.pointer is Pointer.CROSS and not label:
        label = CROSS
        role = CROSSES.get(role, Role.BAD)

    drawing: large.Drawing = ()
    scale = large.label_scale(labels, room, frame.is_ascii)
    if look.piece:
        drawing = large.large_piece(look.piece, room, frame.is_ascii)
    elif scale and label in labels:
        drawing = large.large_label(label, scale, room, frame.is_ascii)
    if not drawing:
        return False

    for y, line in enumerate(drawing, area.y):
        frame.draw(area.x, y, line, role)
    if look.label:
        mark_y = area.y + room.height // 2
        mark_role = CROSSES.get(role, Role.BAD) if look.pointer is Pointer.CROSS else role
        frame.draw(area.x, mark_y, MARKS.get(look.pointer, ""), mark_role)
    if look.number is not None:
        number = str(look.number)
        frame.draw(area.x + room.width - len(number), area.y + room.height - 1, number, role)
    return True


def _inside_borders(area: Rect, look: Look) -> Size:
    right, below = look.borders or (0, 0)
    columns = area.width - 1 if right else area.width
    lines = area.height - 1 if below else area.height
    return Size(columns, lines)


def _draw_label(frame: Frame, x: int, y: int, look: Look, room: int) -> None:
    """Writes the label over its tile. It is not part of the tile, as it may be in wide letters."""
    if room > 2 and (look.borders or room < ROOMY_CELL):
        room -= 1  # so that it touches no other
    if look.label.isdigit() and len(look.label) > room:
        return  # a part of a number would be read as another number

    label_width = width(look.label)
    mark = MARKS.get(look.pointer, "") if label_width < room else ""
    indent = max(0, (room - label_width) // 2 - len(mark))
    frame.write(x + indent, y, mark + look.label, role_of(look), room - indent)
    if look.pointer is Pointer.CROSS:
        frame.draw(x + indent, y, mark, CROSSES.get(look.role, Role.BAD))


def _number_rows(frame: Frame, view: Viewport, focus: int) -> None:
    _, top = view.corner_of((view.rows.start, view.cols.start))
    y = top + (view.cell.height - 1) // 2
    for row in view.rows:
        role = Role.STRONG if row == focus else Role.TEXT
        frame.draw(view.area.x, y, str(row).rjust(view.gutter - 1), role)
        y += view.cell.height


def _number_columns(frame: Frame, view: Viewport, focus: int) -> None:
    """Numbers every column, or every few if the numbers would touch."""
    digits = len(str(view.cols[-1]))
    every = next(step for step in (1, 2, 5, 10) if step * view.cell.width > digits)
    right_edge = view.area.x + view.area.width
    for col in view.cols:
        if col % every != 0:
            continue
        number = str(col)
        left, _ = view.corner_of((0, col))
        x = left + max(0, view.cell.width - len(number)) // 2
        if x + len(number) <= right_edge:
            frame.draw(x, view.area.y, number, Role.STRONG if col == focus else Role.TEXT)


def _say_what_is_in_view(frame: Frame, view: Viewport, board: Board) -> None:
    place = PLACE.format(
        top=view.rows[0],
        bottom=view.rows[-1],
        rows=board.rows,
        left=view.cols[0],
        right=view.cols[-1],
        cols=board.cols,
    )
    y = view.area.y + 1 + len(view.rows)
    frame.write(view.area.x, y, place, Role.FAINT, view.area.width)


def _draw_off_the_board(frame: Frame, view: Viewport, sight: Sight) -> None:
    """Draws a cross in the margin, where a wall would be."""
    row, col = sight.cell
    if not view.rows.start - 1 <= row <= view.rows.stop:
        return
    if not view.cols.start - 1 <= col <= view.cols.stop:
        return

    cell = view.cell
    role = Role.BAD if sight.pointer is Pointer.WRONG else Role.CROSS_ON_WALL
    x, y = view.corner_of(sight.cell)
    is_below = row == view.rows.stop
    if row < 0:
        y += cell.height - 1
    elif not is_below:
        y += (cell.height - 1) // 2

    if is_below and cell.height > 1:
        # The line below the board may be the sentence's, so the cross goes in the walker's cell.
        frame.draw(x + _towards_walker(sight, cell.width), y - 1, CROSS, role)
    elif col in view.cols:
        frame.draw(x, y, f"{CROSS:^{cell.width}}", role)  # it hides the whole column number
    elif col < 0:
        frame.draw(x + cell.width - 1, y, CROSS, role)
    else:
        frame.draw(x, y, CROSS, role)


def _towards_walker(sight: Sight, cell_width: int) -> int:
    """Returns the nearest column of the walker's cell, counted from the left of the sight's."""
    _, across = sight.way or (0, 0)
    if across > 0:
        return -1
    if across < 0:
        return cell_width
    return (cell_width - 1) // 2
