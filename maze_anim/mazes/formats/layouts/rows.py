"""Which lines are rows, and which runs of rows are boards.

The width is the commonest length of a drawn line, and the ground its two commonest symbols.
A row is mostly ground, or is as wide as the board and has no word. Other lines are notes.
With --walls, a line between two rows is a row too, unless it parts two boards.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from maze_anim.mazes.formats.meaning.notes import numbers_in
from maze_anim.mazes.formats.meaning.symbols import MARKS, OPENS
from maze_anim.system.errors import MazeError

SAMPLE = 120  # this many lines, and cells of each, tell what a board is made of
MOST_BOARDS = 1000
WORD = re.compile(r"[^\W\d_]{3}|[^\W\d_\x00-\x7f]{2}")
BLANK, NOTE, ROW = b" nr"


def is_drawn(line: str, cells: str) -> bool:
    """Not prose: the line has no word, or its cells are mostly two symbols."""
    commonest = Counter(cells := cells.strip()[:SAMPLE]).most_common(2)
    is_ground = 2 * sum(n for _, n in commonest if n > 1) > len(cells)
    return is_ground or not WORD.search(line, 0, 4 * SAMPLE)


def is_lid(row: str) -> bool:
    """Whether it could be the top or the bottom of an outer wall, which is three quarters wall."""
    return len(row) > 2 and row[0].upper() not in OPENS and 4 * row.count(row[0]) >= 3 * len(row)


def worth_reading(tables: Sequence[Sequence[str]]) -> list[int]:
    """Those of 3x3 or more that are not all one symbol, or else the first of the largest."""
    shapes = [(len(rows), max(map(len, rows)), len(set("".join(rows)))) for rows in tables]
    boards = [n for n, (rows, cols, kinds) in enumerate(shapes) if min(rows, cols, kinds + 1) > 2]
    return boards or sorted(range(len(shapes)), key=lambda n: -shapes[n][0] * shapes[n][1])[:1]


class Rows:
    def __init__(self, lines: list[str], split: Callable[[str], str], walls: str | None) -> None:
        self.walls = walls
        self.lines, self.cells = lines, list(map(cache(split), lines))
        heads = zip(lines[:SAMPLE], map(str.strip, self.cells), strict=False)
        drawn = [(cells, len(numbers_in(line))) for line, cells in heads if is_drawn(line, cells)]
        rows = [cells for cells, n in drawn if cells and n != 2] or [cells for cells, _ in drawn]
        widths = Counter(map(len, rows))
        self.width = max(widths, key=lambda width: (widths[width] * (width > 1), width), default=0)
        # A line of one symbol, unless it is as wide as the board, may be a rule under a title.
        rows = [row[:SAMPLE] for row in rows if len(row) in (2, self.width) or len(set(row)) > 1]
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
        return [self._as_its_header_says(spans[n]) for n in worth_reading(tables)]

    def left_out(self, boards: Sequence[range]) -> int:
        """The first line, from 1, that is made of ground and is no header, yet is in no board."""
        before = [at for at in range(boards[0].start)[-SAMPLE:] if not numbers_in(self.lines[at])]
        for at in *before, *range(boards[-1].stop, len(self.lines))[:SAMPLE]:
            cells = self.cells[at].strip()
            if cells[1:] and not cells.strip(self.ground + "S$") and not self._is_underline(at):
                return at + 1
        return 0

    def _kind(self, line: str, cells: str) -> int:
        others = (cells := cells.strip()).translate(dict.fromkeys(map(ord, self.ground)))
        if not cells or self._holds_a_row(line):
            return ROW if cells else BLANK
        if numbers_in(line) and (others or not self.spaces_open):  # a size, or the ends
            is_short = len(cells) < max(2, self.width) and len(cells) <= max(2, 2 * len(others))
            return NOTE if is_short or (cells == line.strip() and not cells.isalnum()) else ROW
        is_drawing = is_drawn(line, cells) or (others != cells and " " not in line.strip())
        is_marks = {*others.upper()} <= MARKS | {" ", "."} and not WORD.search(line)
        is_row = 2 * len(others) < len(cells) or (len(cells) == self.width and is_drawing)
        return ROW if is_row or (is_marks and (self.spaces_open or others != cells)) else NOTE

    def _holds_a_row(self, line: str) -> bool:
        """With a remark beside it, or its separators astray. Three cells could be mere chance."""
        row = re.compile(f"[{re.escape(self.ground)}S$]{{{self.width}}}")
        bare = line.strip() if self.spaces_open else line.translate(dict.fromkeys(b' \t,;"'))
        return self.width > 3 and bool(row.match(bare) or row.match(bare[-self.width :]))

    def _is_underline(self, at: int) -> bool:
        """One symbol below a title: as long as the title, its comment sign, or new to the board."""
        title, rule = self.lines[at - 1].strip(), self.lines[at].strip()
        fits = len(rule) != self.width and (len(rule) == len(title) or rule == title[:1])
        is_a_rule = len(set(rule)) == 1 and (fits or rule[0] in set("=-_~") - set(self.ground))
        return bool(at) and self.kinds[at - 1] == NOTE and is_a_rule

    def _header(self, span: range) -> list[int]:
        above = (self.lines[at] for at in range(span.start)[-2:] if self.kinds[at] == NOTE)
        return [number for line in above for number in numbers_in(line)]

    def _as_its_header_says(self, span: range) -> range:
        """Numbers that are not all ground, above or below, are no rows if the size then fits."""
        for rest in span[1:], span[2:], span[:-1], span[:-2]:
            cut = ({*span[:2], *span[-2:]} - {*rest[:2], *rest[-2:]}) if rest else ()
            odd = (numbers_in(self.lines[n]) and self.cells[n].strip(self.ground) for n in cut)
            if all(odd) and sorted(self._header(span)) == sorted((len(rest), self.width)):
                return rest
        return span

    def _are_apart(self, upper: range, lower: range) -> bool:
        """Whether two runs of rows are two boards: by their walls, a header, or the same marks."""
        if self.walls is not None and self._are_one_board(upper, lower, self.walls):
            return False
        one, other = ("".join(self.cells[at] for at in span[:SAMPLE]) for span in (upper, lower))
        last, first = self.cells[upper[-1]].strip(), self.cells[lower[0]].strip()
        are_walled = max(len(upper), len(lower)) > 2 and is_lid(last) and is_lid(first)
        are_twins = len(upper) == len(lower) > 1 and {*one} & {*other} - {*self.ground, " "}
        if are_walled or are_twins or any(len(s) in self._header(s) for s in (upper, lower)):
            return True
        gap, are_alike = self.kinds[upper.stop : lower.start], len(last) == len(first)
        if set(gap) == {NOTE} and are_alike and (len(upper) + len(lower) > 2 or not is_lid(last)):
            if self.walls is not None:
                return False
            raise MazeError("this line is not a row, but has rows on both sides", upper.stop + 1)
        return NOTE in gap or not (are_alike or self.spaces_open)

    def _are_one_board(self, upper: range, lower: range, walls: str) -> bool:
        """Return whether the lines between two runs of rows are rows too.

        They are, whatever they spell, unless the file shows a whole board on each side of them.
        """
        between = range(upper.stop, lower.start)
        above = self.cells[upper[-1]]
        below = self.cells[lower[0]]
        if all(self._fits(at, above) and self._is_walled(at, walls) for at in between):
            return True
        upper_marks = self._marks_in(upper, walls)
        lower_marks = self._marks_in(lower, walls)
        have_own_ends = len(upper_marks & lower_marks) >= 2
        has_own_size = len(lower) > 1 and len(lower) in self._header(lower)
        if have_own_ends or has_own_size:
            return False
        if all(self._fits(at, above) for at in between):
            return True

        # A line of another width is a row that lost its last spaces, a slip, or a heading.
        gap = self.kinds[upper.stop : lower.start]
        if BLANK in gap and (NOTE in gap or not self.spaces_open):
            return False
        lids = [row.strip() for row in (above, below) if is_lid(row.strip())]
        may_be_ragged = self.spaces_open and not lids
        if self._widest(upper) != self._widest(lower) and not may_be_ragged:
            return False
        if len(lids) < 2:
            return True
        doors = [len(set(lid)) > 1 for lid in lids]
        if min(len(upper), len(lower)) < 3:  # too few rows for a board with a wall of its own
            is_the_whole_file = self.kinds.count(ROW) == len(upper) + len(lower) == 2
            return any(doors) or is_the_whole_file
        # Two outer walls face each other, unless both have a door and the ends are shared out.
        return all(doors) and upper_marks != lower_marks and upper_marks.isdisjoint(lower_marks)

    def _fits(self, at: int, row: str) -> bool:
        """Return whether that line is as wide as the row, with or without its last spaces."""
        line = self.lines[at]
        cells = self.cells[at]
        is_a_cell_each = cells == line.rstrip()
        return len(cells) == len(row) or (is_a_cell_each and len(line) == len(row))

    def _is_walled(self, at: int, walls: str) -> bool:
        """Return whether that line has a wall at each end."""
        cells = self.cells[at].strip()
        return bool(cells) and cells[0] in walls and cells[-1] in walls

    def _widest(self, span: range) -> int:
        return max(len(self.cells[at]) for at in span[:SAMPLE])

    def _marks_in(self, span: range, walls: str) -> set[str]:
        """Return the symbols that could mark an end, since each stands only once in these rows."""
        counts = Counter("".join(self.cells[at] for at in span[:SAMPLE] if self.kinds[at] == ROW))
        return {symbol for symbol, n in counts.items() if n == 1} - {*self.ground, *walls, " "}
