"""Tells a board's rows from the titles, headers and notes round them."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from textwrap import dedent

from ..errors import MazeError
from .grid import CROWDED, Grid
from .header import numbers_in
from .symbols import KNOWN, MARKS, OPENS, RARE, WALLS, first_in, fold

SAMPLE = 400  # this many lines, and cells of each, tell what a board is made of
SEPARATORS = re.compile(r'[\s,;"]')
LETTERS = re.compile(r"[^\W\d_]{2,}")

Split = Callable[[str], str]  # a line to its cells, a character each


def has_words(line: str) -> bool:
    """True of `Week 3` and `Start`, but not of `XXSOX` or `#eee$#`."""
    for run in set(LETTERS.findall(line[:SAMPLE])):
        letters = set(fold(run))
        if len(letters) > 1 and not letters <= KNOWN:
            return True
        if len(letters) >= (3 if run.istitle() or run.islower() else 5):
            return True
    return False


def resembles_row(cells: str, ground: str, width: int, line: str | None = None) -> bool:
    """Whether a line is a row, perhaps mistyped, of a board with these wall and open symbols."""
    size, cells = len(cells.rstrip()), fold(cells[:SAMPLE])
    solid = cells.replace(" ", "")
    share = sum(map(solid.count, set(ground)))
    if 2 * share > len(solid):  # #..?..#
        return True
    has_remark = width > 3 and cells[width : width + 1] in (" ", CROWDED)
    if has_remark and _is_clean(cells[:width], ground):  # S.... start here
        return True
    if width > 4 and any(symbol * (width - 1) in cells for symbol in ground.replace(" ", "")):
        return True  # an outer wall, with words typed into it
    if not solid or has_words(cells if line is None else line):
        return False
    is_word = not share and LETTERS.search(solid)  # MAP 1
    is_rule = set(solid) <= set("=-_~")
    if size == width and not (is_word or is_rule):
        return True
    spaces_open = " " in ground
    if spaces_open and 2 * (share + cells.count(" ")) >= len(cells):  # G   G   G
        return True
    return (share > 0 or spaces_open or size == width) and _is_clean(cells, ground)  # S0


def _is_clean(cells: str, ground: str) -> bool:
    """Only ground, and a mark or two."""
    others = [cell for cell in cells if cell not in ground]
    return len(others) <= 2 and set(others) <= MARKS and bool(cells.strip())


def mostly_wall(cells: str, wall: str) -> bool:
    return bool(wall and cells) and 4 * fold(cells).count(wall) >= 3 * len(cells)


class Page:
    """A file's lines, as one layout splits them."""

    def __init__(self, lines: list[str], split: Split, walls: str) -> None:
        self.lines = lines
        self.cells = list(map(cache(split), lines))
        drawn = [
            cells
            for line, cells in zip(lines[:SAMPLE], self.cells, strict=False)
            if cells.strip() and CROWDED not in cells and not has_words(line)
        ]
        # A size header is not a sample of the board, unless the board is digits too.
        sample = [cells for cells in drawn if not numbers_in(cells)]
        if 2 * len(sample) < len(drawn):
            sample = [cells for cells in drawn if len(numbers_in(cells)) != 2] or drawn
        self.width = _commonest_width([cells.rstrip() for cells in sample])
        flush = dedent("\n".join(cells[:SAMPLE].rstrip() for cells in sample))
        self.ground = _ground(fold(flush).split("\n")) + fold(walls)
        self.wall = fold(walls[:1]) or first_in(WALLS, self.ground)
        self.spaces_open = " " in self.ground or not first_in(OPENS, self.ground)
        if self.spaces_open:
            self.ground += " "

    def find_board(self) -> Grid:
        """The rows of the first board, with any blank lines between them."""
        blocks = self._blocks()
        if not blocks:
            raise MazeError("no maze here: expected rows such as #S..$#, with no words beside them")
        sizes = [sum(len(self.cells[at]) for at in block) for block in blocks]
        board = next(
            block
            for block, size in zip(blocks, sizes, strict=True)
            if size == max(sizes) or (len(block) > 1 and 3 * size >= max(sizes))
        )
        others = [block for block in blocks if block is not board]
        for other in others:
            self._refuse_interruption(*sorted((board, other)))

        board = board[self._header_lines(board) :]
        first, last = board[0], self._last_by_header(board)
        grid = Grid(self.cells[first : last + 1], range(first + 1, last + 2))
        for block in sorted((board, *others)):
            ignored = [
                at for at in block if not first <= at <= last and not numbers_in(self.lines[at])
            ]
            if len(ignored) > 1 or any(
                abs(len(self.cells[at]) - self.width) <= 2 for at in ignored
            ):
                grid.remarks = (f"what look like more rows, from line {ignored[0] + 1}, ignored",)
                break
        return grid

    def _is_row(self, line: str, cells: str) -> bool:
        if not first_in("01", self.ground) and numbers_in(line):
            return False
        is_wordy = has_words(line)
        # A row with a separator or a quote astray is still a row.
        is_garbled = CROWDED in cells and (not is_wordy or fold(cells).count(self.wall or "#") > 2)
        if is_garbled and resembles_row(SEPARATORS.sub("", line), self.ground, 0):
            return True
        if cells[0] == CROWDED and is_wordy and (len(cells) != self.width or ":" in line):
            return False  # such as `Start: 1 0`
        row = cells if self.spaces_open else cells.strip()
        return resembles_row(row, self.ground, self.width, line)

    def _blocks(self) -> list[list[int]]:
        """The line numbers of each run of rows."""
        is_row = cache(self._is_row)
        blocks: list[list[int]] = []
        previous = None
        for at, cells in enumerate(self.cells):
            if not cells.strip():
                continue
            if not is_row(self.lines[at], cells) or (previous is None and self._underlines(at)):
                previous = None
                continue
            if previous is None or (at > previous + 1 and self._unrelated(previous, at)):
                blocks.append([])
            blocks[-1].append(at)
            previous = at
        return blocks

    def _underlines(self, at: int) -> bool:
        title, rule = self.lines[at - 1].strip(), self.lines[at].strip()
        if not (at and has_words(title) and len(set(rule)) == 1 and len(rule) != self.width):
            return False
        stands_apart = at + 1 < len(self.lines) and not self.lines[at + 1].strip()
        fits = abs(len(rule) - len(title)) <= 2 and (rule[0] in "-_" or stands_apart)
        return fits or rule == title[0]  # the empty last line of a comment

    def _unrelated(self, above: int, below: int) -> bool:
        """Whether a blank line parts these two for good."""
        if self.spaces_open:
            return has_words(self.lines[above]) or has_words(self.lines[below])
        return abs(len(self.cells[above]) - len(self.cells[below])) > 2

    def _refuse_interruption(self, upper: list[int], lower: list[int]) -> None:
        between = range(upper[-1] + 1, lower[0])
        same_width = all(abs(len(self.cells[at]) - self.width) <= 1 for at in (upper[-1], lower[0]))
        if same_width and len(between) <= 3 and all(self.cells[at].strip() for at in between):
            raise MazeError(
                "this line is not a row, but has rows above and below it; correct it or remove it",
                between[0] + 1,
            )

    def _numbers_above(self, board: list[int]) -> list[int]:
        return [number for line in self.lines[: board[0]] for number in numbers_in(line)]

    def _header_lines(self, board: list[int]) -> int:
        """How many of the first rows are really a header, such as `10 10` above 0s and 1s."""
        numbers = self._numbers_above(board)
        taken = 0
        for at in board[:-1]:
            found, cells = numbers_in(self.lines[at]), self.cells[at].strip()
            # It is as wide as a row, but the size leaves no room for it.
            is_extra = sorted((numbers + found)[:2]) == sorted((self.width, len(board) - taken - 1))
            is_row = len(cells) == self.width and CROWDED not in cells
            is_row &= self.spaces_open or " " not in cells
            if not found or (is_row and not (is_extra and max(found) > 1)):
                break
            numbers, taken = numbers + found, taken + 1
        return taken if self.width in numbers else 0

    def _last_by_header(self, board: list[int]) -> int:
        """With a size header, the board ends at a blank line after that many rows."""
        size = self._numbers_above(board)[:2]
        if len(size) == 2 and self.width in size:
            size.remove(self.width)
        for rows in size:
            last = board[0] + rows - 1
            if board[0] <= last < board[-1] and not self.cells[last + 1].strip():
                return last
        return board[-1]


