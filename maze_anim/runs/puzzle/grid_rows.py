"""Cuts a text into rows of cells. A row is a line, a list in brackets, or a grid in one word."""

import re
from typing import NamedTuple
from unicodedata import normalize

ROW_LENGTHS = (9, 4)
GRID_LENGTHS = (81, 16)
EMPTY = "0"
EMPTY_AS_ZERO = str.maketrans(dict.fromkeys("._*xX? ", EMPTY))

CELLS = re.compile("[0-9._*xX?]+")
GIVEN = re.compile("[1-9]")
LETTER = re.compile(r"[^\W\d_xX]")  # an x is not one, since it can mark an empty cell
BOX_LINE = re.compile("[-=\u2500-\u257f]{3}")  # as in +---+---+
COMMENT = re.compile(r"^ *#.*| ?#(?!\d).*| ?(?<!:)//.*")  # but not `Puzzle #2` or `https://`
DECIMALS = re.compile(r"(?<=\b\d)\.0+(e\+0+)?(?![\d.])")  # of 5.0 or 5.00e+00, as numpy saves
NOTHING = re.compile(r"\b(none|null|nan)\b", re.IGNORECASE)
LIST = re.compile(r"([\[{(][^\[\]{}()]{7,}[\]})])")  # the shortest has 7 characters: 1,2,3,4
GRID_IN_A_LINE = re.compile(
    r"""
      (?<![\w.*?])   [0-9._*xX?]{81}  (?![\w.*?])     # a word
    | (?<![\w.*?])   [0-4._*xX?]{16}  (?![\w.*?])
    | (?<![^,;\t"']) [1-9 ]{81}       (?![^,;\t"'])   # a field, with spaces for empty cells
    """,
    re.VERBOSE,
)


class GridRow(NamedTuple):
    line: int
    text: str
    cells: str = ""  # a digit for each, or nothing if the text is not just cells


def read_rows(text: str) -> list[GridRow]:
    """Returns the rows. All are read in the same way: the one that finds the most cells."""
    pieces = _pieces(text)
    readings = []
    for read_cells in (_by_marks, _by_fields, _by_characters):
        rows = []
        for piece in pieces:
            if piece.cells or LETTER.search(piece.text):
                rows.append(piece)
            else:
                cells = read_cells(piece.text).translate(EMPTY_AS_ZERO)
                rows.append(GridRow(piece.line, piece.text, cells))
        if read_cells is _by_fields:
            rows = _without_margins(rows)
        readings.append(rows)
    return max(readings, key=_cells_found)


def _cells_found(rows: list[GridRow]) -> int:
    lengths = [len(row.cells) for row in rows if GIVEN.search(row.cells)]
    return sum(length for length in lengths if length in ROW_LENGTHS + GRID_LENGTHS)


def _by_marks(text: str) -> str:
    """Returns the cells of `53. .7. ...`. Its groups are of one length, so a rating is not one."""
    if BOX_LINE.search(text) and not GIVEN.search(text):
        return ""
    groups = CELLS.findall(text)
    lengths = {len(group) for group in groups}
    return "".join(groups) if len(lengths) == 1 else ""


def _by_fields(text: str) -> str:
    """Returns the cells of `5,3,,,7,,,,`, as a spreadsheet saves them."""
    fields = [field.strip("\"' ") or EMPTY for field in re.split("[,;\t]", text)]
    cells = "".join(fields)
    if len(fields) > 1 and len(cells) == len(fields) and CELLS.fullmatch(cells):
        return cells
    return ""


def _without_margins(rows: list[GridRow]) -> list[GridRow]:
    """Returns the one square of a spreadsheet that holds every given, or else all its rows."""
    table = [row for row in rows if row.cells]
    widths = {len(row.cells) for row in table}
    if len(widths) != 1:
        return rows
    (width,) = widths
    size = max(ROW_LENGTHS) if len(table) >= max(ROW_LENGTHS) else min(ROW_LENGTHS)
    top = _only_start([row.cells for row in table], size)
    if top is None:
        return rows
    columns = ["".join(row.cells[col] for row in table) for col in range(width)]
    left = _only_start(columns, size)
    if left is None:
        return rows

    square = [row._replace(cells=row.cells[left : left + size]) for row in table[top : top + size]]
    return sorted([row for row in rows if not row.cells] + square)


def _only_start(lines: list[str], size: int) -> int | None:
    """Returns where a stretch of so many lines holds every given, if there is just one such."""
    used = [number for number, line in enumerate(lines) if GIVEN.search(line)]
    if not used:
        return None
    earliest = max(0, used[-1] + 1 - size)
    latest = min(used[0], len(lines) - size)
    return earliest if earliest == latest else None


def _by_characters(text: str) -> str:
    """Returns the cells of `53  7    `, where each space is an empty one."""
    return text if re.fullmatch("[1-9 ]+", text) else ""


def _pieces(text: str) -> list[GridRow]:
    """Returns the lines and the innermost lists, without comments."""
    lines = normalize("NFKC", text).splitlines()
    text = "\n".join(COMMENT.sub("", line) for line in lines)
    text = NOTHING.sub(EMPTY, DECIMALS.sub("", text))
    pieces = []
    line = 1
    for part in LIST.split(text):
        if LIST.fullmatch(part):
            pieces.extend(_grids_or_text(line, part[1:-1]))
        else:
            for number, line_text in enumerate(part.split("\n"), line):
                pieces.extend(_grids_or_text(number, line_text))
        line += part.count("\n")
    return pieces


def _grids_or_text(line: int, text: str) -> list[GridRow]:
    """Returns a row for each word that is a whole grid, or else one row that is still unread."""
    words = GRID_IN_A_LINE.findall(text)
    grids = [GridRow(line, word, word.translate(EMPTY_AS_ZERO)) for word in words]
    if any(is_a_puzzle(grid) for grid in grids):
        return grids
    # Digits beside a solution may be its puzzle, with a mistake in it.
    if grids and not GIVEN.search(GRID_IN_A_LINE.sub("", text)):
        return grids
    return [GridRow(line, text)]


def is_a_puzzle(grid: GridRow) -> bool:
    """Returns False for a full grid, which is a solution, and for an empty one."""
    return EMPTY in grid.cells and bool(GIVEN.search(grid.cells))
