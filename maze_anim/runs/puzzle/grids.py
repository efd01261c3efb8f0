"""Reads a Sudoku from text. Its rows are the lines, or the bracketed lists, that have no words."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple
from unicodedata import normalize

from maze_anim.algorithms.puzzles.sudoku import Sudoku, rivals
from maze_anim.mazes.moves import cell_name
from maze_anim.system.errors import MazeError

LARGE_SIZE = 9
SMALL_SIZE = 4
CELL_COUNTS = (LARGE_SIZE**2, SMALL_SIZE**2)
LONGEST_TEXT = 20_000  # characters, which is far more than one Sudoku needs

CELL = re.compile(r"[0-9._*x?]", re.IGNORECASE)
LETTER = re.compile(r"[^\W\d_xX]")  # an x is not one, since it can mark an empty cell
COMMENT = re.compile(r"#.*|//.*|(?<=\w)(\[\d*\])+")  # or the sizes in `int grid[9][9]`
BOX_LINE = re.compile("[^0-9]*?[-=\u2500-\u257f]{3}[^0-9]*")  # as in +---+---+
OPENING_BRACKET = re.compile(r"[\[{(]")
CLOSING_BRACKET = re.compile(r"[\]})]")
FIELD_SEPARATOR = re.compile("[,;\t]")
DECIMALS = re.compile(r"(?<=\b\d)\.0+(e\+0+)?(?![\d.])", re.IGNORECASE)  # of 5.0 and 5.00e+00
WORD_FOR_EMPTY = re.compile(r"\b(none|null|nan)\b", re.IGNORECASE)

ABOUT_EMPTY = "0 or . is an empty cell"


class GridPiece(NamedTuple):
    """A line of the text, or one bracketed list in a line."""

    line: int
    text: str


class GridRow(NamedTuple):
    line: int
    cells: list[str]


def read_sudoku(text: str) -> Sudoku:
    if len(text) > LONGEST_TEXT:
        raise MazeError(f"this is over {LONGEST_TEXT:,} characters; a file holds one Sudoku")
    text = normalize("NFKC", text)
    text = DECIMALS.sub("", text)
    text = WORD_FOR_EMPTY.sub("0", text)
    cells = _cells(_rows(text))

    size = isqrt(len(cells))
    givens = set()
    empty = []
    for index, cell in enumerate(cells):
        row, col = divmod(index, size)
        if _is_given(cell):
            givens.add((row, col, int(cell)))
        else:
            empty.append((row, col))
    grid = Sudoku(size, frozenset(givens), tuple(empty))
    _refuse_wrong_givens(grid)
    return grid


def _is_given(cell: str) -> bool:
    return cell.isdigit() and int(cell) != 0


def _refuse_wrong_givens(grid: Sudoku) -> None:
    size = grid.size
    for given in sorted(grid.givens):
        row, col, value = given
        here = cell_name((row, col))
        if value > size:
            raise MazeError(f"{here} is {value}, but a {size}x{size} grid has only 1 to {size}")
        clashes = rivals(size, given) & grid.givens
        if clashes:
            other_row, other_col, _ = min(clashes)
            there = cell_name((other_row, other_col))
            raise MazeError(f"the {value}s at {here} and {there} clash")


def _pieces(text: str) -> list[GridPiece]:
    """Returns the pieces that may be rows: those that have no word, and are not a box's line."""
    pieces = []
    for number, line in enumerate(text.splitlines(), 1):
        for part in CLOSING_BRACKET.split(COMMENT.sub("", line)):
            inside = OPENING_BRACKET.split(part)[-1]
            if not LETTER.search(inside) and not BOX_LINE.fullmatch(inside):
                pieces.append(GridPiece(number, inside))
    return pieces


def _rows(text: str) -> list[GridRow]:
    pieces = _pieces(text)
    rows = [GridRow(piece.line, CELL.findall(piece.text)) for piece in pieces]
    has_only_givens = all(_is_given(cell) for row in rows for cell in row.cells)
    if has_only_givens:
        # Nothing else marks an empty cell, so a spreadsheet's empty fields may.
        table = _spreadsheet_rows(pieces)
        if table:
            return _without_margins(table)
    return [row for row in rows if row.cells]


def _spreadsheet_rows(pieces: list[GridPiece]) -> list[GridRow]:
    """Returns a cell for each field, or no rows at all if some field is too long for a cell."""
    rows = []
    for piece in pieces:
        fields = FIELD_SEPARATOR.split(piece.text)
        if len(fields) < SMALL_SIZE:
            continue
        cells = [field.strip("\"' ") or "0" for field in fields]
        if any(len(cell) > 1 for cell in cells):
            return []
        rows.append(GridRow(piece.line, cells))
    return rows


def _without_margins(rows: list[GridRow]) -> list[GridRow]:
    """Returns the grid without the empty rows and columns that a spreadsheet has round it."""
    lengths = {len(row.cells) for row in rows}
    if len(lengths) > 1:
        return rows
    table = [row.cells for row in rows]
    columns = list(zip(*table, strict=True))
    down = _stretch_with_givens(table)
    across = _stretch_with_givens(columns)
    return [GridRow(row.line, row.cells[across]) for row in rows[down]]


def _stretch_with_givens(lines: Sequence[Sequence[str]]) -> slice:
    """Returns the one stretch of a grid's size that holds every given, or else all the lines."""
    size = LARGE_SIZE if len(lines) >= LARGE_SIZE else SMALL_SIZE
    used = [index for index, line in enumerate(lines) if set(line) != {"0"}]
    stretches = []
    for start in range(len(lines) - size + 1):
        if all(start <= index < start + size for index in used):
            stretches.append(slice(start, start + size))
    if len(stretches) == 1:
        return stretches[0]
    return slice(None)


def _usual_length(rows: list[GridRow]) -> int:
    """Returns the length of row that holds the most cells."""
    cells_by_length: Counter[int] = Counter()
    for row in rows:
        cells_by_length[len(row.cells)] += len(row.cells)
    return max(cells_by_length, key=lambda length: cells_by_length[length])


def _cells(rows: list[GridRow]) -> list[str]:
    """Returns the cells in reading order, once it is sure that the rows make one Sudoku."""
    if not rows:
        raise MazeError("there is no grid: write 81 or 16 cells, with 0 or . for an empty one")
    length = _usual_length(rows)
    first, *others = rows
    if len(first.cells) != length and length * len(others) in CELL_COUNTS:
        rows = others  # the first is a title in figures, such as a date or the size
    for row in rows:
        if len(row.cells) != length:
            problem = f"this row has {len(row.cells)} cells, and others {length}"
            raise MazeError(f"{problem}; {ABOUT_EMPTY}", row.line)
    if length * len(rows) not in CELL_COUNTS:
        found = f"{len(rows)} rows of {length} cells" if len(rows) > 1 else f"{length} cells"
        raise MazeError(f"it has {found}, but one Sudoku has 81 or 16; {ABOUT_EMPTY}")
    return [cell for row in rows for cell in row.cells]
