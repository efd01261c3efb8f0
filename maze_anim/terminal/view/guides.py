"""The footer, the help page and the legend."""

from collections.abc import Sequence
from math import ceil

from maze_anim.scene.board import Legend
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text, say
from maze_anim.words.wording import width, wrap

from .board import draw_cells
from .frame import Frame, Size

SWATCH, GAP = Size(3, 1), 2
EXPLAINED = Role.TRAIL, Role.WAITING, Role.DONE, Role.PATH, Role.TEXT
ANY_KEY = Phrase("any key", "footer")
FOR_MORE, GOES_BACK = Phrase("for more", "after: any key"), Phrase("goes back", "after: any key")


def draw_footer(frame: Frame, hints: Sequence[tuple[Text, Text]]) -> None:
    """Keys and their jobs. A narrow window keeps the last two, help and quit, longest."""
    shown = list(hints)
    while shown and sum(width(key) + width(job) + 3 for key, job in shown) > frame.size.width + 1:
        del shown[-3 if len(shown) > 2 else 0]
    x, y = 1, frame.size.height - 1
    for key, job in shown:
        x = frame.write(x, y, key, Role.STRONG) + 1
        x = frame.write(x, y, job, Role.FAINT) + 2


def help_pages(
    size: Size, is_ascii: bool, keys: Sequence[tuple[Text, Text]], legend: Legend
) -> list[Frame]:
    """One page at 80x24. A smaller window gets the same text on several."""
    sheet = Frame(Size(size.width, 3 * (len(keys) + len(legend)) + 10), is_ascii)
    height = _write_help(sheet, keys, legend)
    room, pages = size.height - 1, []
    for top in range(0, height, room):
        page = Frame(size)
        for y, line in enumerate(range(top, min(top + room, height)), max(0, room - height) // 2):
            page.put(0, y, sheet.chars[line], bytes(sheet.roles[line]))
        draw_footer(page, [(ANY_KEY, FOR_MORE if top + room < height else GOES_BACK)])
        pages.append(page)
    return pages


def _write_help(sheet: Frame, keys: Sequence[tuple[Text, Text]], legend: Legend) -> int:
    """Returns the lines used."""
    room = sheet.size.width
    left, is_wide = max(0, (room - 78) // 2), room >= 76
    indent = left + (max(width(names) for names, _ in keys) + 3 if is_wide else 3)
    sheet.write(left, 0, say("Keys"), Role.STRONG)
    y = 1
    for names, job in keys:
        sheet.write(left + 1, y, names, Role.STRONG)
        y += not is_wide
        for line in wrap(job, room - indent):
            sheet.write(indent, y, line)
            y += 1

    sheet.write(left, y + 1, say("Legend"), Role.STRONG)
    columns, x = _in_columns(legend, min(room, 79) - 1), left + 1
    for column in columns:
        for line_y, (look, meaning) in enumerate(column, y + 2):
            draw_cells(sheet, x, line_y, [look], SWATCH)
            sheet.write(x + SWATCH.width + 1, line_y, meaning)
        x += _column_width(column)
    return y + 2 + len(columns[0])


def _in_columns(legend: Legend, room: int) -> list[Legend]:
    """As few rows as fit."""
    for rows in range(ceil(len(legend) / 3), len(legend)):
        columns = [legend[first : first + rows] for first in range(0, len(legend), rows)]
        if sum(map(_column_width, columns)) - GAP <= room:
            return columns
    return [legend]


def _column_width(column: Legend) -> int:
    return SWATCH.width + 1 + max(width(meaning) for _, meaning in column) + GAP


def draw_legend_line(frame: Frame, legend: Legend) -> None:
    """For a picture, which has no keys: the marks that need explaining, in the footer's place."""
    x, y = 1, frame.size.height - 1
    for look, meaning in legend:
        needs_words = look.label or (look.role in EXPLAINED and not look.pointer)
        if needs_words and x + SWATCH.width + width(meaning) < frame.size.width:
            draw_cells(frame, x, y, [look], SWATCH)
            x = frame.write(x + SWATCH.width + 1, y, meaning) + 2
