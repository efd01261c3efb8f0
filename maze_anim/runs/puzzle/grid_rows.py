"""Turns the text of a Sudoku file into rows of cells, with the names and the gaps between them.

A row is a line, or a bracketed list, that has no words. A word that is a whole grid is a row too,
whatever stands beside it.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import product
from math import isqrt
from typing import NamedTuple
from unicodedata import normalize

LARGE_SIZE = 9
SMALL_SIZE = 4
SIZES = (LARGE_SIZE, SMALL_SIZE)
EMPTY = "0"
WIDEST_STEP = 4  # columns from one cell to the next, as in `| 5 | 3 |`
WIDEST_MARGIN = 16  # columns before the first cell

NOT_A_CELL = re.compile(r"[^0-9._*xX?]+")
EMPTY_AS_ZERO = str.maketrans(dict.fromkeys("._*xX? -", EMPTY))
GIVEN = re.compile("[1-9]")
BLANKS = " -"  # these also stand between cells, so only their place can make them cells
LETTER = re.compile(r"[^\W\d_xX]")  # an x is not one, since it can mark an empty cell
COMMENT = re.compile(r"#.*|//.*|(?<=\w)(\[\d*\])+")  # or the sizes in `int grid[9][9]`
BOX_LINE = re.compile("[-=\u2500-\u257f]{3}")  # as in +---+---+
DIGIT = re.compile("[0-9]")
OPENING_BRACKET = re.compile(r"[\[{(]")
CLOSING_BRACKET = re.compile(r"[\]})]")
FIELD_SEPARATOR = re.compile("[,;\t]")
DECIMALS = re.compile(r"(?<=\b\d)\.0+(e\+0+)?(?![\d.])", re.IGNORECASE)  # of 5.0 and 5.00e+00
WORD_FOR_EMPTY = re.compile(r"\b(none|null|nan)\b", re.IGNORECASE)

LARGE_GRID_IN_A_LINE = re.compile(
    r"""
      (?<![\w.*?])   [0-9._*xX?]{81}  (?![\w.*?])     # a word
    | (?<![\w.*?-])  [1-9-]{81}       (?![\w.*?-])    # a word with dashes for empty cells
    | (?<![^,;\t"']) [1-9 ]{81}       (?![^,;\t"'])   # a whole field, with spaces for them
    """,
    re.VERBOSE,
)
SMALL_GRID_IN_A_LINE = re.compile(r"(?<![\w.*?])[0-4._*xX?]{16}(?![\w.*?])")


class RowKind(Enum):
    CELLS = auto()
    GRID = auto()  # all the cells of a grid, from one word or field
    NAME = auto()  # it has words
    GAP = auto()  # an empty line, a line between boxes, or the end of a list of rows


class GridRow(NamedTuple):
    line: int
    kind: RowKind
    text: str
    cells: str = ""  # a digit for each


def read_rows(text: str) -> list[GridRow]:
    """Returns the rows. If nothing else marks an empty cell, a spreadsheet's empty field does."""
    text = normalize("NFKC", text)
    rows: list[GridRow] = []
    for number, line in enumerate(text.splitlines(), 1):
        rows.extend(_rows_in_line(number, COMMENT.sub("", line)))

    if _marks_empty_cells(rows):
        return rows
    return _by_fields(rows) or rows


def with_spaces_as_cells(rows: list[GridRow]) -> list[GridRow]:
    """Returns the rows with spaces and dashes as empty cells, if nothing else marks one."""
    if _marks_empty_cells(rows):
        return rows
    return _by_columns(rows) or rows


def _marks_empty_cells(rows: list[GridRow]) -> bool:
    return any(EMPTY in row.cells for row in rows if row.kind is RowKind.CELLS)


def cells_in(text: str) -> str:
    """Returns a digit for each cell that is written in the text."""
    return NOT_A_CELL.sub("", text).translate(EMPTY_AS_ZERO)


def _rows_in_line(number: int, line: str) -> Iterator[GridRow]:
    grids = _grids_in_line(line)
    if grids:
        for cells in grids:
            yield GridRow(number, RowKind.GRID, line, cells)
        return

    line = DECIMALS.sub("", line)
    line = WORD_FOR_EMPTY.sub(EMPTY, line)
    parts = CLOSING_BRACKET.split(line)
    if len(parts) > 1 and not cells_in(parts[-1]):
        parts.pop()  # the comma after a list is no gap
    for part in parts:
        *outside, inside = OPENING_BRACKET.split(part)
        label = " ".join(outside)
        if GIVEN.search(label):
            yield GridRow(number, RowKind.NAME, label)
        cells = cells_in(inside)
        if LETTER.search(inside):
            yield GridRow(number, RowKind.NAME, inside)
        elif cells and not _is_box_line(inside):
            yield GridRow(number, RowKind.CELLS, inside, cells)
        else:
            yield GridRow(number, RowKind.GAP, inside)


def _grids_in_line(line: str) -> list[str]:
    """Returns the cells of each word or field that is a whole grid, without their solutions."""
    found = LARGE_GRID_IN_A_LINE.findall(line) or SMALL_GRID_IN_A_LINE.findall(line)
    grids = [word.translate(EMPTY_AS_ZERO) for word in found if GIVEN.search(word)]
    puzzles = [cells for cells in grids if EMPTY in cells]
    return puzzles or grids


def _is_box_line(text: str) -> bool:
    return bool(BOX_LINE.search(text)) and not DIGIT.search(text)


def _may_hold_cells(row: GridRow) -> bool:
    return row.kind in (RowKind.CELLS, RowKind.GAP) and not _is_box_line(row.text)


def _by_fields(rows: list[GridRow]) -> list[GridRow]:
    """Returns the rows with a cell for each field, or no rows if this is not a spreadsheet."""
    table = []
    for row in rows:
        if not _may_hold_cells(row):
            table.append(row)
            continue
        fields = FIELD_SEPARATOR.split(row.text)
        if len(fields) < SMALL_SIZE:
            table.append(GridRow(row.line, RowKind.GAP, row.text))
            continue
        cells = [field.strip("\"' ") or EMPTY for field in fields]
        if any(len(cell) > 1 for cell in cells):
            return []
        digits = [cell if GIVEN.match(cell) else EMPTY for cell in cells]
        table.append(GridRow(row.line, RowKind.CELLS, row.text, "".join(digits)))

    if not any(row.kind is RowKind.CELLS for row in table):
        return []
    return _without_margins(table)


def _without_margins(rows: list[GridRow]) -> list[GridRow]:
    """Returns the rows without the empty rows and columns that a spreadsheet has round a grid."""
    filled = [row for row in rows if row.kind is RowKind.CELLS]
    lengths = {len(row.cells) for row in filled}
    if len(lengths) != 1:
        return rows
    table = [row.cells for row in filled]
    columns = list(zip(*table, strict=True))
    across = _stretch_with_givens(columns)
    down = _stretch_with_givens(table)
    margin = set(filled) - set(filled[down])

    trimmed = []
    for row in rows:
        if row.kind is not RowKind.CELLS:
            trimmed.append(row)
        elif row not in margin:
            trimmed.append(row._replace(cells=row.cells[across]))
    return trimmed


def _stretch_with_givens(lines: Sequence[Sequence[str]]) -> slice:
    """Returns the one stretch of a grid's size that holds every given, or else all the lines."""
    size = LARGE_SIZE if len(lines) >= LARGE_SIZE else SMALL_SIZE
    used = [index for index, line in enumerate(lines) if set(line) != {EMPTY}]
    stretches = []
    for start in range(len(lines) - size + 1):
        if all(start <= index < start + size for index in used):
            stretches.append(slice(start, start + size))
    if len(stretches) == 1:
        return stretches[0]
    return slice(None)


def _by_columns(rows: list[GridRow]) -> list[GridRow]:
    """Returns the rows with a cell for each column, or no rows unless just one layout fits."""
    texts = [row.text for row in rows if row.kind is RowKind.CELLS]
    layouts = _layouts_that_fit(texts)
    if len(layouts) != 1:
        return []
    (columns,) = layouts
    width = columns[-1] + 1

    table = []
    for row in rows:
        is_a_blank_row = _may_hold_cells(row) and len(row.text) >= width
        if row.kind is RowKind.CELLS or is_a_blank_row:
            padded = row.text.ljust(width)  # an editor may have cut the spaces at its end
            written = "".join(padded[column] for column in columns)
            if set(written) <= set(BLANKS + row.cells):
                row = GridRow(row.line, RowKind.CELLS, row.text, written.translate(EMPTY_AS_ZERO))
        table.append(row)
    return table


def _layouts_that_fit(texts: list[str]) -> list[list[int]]:
    """Returns each evenly spaced list of columns that holds every given, and nothing else."""
    with_givens = set()
    with_borders = set()
    for text in texts:
        for column, character in enumerate(text):
            if GIVEN.match(character):
                with_givens.add(column)
            elif character not in BLANKS:
                with_borders.add(column)
    width = max(map(len, texts), default=0)
    has_blanks = any(blank in text for text in texts for blank in BLANKS)
    if not has_blanks:
        return []

    layouts = []
    for columns in _even_layouts():
        is_inside = columns[-1] < width
        if is_inside and with_givens.issubset(columns) and with_borders.isdisjoint(columns):
            layouts.append(columns)
    return layouts


def _even_layouts() -> Iterator[list[int]]:
    """Yields the columns of a row's cells, for each margin, step, and gap between boxes."""
    margins = range(WIDEST_MARGIN + 1)
    steps = range(1, WIDEST_STEP + 1)
    gaps = range(WIDEST_STEP + 1)
    for size, margin, step, gap in product(SIZES, margins, steps, gaps):
        box_side = isqrt(size)
        yield [margin + col * step + col // box_side * gap for col in range(size)]
