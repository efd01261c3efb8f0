"""Draws the code, with the lines that run marked, and under a program's source what it printed."""

from collections.abc import Sequence

from maze_anim.scene.code import Code, answer_width
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import padded, width, wrap

from .frame import Frame, Rect

PRINTED = Phrase("Printed")
MARGIN = 2  # columns before each line, for the mark "> "
NARROWEST_FOLD = 10  # columns that are worth folding a line into
SHORTEST_WITH_OUTPUT = 10  # lines; a shorter pane is all for the source
LINES_MEASURED = 200  # of a source, to keep a long one quick to draw


def height_of(code: Code) -> int:
    """Returns the lines that it needs, with a file's name above and what was printed below."""
    height = len(code.lines)
    if code.file:
        height += 1
    if code.printed:
        height += 1 + len(code.printed)
    return height


def draw_code(frame: Frame, area: Rect, code: Code) -> None:
    if code.file:
        _draw_source(frame, area, code)
    else:
        _draw_listing(frame, area, _folded(code, area.width - MARGIN))


def _draw_listing(frame: Frame, area: Rect, code: Code) -> None:
    """Draws our own code, with the answer beside each condition that runs."""
    # Code that is too long shows its end, unless the marked lines are further up.
    first = max(0, len(code.lines) - area.height)
    if code.marked:
        first_to_show_marks = max(min(code.marked), max(code.marked) + 1 - area.height)
        first = min(first, first_to_show_marks)
    numbers = range(len(code.lines))[first : first + area.height]

    # The marks make one block, and the answers one column beside it.
    block_width = min(max(map(width, code.lines)), area.width - MARGIN - answer_width())
    right_edge = area.x + area.width
    for y, number in enumerate(numbers, area.y):
        x = _draw_line(frame, area._replace(y=y), code, number, block_width) + 1
        frame.write(x, y, code.marked.get(number, ""), Role.STRONG, right_edge - x)


def _folded(code: Code, room: int) -> Code:
    """Returns the code with each line that is too wide folded into several."""
    lines: list[str] = []
    marked: dict[int, Text] = {}
    faulty: list[int] = []
    colours = {}
    room_beside_answer = room - answer_width()
    for number, line in enumerate(code.lines):
        first = len(lines)
        lines += _fold(line, room_beside_answer if number in code.conditions else room)
        last = len(lines) - 1
        colours[first] = code.colours.get(number, ())
        if number in code.marked:
            for row in range(first, last):
                marked[row] = ""
            marked[last] = code.marked[number]
        if number in code.faulty:
            faulty.extend(range(first, last + 1))
    return Code(tuple(lines), marked, faulty, colours=colours)


def _fold(line: str, room: int) -> list[str]:
    """Returns the pieces of a line. Those after the first are further in."""
    indent = _indent_of(line)
    if width(line) <= room or room <= indent + NARROWEST_FOLD:
        return [line]
    first, *rest = wrap(line.lstrip(), room - indent - 1)
    return [" " * indent + first] + [" " * (indent + 1) + piece for piece in rest]


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _draw_source(frame: Frame, area: Rect, code: Code) -> None:
    """Draws a user's program: its file's name, its numbered lines, and what it printed."""
    frame.write(area.x, area.y, code.file, Role.STRONG, area.width)
    room = area.height - 1
    if code.printed and area.height >= SHORTEST_WITH_OUTPUT:
        room -= 1 + len(code.printed)
        _draw_printed(frame, area._replace(y=area.y + 1 + room), code.printed)

    gutter = len(str(len(code.lines)))
    line_area = Rect(area.x + gutter, 0, area.width - gutter, 1)
    block_width = line_area.width - MARGIN
    is_tight = any(width(line) > block_width for line in code.lines[:LINES_MEASURED])
    for y, number in enumerate(_lines_in_view(code, room), area.y + 1):
        frame.write(area.x, y, str(number + 1).rjust(gutter), Role.FAINT)
        skipped = _indent_of(code.lines[number]) // 2 if is_tight else 0
        _draw_line(frame, line_area._replace(y=y), code, number, block_width, skipped)


def _draw_printed(frame: Frame, area: Rect, printed: tuple[str, ...]) -> None:
    frame.write(area.x, area.y, PRINTED, Role.STRONG, area.width)
    for y, line in enumerate(printed, area.y + 1):
        frame.write(area.x, y, line, Role.TEXT, area.width)


def _lines_in_view(code: Code, room: int) -> Sequence[int]:
    """Returns the numbers of the lines around the focus. They move half a pane at a time."""
    if room < len(code.lines) <= LINES_MEASURED:
        written = [number for number, line in enumerate(code.lines) if line.strip()]
        if len(written) <= room:  # without its empty lines, the whole file can stand still
            return written
    stride = max(1, room // 2)
    start_of_stride = code.focus - code.focus % stride
    first = max(0, min(start_of_stride - room // 4, len(code.lines) - room))
    return range(first, min(first + room, len(code.lines)))


def _draw_line(
    frame: Frame, area: Rect, code: Code, number: int, block_width: int, skipped: int = 0
) -> int:
    """Draws a line without its first `skipped` spaces. Returns the column after it."""
    whole = code.lines[number]
    line = whole[skipped:]
    is_faulty = number in code.faulty
    if number in code.marked:
        role = Role.BAD if is_faulty else Role.MARKED
        return frame.write(area.x, area.y, f"> {padded(line, block_width)}", role, area.width)
    if is_faulty:
        return frame.write(area.x, area.y, f"  {line}", Role.BAD, area.width)

    end = frame.write(area.x, area.y, f"  {line}", Role.TEXT, area.width)
    for left, right, role in code.colours.get(number, ()):
        start = area.x + MARGIN + width(whole[skipped:left])
        stop = area.x + MARGIN + width(whole[skipped:right])
        frame.tint(start, area.y, min(stop, end) - start, role)
    return end
