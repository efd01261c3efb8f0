"""Which lines are rows, and which runs of rows are boards.

A row is mostly ground, or is as wide as the board and has no words. Other lines are notes.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from ..errors import MazeError
from .notes import numbers_in
from .symbols import MARKS, OPENS

SAMPLE = 120  # this many lines, and cells of each, tell what a board is made of
MOST_BOARDS = 1000
WORD = re.compile(r"[^\W\d_]{3}|[^\W\d_\x00-\x7f]{2}")
BLANK, NOTE, ROW = b" nr"


def is_drawn(line: str, cells: str) -> bool:
    """Not prose: the line has no word, or its cells are mostly two symbols."""
    commonest = Counter(cells := cells.strip()[:SAMPLE]).most_common(2)
    return (
        not WORD.search(line, 0, 4 * SAMPLE)
        or sum(n for _, n in commonest if n > 1) > len(cells) / 2
    )


def is_lid(row: str) -> bool:
    """Whether it could be the top or the bottom of an outer wall."""
    return len(row) > 2 and row[0].upper() not in OPENS and row.count(row[0]) >= 0.75 * len(row)


def worth_reading(tables: Sequence[Sequence[str]]) -> list[int]:
    """Those of 3x3 or more that are not all one symbol, or else the first of the largest."""
    shapes = [(len(rows), max(map(len, rows)), len(set("".join(rows)))) for rows in tables]
    boards = [n for n, (rows, cols, kinds) in enumerate(shapes) if min(rows, cols, kinds + 1) > 2]
    return boards or sorted(range(len(shapes)), key=lambda n: -shapes[n][0] * shapes[n][1])[:1]


class Rows:
    def __init__(self, lines: list[str], split: Callable[[str], str]) -> None:
        self.lines, self.cells = lines, list(map(cache(split), lines))
        heads = zip(lines[:SAMPLE], map(str.strip, self.cells), strict=False)
        drawn = [(cells, len(numbers_in(line))) for line, cells in heads if is_drawn(line, cells)]
        rows = [cells for cells, n in drawn if cells and n != 2] or [cells for cells, _ in drawn]
        widths = Counter(map(len, rows))
        self.width = max(widths, key=lambda width: width * widths[width] ** 2, default=0)
        # A line of one symbol, unless it is as wide as the board, is a rule under a title.
        rows = [row[:SAMPLE] for row in rows if len(row) in (1, 2, self.width) or len(set(row)) > 1]
        counts = Counter(re.sub("[S$]", "", "".join(rows))).most_common(2)
        ground = "".join(symbol for symbol, n in counts if n > 1 or symbol.upper() not in MARKS)
        # Where the board shows no open symbol, its open cells are spaces.
        self.spaces_open = " " in ground or (len(ground) < 2 and ground.upper() not in OPENS)
        self.ground = "".join(dict.fromkeys(ground + " " * self.spaces_open))
        self.kinds = bytes(map(cache(self._kind), lines, self.cells))

    def boards(self) -> list[range]:
        """Each is a span of lines, which may hold blank ones."""
        spans: list[range] = []
        for run in re.finditer(b"r+", self.kinds):
            span = range(run.start() + self._is_underline(run.start()), run.end())
            if spans and span and not self._are_apart(spans[-1], span):
                span = range(spans.pop().start, span.stop)
            spans += [span] if span else []
        tables = [[self.cells[at].strip() for at in span[:SAMPLE]] for span in spans[:MOST_BOARDS]]
        return [spans[n] for n in worth_reading(tables)]

    def _kind(self, line: str, cells: str) -> int:
        cells, width = cells.strip(), self.width
        others = cells.translate(dict.fromkeys(map(ord, self.ground)))
        size, ground = len(cells), len(cells) - len(others)
        is_numbers = bool(numbers_in(line))
        if is_numbers and (size <= min(4, width - 2) or (" " in others and cells == line.strip())):
            return ROW if self._has_a_row(line) else NOTE
        if not cells or 2 * ground > size or self._has_a_row(line):
            return ROW if cells else BLANK
        is_drawing = is_drawn(line, cells) and (size > 3 or not is_numbers)
        if size == width and (is_drawing or (ground and " " not in line.strip())):
            return ROW
        is_marked = len(others.strip()) <= 2 and set(others.strip().upper()) <= MARKS
        return ROW if is_marked and not is_numbers and (ground or self.spaces_open) else NOTE

    def _has_a_row(self, line: str) -> bool:
        """With a remark beside it, or with its separators gone astray."""
        row = f"[{re.escape(self.ground)}S$]{{{self.width}}}"
        bare = line.strip() if self.spaces_open else re.sub(r'[\s,;"]', "", line)
        return self.width > 3 and bool(
            re.match(row, bare) or re.fullmatch(row, bare[-self.width :])
        )

    def _is_underline(self, at: int) -> bool:
        title, rule = self.lines[at - 1].strip(), self.lines[at].strip()
        if not (at and self.kinds[at - 1] == NOTE and len(set(rule)) == 1):
            return False
        fits = len(rule) != self.width and (abs(len(rule) - len(title)) <= 2 or rule == title[0])
        return fits or rule[0] in set("=-_~") - set(self.ground)

    def _are_apart(self, upper: range, lower: range) -> bool:
        """Whether two runs of rows are two boards: by their walls, a header, or the same marks."""
        one, other = ("".join(self.cells[at] for at in span[:20]) for span in (upper, lower))
        last, first = self.cells[upper[-1]].strip(), self.cells[lower[0]].strip()
        are_walled = max(len(upper), len(lower)) > 2 and is_lid(last) and is_lid(first)
        header = numbers_in(" ".join(self.lines[max(0, upper.start - 2) : upper.start]))
        are_twins = len(upper) == len(lower) > 1 and {*one} & {*other} - {*self.ground, " "}
        if are_walled or are_twins or len(upper) in header:
            return True
        gap, are_alike = self.kinds[upper.stop : lower.start], abs(len(last) - len(first)) <= 1
        is_slip = set(gap) == {NOTE} and not numbers_in(self.lines[upper.stop])
        if is_slip and are_alike and len(upper) + len(lower) > 2:
            raise MazeError("this line is not a row, but has rows on both sides", upper.stop + 1)
        return NOTE in gap or not (are_alike or self.spaces_open)
