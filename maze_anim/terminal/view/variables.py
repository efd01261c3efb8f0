"""The pane of a program's variables: a strip below the board, with the latest change marked."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from maze_anim.scene.roles import Role
from maze_anim.scene.variables import ShownVariable
from maze_anim.words.wording import padded, width

from .frame import Frame, Rect, Size

LINES_FOR_EACH = 10  # the strip may take one line for so many of the window
NARROWEST = 36  # columns for one variable
GAP = 2
DOTS = "..."
COMMA = ", "


class TextInRole(NamedTuple):
    text: str
    role: Role = Role.TEXT


def variables_height(size: Size, count: int) -> int:
    return min(count, size.height // LINES_FOR_EACH)


def draw_variables(frame: Frame, area: Rect, variables: Sequence[ShownVariable]) -> None:
    """Draws each on a line, or in columns. If some must be left out, the latest to change stays."""
    columns = min(ceil(len(variables) / area.height), max(1, area.width // NARROWEST))
    if len(variables) > columns * area.height:
        variables = sorted(variables, key=lambda each: not each.is_latest)[: columns * area.height]
    for y in range(area.y, area.y + area.height):
        frame.clear_row(y)

    room = (area.width + GAP) // columns - GAP
    name_width = min(room // 2, max(width(variable.name) for variable in variables))
    for index, variable in enumerate(variables):
        column, line = divmod(index, area.height)
        x = area.x + column * (room + GAP)
        end = x + room
        name = TextInRole(padded(variable.name, name_width), Role.STRONG)
        for text, role in [
            name,
            TextInRole(" "),
            *_contents(variable, room - width(name.text) - 1),
        ]:
            x = frame.write(x, area.y + line, text, role, end - x)


def _contents(variable: ShownVariable, room: int) -> list[TextInRole]:
    """Returns as many entries as fit. Those furthest from the latest change give way first."""
    kept = variable.marked[-1] if variable.marked else len(variable.entries) - 1
    first = 0
    end = len(variable.entries)
    while True:
        pieces = _pieces(variable, first, end)
        if sum(width(piece.text) for piece in pieces) <= room or end - first <= 1:
            return pieces
        if kept - first >= end - 1 - kept:
            first += 1
        else:
            end -= 1


def _pieces(variable: ShownVariable, first: int, end: int) -> list[TextInRole]:
    items = []
    if variable.skipped + first:
        items.append(TextInRole(DOTS, Role.FAINT))
    for index in range(first, end):
        role = Role.PUSH if index in variable.marked else Role.TEXT
        items.append(TextInRole(variable.entries[index], role))
    if variable.skipped + end < variable.size:
        items.append(TextInRole(DOTS, Role.FAINT))

    pieces = [TextInRole(variable.opening)]
    for index, item in enumerate(items):
        if index:
            pieces.append(TextInRole(COMMA))
        pieces.append(item)
    pieces.append(TextInRole(variable.closing))
    if end - first < variable.size:
        pieces.append(TextInRole(f" ({variable.size})", Role.FAINT))
    if variable.gone:
        pieces += [TextInRole(" "), TextInRole(variable.gone, Role.POP)]
    return pieces
