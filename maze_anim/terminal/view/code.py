"""Draws the code, with the lines that run marked, and under a program's source what it printed."""

from maze_anim.scene.code import Code, answer_width
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import padded, width, wrap

from .frame import Frame, Rect

PRINTED = Phrase("Printed")
NARROWEST = 10  # columns that are worth folding a line into


def height_of(code: Code) -> int:
    """A program's source has its file's name above it, and what it printed below."""
    return len(code.lines) + bool(code.file) + (len(code.printed) and 1 + len(code.printed))


def draw_code(frame: Frame, area: Rect, code: Code) -> None:
    if code.file:
        _draw_source(frame, area, code)
        return
    code = _folded(code, area.width - 2)
    # Code that is too long shows its end, unless the marked lines are further up.
    first = max(0, len(code.lines) - area.height)
    if code.marked:
        first = min(first, max(min(code.marked), max(code.marked) + 1 - area.height))
    # The marks make one block, and the answers one column beside it.
    block = min(max(map(width, code.lines)), area.width - 2 - answer_width())
    for y, number in enumerate(range(len(code.lines))[first : first + area.height], area.y):
        end = _draw_line(frame, area._replace(y=y), code, number, block)
        answer = code.marked.get(number, "")
        frame.write(end + 1, y, answer, Role.STRONG, area.x + area.width - end - 1)


def _folded(code: Code, room: int) -> Code:
    """A line that is too wide goes on below, further in."""
    lines, marked, faulty, colours = list[str](), dict[int, Text](), list[int](), {}
    beside_answer = room - answer_width()
    for number, line in enumerate(code.lines):
        own_room = beside_answer if number in code.conditions else room
        indent = len(line) - len(line.lstrip())
        pieces = [line]
        if width(line) > own_room > indent + NARROWEST:
            first, *rest = wrap(line.lstrip(), own_room - indent - 1)
            pieces = [" " * indent + first, *(" " * (indent + 1) + piece for piece in rest)]
        rows = range(len(lines), len(lines) + len(pieces))
        if number in code.marked:
            marked |= {row: code.marked[number] if row == rows[-1] else "" for row in rows}
        faulty += rows if number in code.faulty else ()
        colours[rows[0]] = code.colours.get(number, ())
        lines += pieces
    return Code(tuple(lines), marked, faulty, colours=colours)


def _draw_source(frame: Frame, area: Rect, code: Code) -> None:
    """It scrolls half a pane at a time."""
    frame.write(area.x, area.y, code.file, Role.STRONG, area.width)
    printed = (str(PRINTED), *code.printed) if code.printed and area.height >= 10 else ()
    room = area.height - 1 - len(printed)
    for y, line in enumerate(printed, area.y + 1 + room):
        frame.write(
            area.x, y, line, Role.STRONG if y == area.y + 1 + room else Role.TEXT, area.width
        )
    stride = max(1, room // 2)
    first = max(0, min(code.focus // stride * stride - room // 4, len(code.lines) - room))
    numbers, gutter = (
        range(len(code.lines))[first : first + max(0, room)],
        len(str(len(code.lines))),
    )
    rest = Rect(area.x + gutter, 0, area.width - gutter, 1)
    is_tight = any(width(line) + 2 > rest.width for line in code.lines[:200])
    for y, number in enumerate(numbers, area.y + 1):
        frame.write(area.x, y, str(number + 1).rjust(gutter), Role.FAINT)
        _draw_line(frame, rest._replace(y=y), code, number, rest.width - 2, is_tight)


def _draw_line(
    frame: Frame, area: Rect, code: Code, number: int, block: int, is_tight: bool = False
) -> int:
    """Returns the column after it. A tight line has half its indent."""
    whole = code.lines[number]
    saved = (len(whole) - len(whole.lstrip())) // 2 * is_tight
    line, is_faulty = whole[saved:], number in code.faulty
    if number in code.marked:
        text = f"> {padded(line, block)}"
        return frame.write(area.x, area.y, text, Role.BAD if is_faulty else Role.MARKED, area.width)
    end = frame.write(area.x, area.y, f"  {line}", Role.BAD if is_faulty else Role.TEXT, area.width)
    for left, right, role in () if is_faulty else code.colours.get(number, ()):
        start, stop = (area.x + 2 + width(whole[saved:n]) for n in (left, right))
        frame.tint(start, area.y, min(stop, end) - start, role)
    return end
