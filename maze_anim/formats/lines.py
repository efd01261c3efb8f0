"""Layouts with a row to a line: cells between delimiters, between spaces, or a character each."""

import csv
import textwrap
from collections.abc import Iterable
from functools import partial
from unicodedata import normalize

from ..errors import MazeError
from .grid import CROWDED, Grid, symbol_in
from .header import numbers_in, read_header
from .labels import without_labels
from .margins import SAMPLE, Page, Split, close_gaps, has_words, mostly_wall
from .symbols import OPENS, first_in, fold

DELIMITERS = ",;\t"


def delimited(text: str, walls: str) -> Grid | None:
    lines = text.split("\n")
    drawn = _drawn(lines)
    shares = {mark: _share(drawn, partial(_fields, mark)) for mark in DELIMITERS}
    delimiter = max(shares, key=shares.__getitem__)
    if shares[delimiter] < 0.5:
        return None
    page = Page(without_labels(lines, delimiter), partial(_fields, delimiter), walls)
    grid = page.find_board()
    if _spaces_are_open(grid.rows):
        _keep_empty_edges(grid, page)
        _skip_blank_lines(grid, page, delimiter)
        grid.square(fill=True)
    else:
        close_gaps(grid, page.wall)
        grid.rows = _without_margins(grid.rows)
        grid.square(fill=False)
        _refuse_empty_cell(grid)
    return read_header(grid, page.lines[: grid.lines[0] - 1])


def spaced(text: str, walls: str) -> Grid | None:
    lines = text.split("\n")
    if _share(_drawn(lines), _words) < 0.5:
        return None
    page = Page(without_labels(lines, " "), _words, walls)
    grid = page.find_board()
    if _only_blanks_are_open(grid.rows) and len(set(map(len, grid.rows))) > 1:
        return None  # the spaces are the open cells
    close_gaps(grid, page.wall)
    grid.square(fill=False)
    return read_header(grid, page.lines[: grid.lines[0] - 1])


def characters(text: str, walls: str) -> Grid:
    page = Page(text.split("\n"), _characters, walls)
    grid = page.find_board()
    grid.plain = True
    flush = textwrap.dedent("\n".join(grid.rows)).split("\n")
    spaces_open = _spaces_are_open(flush)
    if not spaces_open:
        grid.rows = [row.strip() for row in flush]
        close_gaps(grid, page.wall)
    elif _has_lid(flush, page.wall):
        grid.rows = flush
        if len(flush) > 5 and not any(flush[1::2]):  # double-spaced
            close_gaps(grid, page.wall)
    elif _has_lid(narrow := [row[::2] for row in flush], page.wall) and _gaps_only(flush):
        grid.rows, grid.plain = narrow, False  # cells between spaces, and a space for an open one
    else:
        _remark_on_empty_edges(grid, page)
    grid.square(fill=spaces_open)
    return read_header(grid, page.lines[: grid.lines[0] - 1])


def _fields(delimiter: str, line: str) -> str:
    if len(line) % 2 and line.isascii() and line[::2].isalnum() and not line[1::2].strip(delimiter):
        return line[::2]  # the usual case, at the speed of a slice
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a field of monstrous length
        return CROWDED
    return "".join(map(symbol_in, fields))


def _words(line: str) -> str:
    line = line.strip()
    if (
        line.isascii() and not line[1::2].strip() and "  " not in line
    ):  # the usual case, at the speed of a slice
        return line[::2]
    return "".join(map(symbol_in, line.split()))


def _characters(line: str) -> str:
    """Without the quotes or the empty fields that a spreadsheet adds to a column of text."""
    line = normalize("NFKC", line).rstrip(" \t,;")
    quoted = line.strip()
    return quoted[1:-1] if len(quoted) > 2 and quoted[0] == quoted[-1] in "'\"" else line


def _drawn(lines: list[str]) -> list[str]:
    """A sample of the lines that may be rows: no prose, and no sizes or ends."""
    heads = (line[: 4 * SAMPLE].rstrip(" ") for line in lines[:SAMPLE])
    drawn = [line for line in heads if line.strip() and not has_words(line)]
    return [line for line in drawn if len(numbers_in(line)) != 2] or drawn


def _share(drawn: list[str], split: Split) -> float:
    """How much of these lines splits into two or more single symbols."""

    def is_clean(line: str) -> bool:
        cells = split(line)
        return len(cells) > 1 and 4 * cells.count(CROWDED) <= len(cells)

    return sum(map(len, filter(is_clean, drawn))) / max(1, sum(map(len, drawn)))


def _spaces_are_open(rows: list[str]) -> bool:
    return any(" " in row.strip() for row in rows) or _only_blanks_are_open(rows)


def _only_blanks_are_open(rows: Iterable[str]) -> bool:
    board = fold("".join(rows))
    found = first_in(OPENS.replace(" ", ""), board)
    return not found or (found in "OE" and board.count(found) == 1)  # a lone one is a mark


def _keep_empty_edges(grid: Grid, page: Page) -> None:
    """`,,,` at the top or bottom is an open row, unless it lies outside the outer wall."""
    trimmed = _without_margins(grid.rows)
    if _has_lid(trimmed, page.wall):
        grid.rows = trimmed
        return
    first, last = grid.lines[0] - 1, grid.lines[-1] - 1
    written = [first, last, *(at for at, cells in enumerate(page.cells) if len(cells) > 1)]
    if not "".join(page.cells[:first]).strip():
        first = min(written)
    if not "".join(page.cells[last + 1 :]).strip():
        last = max(written)
    grid.rows, grid.lines = page.cells[first : last + 1], range(first + 1, last + 2)
    _remark_on_empty_edges(grid, page)


def _skip_blank_lines(grid: Grid, page: Page, delimiter: str) -> None:
    """An open row is `,,,`. A line without even those is no row."""
    kept = [
        (row, at)
        for row, at in zip(grid.rows, grid.lines, strict=True)
        if row.strip() or delimiter in page.lines[at - 1]
    ]
    grid.rows, grid.lines = [row for row, _ in kept], [at for _, at in kept]
    if empty := [at for row, at in kept if not row.strip()]:
        grid.remarks += (f"empty line {empty[0]} read as an open row",)


def _remark_on_empty_edges(grid: Grid, page: Page) -> None:
    """An empty line as wide as the board, beside it, might have been meant as an open row."""
    for at in grid.lines[0] - 2, grid.lines[-1]:
        is_wide = 0 <= at < len(page.lines) and len(page.lines[at]) >= max(1, page.width - 1)
        if is_wide and not page.cells[at].strip():
            grid.remarks += (f"empty line {at + 1} left out",)


def _without_margins(rows: list[str]) -> list[str]:
    """Without the columns at either side that are empty in every row."""
    filled = [row for row in rows if row.strip()]
    left = min(len(row) - len(row.lstrip()) for row in filled)
    right = max(len(row.rstrip()) for row in filled)
    return [row[left:right] for row in rows]


def _refuse_empty_cell(grid: Grid) -> None:
    if empty := grid.find(" "):
        row, col = empty[0]
        raise MazeError(f"cell {col + 1} of this row is empty; fill it in", grid.lines[row])


def _has_lid(rows: list[str], wall: str) -> bool:
    """Whether the top and bottom rows are an outer wall, near enough to show where it begins."""
    edges = rows[0], rows[-1]
    return (
        len(rows) > 2 and all(row[:1] != " " for row in edges) and mostly_wall("".join(edges), wall)
    )


def _gaps_only(rows: list[str]) -> bool:
    return len(rows[0]) > 4 and not any(row[1::2].strip() for row in rows)
