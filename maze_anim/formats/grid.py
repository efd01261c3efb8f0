"""What stage 1 hands on: the board's symbols, and what stood round them in the file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from ..errors import MazeError
from ..maze import check_size
from ..moves import Cell
from ..wording import count

CROWDED = "\0"  # stands for a cell that holds more than one symbol


@dataclass
class Grid:
    rows: list[str]  # a character a cell
    lines: Sequence[int]  # each row's line in the file, from 1
    dialect: str = ""  # set by a layout that fixes the meaning of its symbols
    plain: bool = False  # the file, too, has a character a cell
    title: str = ""
    has_size_line: bool = False
    ends_line: int = 0  # a line of further numbers, which may be the start and the goal
    remarks: tuple[str, ...] = ()  # what the layout had to assume

    def find(self, symbols: str) -> list[Cell]:
        """Every cell that holds one of these symbols, in reading order."""
        cells = []
        for symbol in symbols:
            for row, text in enumerate(self.rows):
                col = -1
                while (col := text.find(symbol, col + 1)) >= 0:
                    cells.append((row, col))
        return sorted(cells)

    def square(self, fill: bool) -> None:
        """Make the rows equally long with open cells, or name the row that differs."""
        widths = list(map(len, self.rows))
        check_size(len(widths), max(widths))
        for row, text in enumerate(self.rows):
            if CROWDED in text:
                raise MazeError(
                    f"cell {text.index(CROWDED) + 1} of this row is not one symbol; "
                    "write one character for each cell",
                    self.lines[row],
                )
        if fill:
            longest = max(widths)
            self.rows = [row.ljust(longest) for row in self.rows]
        elif len(set(widths)) > 1:
            usual = max(sorted(set(widths), reverse=True), key=widths.count)
            row = next(row for row, width in enumerate(widths) if width != usual)
            raise MazeError(
                f"this row has {count(widths[row], 'cell')} where others have {usual}; "
                "make the rows equally long",
                self.lines[row],
            )


@lru_cache(maxsize=256)
def symbol_in(field: str) -> str:
    """The one symbol in a spreadsheet's cell or an array's element. An empty one is a space."""
    field = normalize("NFKC", field).strip()  # full-width digits, no-break spaces
    if len(field) > 1 and field[0] == field[-1] and field[0] in "'\"":
        field = field[1:-1].strip()
    if number := re.fullmatch(r"([0-9])(?:\.0*)?(?:[eE]\+0+)?", field):
        return number[1]  # 1.0, as NumPy and spreadsheets write it
    return (field or " ") if len(field) <= 1 else CROWDED
