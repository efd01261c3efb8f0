"""A Sudoku from text. Its rows are the lines, or the bracketed lists, that have no words."""

import re
from collections import Counter
from math import isqrt
from unicodedata import normalize

from maze_anim.algorithms.puzzles.sudoku import Sudoku, rivals
from maze_anim.mazes.moves import cell_name
from maze_anim.system.errors import MazeError

CELLS = 81, 16
CELL = re.compile(r"[0-9._*x?]", re.IGNORECASE)
COMMENT = re.compile(r"#.*|//.*|(?<=\w)(\[\d*\])+")  # or the size in a declaration
WORD = re.compile(r"[^\W\d_xX]")
BOX_LINE = re.compile("[^0-9]*?[-=\u2500-\u257f]{3}[^0-9]*")
DECIMALS = re.compile(r"(?<=\b\d)\.0+(e\+0+)?(?![\d.])", re.IGNORECASE)  # of 5.0 and 5.00e+00
NOTHING = re.compile(r"\b(none|null|nan)\b", re.IGNORECASE)
EMPTY = "0 or . is an empty cell"
LONGEST = 20_000  # characters


def read_sudoku(text: str) -> Sudoku:
    if len(text) > LONGEST:
        raise MazeError(f"this is over {LONGEST:,} characters; a file holds one Sudoku")
    cells = _cells(_rows(NOTHING.sub("0", DECIMALS.sub("", normalize("NFKC", text)))))
    size = isqrt(len(cells))
    values = {divmod(n, size): int(cell) if cell.isdigit() else 0 for n, cell in enumerate(cells)}
    givens = frozenset((*cell, value) for cell, value in values.items() if value)
    for row, col, value in sorted(givens):
        here = cell_name((row, col))
        if value > size:
            raise MazeError(f"{here} is {value}, but a {size}x{size} grid has only 1 to {size}")
        if same := rivals(size, (row, col, value)) & givens:
            raise MazeError(f"the {value}s at {here} and {cell_name(min(same)[:2])} clash")
    return Sudoku(size, givens, tuple(cell for cell, value in values.items() if not value))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Each with the number of its line."""
    pieces = [
        (number, re.split(r"[\[{(]", piece)[-1])
        for number, line in enumerate(text.splitlines(), 1)
        for piece in re.split(r"[\]})]", COMMENT.sub("", line))
    ]
    pieces = [(n, p) for n, p in pieces if not (WORD.search(p) or BOX_LINE.fullmatch(p))]
    rows = [(number, CELL.findall(piece)) for number, piece in pieces]
    if all(cell in "123456789" for _, row in rows for cell in row):
        # Nothing else marks an empty cell, so a spreadsheet's empty fields do.
        fields = [(number, re.split("[,;\t]", piece)) for number, piece in pieces]
        tabled = [(n, [f.strip("\"' ") or "0" for f in row]) for n, row in fields if len(row) > 3]
        if tabled and all(len(field) == 1 for _, row in tabled for field in row):
            return _without_margins(tabled)
    return [(number, row) for number, row in rows if row]


def _without_margins(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    def kept(lines: list[list[str]]) -> slice:
        """All of them, unless only one stretch of the right length holds every given."""
        size, used = 9 if len(lines) >= 9 else 4, [n for n, x in enumerate(lines) if {*x} != {"0"}]
        starts = [n for n in range(len(lines) - size + 1) if all(n <= u < n + size for u in used)]
        return slice(starts[0], starts[0] + size) if len(starts) == 1 else slice(None)

    if len({len(row) for _, row in rows}) > 1:
        return rows
    across = kept([[*column] for column in zip(*(row for _, row in rows), strict=True)])
    return [(line, row[across]) for line, row in rows[kept([row for _, row in rows])]]


def _cells(rows: list[tuple[int, list[str]]]) -> list[str]:
    if not rows:
        raise MazeError("there is no grid: write 81 or 16 cells, with 0 or . for an empty one")
    length = Counter(len(row) for _, row in rows for _ in row).most_common(1)[0][0]
    if len(rows[0][1]) != length and length * (len(rows) - 1) in CELLS:
        rows = rows[1:]  # a title in figures, such as a date or the size
    for line, row in rows:
        if len(row) != length:
            raise MazeError(f"this row has {len(row)} cells, and others {length}; {EMPTY}", line)
    if length * len(rows) not in CELLS:
        found = f"{len(rows)} rows of {length} cells" if len(rows) > 1 else f"{length} cells"
        raise MazeError(f"it has {found}, but one Sudoku has 81 or 16; {EMPTY}")
    return [cell for _, row in rows for cell in row]
