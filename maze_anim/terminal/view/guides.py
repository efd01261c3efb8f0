"""Draws what guides a user: the footer, the help page and the legend."""

from collections.abc import Sequence
from math import ceil

from maze_anim.scene.board import Legend
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text, say
from maze_anim.words.wording import width, wrap

from .board import draw_cells
from .frame import Frame, Size

SWATCH = Size(3, 1)  # the sample cell beside each entry of the legend
GAP = 2  # columns between two entries
HELP_WIDTH = 78  # columns; in a wider window the help is centred
NARROWEST_TABLE = 76  # columns; in a narrower window a key's job goes on the line below it
MOST_COLUMNS = 3  # of the legend
EXPLAINED = (Role.TRAIL, Role.WAITING, Role.DONE, Role.PATH, Role.TEXT)  # in a picture's legend

ANY_KEY = Phrase("any key", "footer")
FOR_MORE = Phrase("for more", "after: any key")
GOES_BACK = Phrase("goes back", "after: any key")

Hints = Sequence[tuple[Text, Text]]  # keys, each with its job


def draw_footer(frame: Frame, hints: Hints) -> None:
    """Draws as many hints as fit. The last two, help and quit, are the last to go."""
    shown = list(hints)
    while shown and _footer_width(shown) > frame.size.width:
        if len(shown) > 2:
            del shown[-3]
        else:
            del shown[0]

    x = 1
    y = frame.size.height - 1
    for key, job in shown:
        x = frame.write(x, y, key, Role.STRONG) + 1
        x = frame.write(x, y, job, Role.FAINT) + GAP


def _footer_width(hints: Hints) -> int:
    words = sum(width(key) + 1 + width(job) for key, job in hints)
    return 1 + words + GAP * (len(hints) - 1)


def help_pages(size: Size, is_ascii: bool, keys: Hints, legend: Legend) -> list[Frame]:
    """Returns one page at 80x24. A smaller window gets the same text on several."""
    plenty_of_lines = 3 * (len(keys) + len(legend)) + 10
    sheet = Frame(Size(size.width, plenty_of_lines), is_ascii)
    left = max(0, (size.width - HELP_WIDTH) // 2)
    height = _write_keys(sheet, left, keys)
    if legend:
        height = _write_legend(sheet, left, height + 1, legend)

    room = size.height - 1
    margin = max(0, room - height) // 2
    pages = []
    for top in range(0, height, room):
        bottom = min(top + room, height)
        page = Frame(size)
        for y, line in enumerate(range(top, bottom), margin):
            page.put(0, y, sheet.chars[line], bytes(sheet.roles[line]))
        job = FOR_MORE if bottom < height else GOES_BACK
        draw_footer(page, [(ANY_KEY, job)])
        pages.append(page)
    return pages


def _write_keys(sheet: Frame, left: int, keys: Hints) -> int:
    """Returns the next free line."""
    is_table = sheet.size.width >= NARROWEST_TABLE
    indent = left + 1 + GAP
    if is_table:
        indent += max(width(names) for names, _ in keys)

    sheet.write(left, 0, say("Keys"), Role.STRONG)
    y = 1
    for names, job in keys:
        sheet.write(left + 1, y, names, Role.STRONG)
        if not is_table:
            y += 1
        for line in wrap(job, sheet.size.width - indent):
            sheet.write(indent, y, line)
            y += 1
    return y


def _write_legend(sheet: Frame, left: int, top: int, legend: Legend) -> int:
    """Returns the next free line."""
    sheet.write(left, top, say("Legend"), Role.STRONG)
    columns = _in_columns(legend, min(sheet.size.width - 1, HELP_WIDTH))
    x = left + 1
    for column in columns:
        for y, (look, meaning) in enumerate(column, top + 1):
            draw_cells(sheet, x, y, [look], SWATCH)
            sheet.write(x + SWATCH.width + 1, y, meaning)
        x += _column_width(column)
    return top + 1 + len(columns[0])


def _in_columns(legend: Legend, room: int) -> list[Legend]:
    """Returns the legend cut into the shortest columns that fit side by side."""
    for rows in range(ceil(len(legend) / MOST_COLUMNS), len(legend)):
        columns = [legend[first : first + rows] for first in range(0, len(legend), rows)]
        if sum(map(_column_width, columns)) - GAP <= room:
            return columns
    return [legend]


def _column_width(column: Legend) -> int:
    return SWATCH.width + 1 + max(width(meaning) for _, meaning in column) + GAP


def draw_legend_line(frame: Frame, legend: Legend) -> None:
    """Explains the marks in the footer's place. It is for a picture, which has no keys."""
    x = 1
    y = frame.size.height - 1
    for look, meaning in legend:
        needs_words = look.label or (look.role in EXPLAINED and not look.pointer)
        fits = x + SWATCH.width + width(meaning) < frame.size.width
        if needs_words and fits:
            draw_cells(frame, x, y, [look], SWATCH)
            x = frame.write(x + SWATCH.width + 1, y, meaning) + GAP
