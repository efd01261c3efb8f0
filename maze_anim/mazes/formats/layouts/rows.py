"""Tells which lines of a file are rows of a board.

The width is the commonest length of a drawn line, and the ground its two commonest symbols.
A row is mostly ground, or is as wide as the board and has no word. Other lines are notes.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache

from maze_anim.mazes.formats.meaning.notes import SIZE_NUMBERS, numbers_in
from maze_anim.mazes.formats.meaning.symbols import MARKS, OPENS

from .drawing import SAMPLE, WORD, is_drawn

# The kinds of line. Each is a byte, so that a regular expression can find a run of rows.
BLANK = ord(" ")
NOTE = ord("n")
ROW = ord("r")

FEWEST_CELLS_TO_TRUST = 4  # fewer could stand beside a remark by mere chance
DELETE_SEPARATORS = str.maketrans("", "", ' \t,;"')
MARKS_AND_FLOOR = MARKS | {" ", "."}


class Rows:
    """A file's lines, with the cells and the kind of each."""

    def __init__(self, lines: list[str], split: Callable[[str], str], walls: str | None) -> None:
        self.walls = walls
        self.lines = lines
        self.cells = list(map(cache(split), lines))
        sample = self._sample_rows()
        self.width = _usual_width(sample)
        ground = _ground_of(sample, self.width)
        # Where the board shows no open symbol, its open cells are spaces.
        shows_no_floor = len(ground) < 2 and ground.upper() not in OPENS
        if shows_no_floor and " " not in ground:
            ground += " "
        self.ground = ground
        self.spaces_are_open = " " in ground
        self._delete_ground = str.maketrans("", "", ground)
        self.kinds = bytes(map(cache(self._kind), lines, self.cells))

    def _sample_rows(self) -> list[str]:
        """Returns the cells of the first drawn lines. A size counts only if there is no other."""
        drawn = []
        likely_rows = []
        for line, cells in zip(self.lines[:SAMPLE], map(str.strip, self.cells), strict=False):
            if is_drawn(line, cells):
                drawn.append(cells)
                if cells and len(numbers_in(line)) != SIZE_NUMBERS:
                    likely_rows.append(cells)
        return likely_rows or drawn

    def _kind(self, line: str, cells: str) -> int:
        cells = cells.strip()
        if not cells:
            return BLANK
        return ROW if self._holds_a_row(line) or self._is_row(line, cells) else NOTE

    def _holds_a_row(self, line: str) -> bool:
        """Returns whether the line begins or ends with a whole row, whatever its separators."""
        if self.width < FEWEST_CELLS_TO_TRUST:
            return False
        row = re.compile(f"[{re.escape(self.ground)}S$]{{{self.width}}}")
        bare = line.strip() if self.spaces_are_open else line.translate(DELETE_SEPARATORS)
        return bool(row.match(bare) or row.match(bare[-self.width :]))

    def _is_row(self, line: str, cells: str) -> bool:
        others = cells.translate(self._delete_ground)
        if numbers_in(line) and (others or not self.spaces_are_open):
            return not self._gives_size_or_ends(line, cells, others)
        if len(others) < len(cells) / 2:
            return True
        has_ground = others != cells
        if len(cells) == self.width:
            is_unbroken = " " not in line.strip()
            if is_drawn(line, cells) or (has_ground and is_unbroken):
                return True
        are_marks = set(others.upper()) <= MARKS_AND_FLOOR and not WORD.search(line)
        return are_marks and (has_ground or self.spaces_are_open)

    def _gives_size_or_ends(self, line: str, cells: str, others: str) -> bool:
        """Returns whether a line of numbers is a note. `others` is its cells without ground."""
        is_short = len(cells) == 1 or len(cells) < self.width
        could_be_a_size = len(cells) <= SIZE_NUMBERS
        is_half_unknown = len(others) >= len(cells) / 2
        if is_short and (could_be_a_size or is_half_unknown):
            return True
        # It has separators, though the board's rows have none.
        return cells == line.strip() and not cells.isalnum()


def _usual_width(rows: list[str]) -> int:
    """Returns the commonest width, and the greater of two. One cell is the last resort."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return max(map(len, rows), default=0)
    return max(widths, key=lambda width: (widths[width], width))


def _ground_of(rows: list[str], width: int) -> str:
    """Returns the two commonest symbols, or fewer, since a lone mark is not ground."""
    counts: Counter[str] = Counter()
    for row in rows:
        # A line of one symbol may be a title's underline, unless it is a pair or has the width.
        if len(row) in (2, width) or len(set(row)) > 1:
            counts.update(re.sub("[S$]", "", row[:SAMPLE]))
    commonest = counts.most_common(2)
    return "".join(symbol for symbol, n in commonest if n > 1 or symbol.upper() not in MARKS)