def close_gaps(grid: Grid, wall: str) -> None:
    """Drop the blank lines of a board on which they cannot be open rows."""
    kept = [row for row, cells in enumerate(grid.rows) if cells.strip()]
    gaps = [(above, below) for above, below in pairwise(kept) if below > above + 1]
    if not gaps:
        return
    if len(gaps) < len(kept) - 1:  # not simply double-spaced
        for above, below in gaps:
            if above >= 2 and all(mostly_wall(grid.rows[row], wall) for row in (above, below)):
                cause = "a second board seems to begin here; keep one maze in a file"
                raise MazeError(cause, grid.lines[below])
        grid.remarks += (f"blank line {grid.lines[gaps[0][0] + 1]} skipped",)
    grid.rows, grid.lines = [grid.rows[row] for row in kept], [grid.lines[row] for row in kept]


def _commonest_width(rows: list[str]) -> int:
    widths: Counter[int] = Counter()
    for row in rows:
        widths[len(row)] += len(row)
    return max(widths, key=widths.__getitem__, default=0)


def _ground(rows: list[str]) -> str:
    """The wall and open symbols, and any other that fills a tenth of the rows."""
    # A line of one symbol may be a rule under a title, so it only fills in what is missing.
    mixed = Counter("".join(row for row in rows if len(set(row)) > 1))
    board, total = Counter("".join(rows)), mixed.total()
    anywhere = [s for s in board if s in WALLS or s not in MARKS or board[s] > 1]  # no lone E
    ground = {symbol for symbol, n in mixed.items() if 10 * n >= total and n > 1} - {"S", "$"}
    for role in WALLS, OPENS:
        sure = [symbol for symbol, n in mixed.items() if symbol not in MARKS or n > RARE]
        ground.add(first_in(role, sure) or first_in(role, anywhere))
    return "".join(ground)
