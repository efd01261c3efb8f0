"""Boards with a row to a line: cells between separators, or a character each."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from unicodedata import normalize

from maze_anim.mazes.formats.grid import Alphabet, Found, Grid, Page
from maze_anim.mazes.formats.meaning.notes import numbers_in
from maze_anim.mazes.formats.meaning.symbols import MARKS, OPENS, RARE
from maze_anim.mazes.maze import MAX_CELLS, check_size
from maze_anim.system.errors import MazeError
from maze_anim.words.language import say

from .labels import without_labels
from .rows import BLANK, SAMPLE, Rows, is_drawn, is_lid

SEPARATORS = ",;\t "
RUN = re.compile(r"^(.)\1+$|.[^\w.]|^[^\w-].")  # of symbols, which no token is
FENCE = re.compile(r"""(?m)^ *```\w* *$|^\w+ *= *r?("{3}|'{3})\\?|("{3}|'{3})[\w.()]* *$""")
UNSEEN = "tabs, or spaces along a board's edge, may or may not be cells; write open cells as ."


def lines(text: str, walls: str | None) -> Page:
    if not text.isascii():  # full-width digits, no-break spaces, and emoji with a variation mark
        text = normalize("NFKC", text).replace("\ufe0f", "")
    if 2 in map(text.count, ("```", '"""', "'''")):
        text = FENCE.sub("", text)
    page, alphabet = text.split("\n"), Alphabet()
    possible = (s for s in SEPARATORS if s in text and s not in (walls or ""))
    separator = next((s for s in possible if _splits_into_cells(s, page)), "")
    split: Callable[[str], str] = _characters
    if separator:
        page, split = without_labels(page, separator), partial(_fields, alphabet, separator)
    else:
        for at, line in enumerate(page if "\t" in text else (), 1):
            if "\t" in line.strip() and is_drawn(wide := line.expandtabs(), wide):
                raise MazeError(UNSEEN, at)
        check_size(len(text) - text.count(" ") - len(page) - MAX_CELLS // 100)
    rows = Rows(page, split, walls)
    boards = rows.boards()
    read = partial(_read, rows, separator, alphabet, rows.left_out(boards) if boards else 0)
    return Page(page, [Found(span, partial(read, span)) for span in boards])


def _fields(alphabet: Alphabet, separator: str, line: str) -> str:
    line = line.strip(" ")
    cells, gaps = line[::2], line[1::2]
    if gaps == separator * (len(cells) - 1) and separator not in cells and '"' not in cells:
        return cells  # the usual case, at the speed of a slice
    if separator == " ":
        return alphabet.spell(line.split())
    try:
        return alphabet.spell(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
    except csv.Error:  # a field of monstrous length
        return alphabet[line[:SAMPLE]]


def _characters(line: str) -> str:
    """Without the quotes or the empty fields that a spreadsheet adds to a column of text."""
    line = line.rstrip()
    bare = line.rstrip(" \t,;")
    line = line if "," in bare or ";" in bare else bare
    quoted = line.strip()
    return quoted[1:-1] if len(quoted) > 2 and quoted[0] == quoted[-1] in "'\"" else line


def _splits_into_cells(separator: str, page: list[str]) -> bool:
    """Whether it parts more of the drawn lines into cells than it leaves whole.

    Spaces may be open cells instead. So they must part those lines evenly, and into more than wall.
    """
    heads = [line[: 4 * SAMPLE].strip(" ") for line in page[:SAMPLE] if line.strip(SEPARATORS)]
    heads = [line for line in heads if len(numbers_in(line)) != 2] or heads
    alphabet, rows, whole = Alphabet(), list[str](), 0
    for line in heads:
        cells = _fields(alphabet, separator, line).rstrip()
        runs = sum(bool(RUN.search(alphabet.names.get(cell, ""))) for cell in cells)
        if cells[1:] and runs < (1 if separator == " " else len(cells)) and is_drawn(line, cells):
            rows.append(cells if len(line) < 3 * SAMPLE else cells[:SAMPLE])
        else:
            whole += is_drawn(line, line)
    if separator != " " or not rows:
        return len(rows) > whole
    even, counts = max(Counter(map(len, rows)).values()), Counter("".join(rows).upper())
    ground = {symbol for symbol, n in counts.items() if n > (RARE if symbol in MARKS else 1)}
    is_even = even > whole and (even == len(rows) or "   " not in "".join(heads))
    return is_even and (len(ground) > 1 or bool(ground & {*OPENS}))


def _read(page: Rows, separator: str, alphabet: Alphabet, left_out: int, span: range) -> Grid:
    rows, remark = page.cells[span.start : span.stop], ""
    numbers: range | list[int] = range(span.start + 1, span.stop + 1)
    if page.spaces_open and not separator:
        _refuse_unseen_cells(page.lines, span)
    indent = min(len(row) - len(row.lstrip()) for row in set(rows) if row.strip())
    flush = [row[indent:].rstrip() for row in rows]
    if not page.spaces_open and not separator:
        rows = list(map(str.strip, flush))
        if page.walls is not None:
            rows = _with_outer_spaces(rows, page.lines[span.start : span.stop], indent, page.walls)
    elif not page.spaces_open or (len(rows) > 2 and is_lid(flush[0]) and is_lid(flush[-1])):
        rows = flush
        if separator and page.walls is not None:
            rows = _with_last_empty_fields(rows, page.cells[span.start : span.stop])
    elif separator:  # with no outer wall, `,,,` is an open row at the top or the bottom too
        edges = [span[0], span[-1], *(at for at, row in enumerate(page.cells) if len(row) > 1)]
        first = span.start if page.kinds[: span.start].strip() else min(edges)
        stop = span.stop if page.kinds[span.stop :].strip() else max(edges) + 1
        rows, numbers = page.cells[first:stop], range(first + 1, stop + 1)

    if BLANK in page.kinds[numbers[0] - 1 : numbers[-1]]:
        blank = [at for at in numbers if page.kinds[at - 1] == BLANK]
        is_double_spaced = len(blank) > 1 and blank == list(numbers[1::2])
        may_be_open = page.spaces_open and not is_double_spaced
        skipped = {at for at in blank if not may_be_open or separator not in page.lines[at - 1]}
        if not page.spaces_open and not separator:
            skipped = {at for at in skipped if not rows[at - numbers[0]]}  # or its spaces are cells
        remark = say("empty line {line} skipped", line=blank[0]) * (
            blank[0] in skipped and not is_double_spaced
        )
        rows = [row for row, at in zip(rows, numbers, strict=True) if at not in skipped]
        numbers = [at for at in numbers if at not in skipped]
    grid = grid_of(rows, numbers, page.spaces_open)
    return replace(grid, names=alphabet.names, remark=remark, left_out=left_out)


def _with_outer_spaces(rows: list[str], lines: list[str], indent: int, walls: str) -> list[str]:
    """Return the rows, with the spaces at the ends of a short one given back to it.

    Whatever is not in --walls is floor, so a space is a cell even where the usual floor is `.`.
    """
    width = max(map(len, rows))
    restored = []
    for row, line in zip(rows, lines, strict=True):
        typed = line[indent:]
        seen = typed.rstrip()
        # An editor may have cut spaces off the end. A row that ends in wall is more likely a slip.
        may_be_cut = " " in seen and seen[-1] not in walls
        is_whole = width in (len(typed), len(seen)) or may_be_cut
        if len(row) < width and typed.strip() == row and is_whole:
            restored.append(seen.ljust(width))
        else:
            restored.append(row)
    return restored


def _with_last_empty_fields(rows: list[str], fields: list[str]) -> list[str]:
    """Return the rows, with the empty fields at the end of a short one given back to it."""
    width = max(map(len, rows))
    most_fields = max(map(len, fields))
    pairs = zip(rows, fields, strict=True)
    return [row.ljust(width) if row and len(typed) == most_fields else row for row, typed in pairs]


def _refuse_unseen_cells(lines: list[str], span: range) -> None:
    """A full row or column of spaces, where there is no outer wall to say what it is."""
    rows = lines[span.start : span.stop]
    if len({*map(len, rows)}) == 1 and not all(is_lid(rows[n].replace(" ", "")) for n in (0, -1)):
        edges = [
            at for at in (span[0] - 1, span.stop) if lines[at : at + 1] == [" " * len(rows[0])]
        ]
        for at in edges + [span[0]] * all(row[-1] == " " for row in rows):
            raise MazeError(UNSEEN, at + 1)


def grid_of(rows: list[str], numbers: Sequence[int], spaces_open: bool) -> Grid:
    if spaces_open and len(rows[0].split()) > 2 and not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]  # cells between spaces, and a space for an open one
    # Where short rows are filled, a lost line break would otherwise make the board wider.
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    if spaces_open and any(is_lid(row) and len(row) == usual for row in (rows[0], rows[-1])):
        for row, number in zip(rows, numbers, strict=True):
            if len(row) > usual:
                cause = f"this row has {len(row)} cells, but the outer wall has {usual}"
                raise MazeError(f"{cause}; restore a lost line break, or shorten it", number)
    return Grid.of(rows, numbers, fill=spaces_open)
