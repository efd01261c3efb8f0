"""Tells which runs of rows are one board, and which are two. A *span* is a range of lines.

With --walls, a line between two rows is a row too, unless it parts two boards.
"""

import re
from collections import Counter
from collections.abc import Sequence

from maze_anim.mazes.formats.meaning.notes import numbers_in
from maze_anim.mazes.maze import SMALLEST_WALLED_SIDE
from maze_anim.system.errors import MazeError

from .drawing import MOST_BOARDS, SAMPLE, is_wall_row, worth_reading
from .rows import BLANK, NOTE, ROW, Rows

RUN_OF_ROWS = bytes([ROW]) + b"+"
UNDERLINES = "=-_~"
HEADER_LINES = 2  # a size may have its rows on one line, and its columns on the next


def board_spans(page: Rows) -> list[range]:
    """Returns the lines of each board. There may be blank ones among them."""
    spans: list[range] = []
    for run in re.finditer(RUN_OF_ROWS, page.kinds):
        span = range(run.start(), run.end())
        if _is_underline(page, span.start):
            span = span[1:]
        if not span:
            continue
        if spans and not _are_apart(page, spans[-1], span):
            upper = spans.pop()
            span = range(upper.start, span.stop)
        spans.append(span)
    tables = [[page.cells[at].strip() for at in span[:SAMPLE]] for span in spans[:MOST_BOARDS]]
    return [_cut_to_stated_size(page, spans[index]) for index in worth_reading(tables)]


def line_left_out(page: Rows, boards: Sequence[range]) -> int:
    """Returns the first line, from 1, that is made of ground but is in no board, or 0."""
    if not boards:
        return 0
    above = [at for at in range(boards[0].start)[-SAMPLE:] if not numbers_in(page.lines[at])]
    below = range(boards[-1].stop, len(page.lines))[:SAMPLE]
    for at in (*above, *below):
        cells = page.cells[at].strip()
        is_like_a_row = len(cells) > 1 and not cells.strip(page.ground + "S$")
        if is_like_a_row and not _is_underline(page, at):
            return at + 1
    return 0


def _is_underline(page: Rows, at: int) -> bool:
    """Returns whether the line is one symbol, repeated below a title."""
    if at == 0 or page.kinds[at - 1] != NOTE:
        return False
    title = page.lines[at - 1].strip()
    line = page.lines[at].strip()
    if len(set(line)) != 1:
        return False
    symbol = line[0]
    if symbol in UNDERLINES and symbol not in page.ground:
        return True
    is_comment_sign = len(line) == 1 and title.startswith(symbol)
    return len(line) != page.width and (len(line) == len(title) or is_comment_sign)


def _header(page: Rows, span: range) -> list[int]:
    """Returns the numbers just above the span."""
    numbers = []
    for at in range(span.start)[-HEADER_LINES:]:
        if page.kinds[at] == NOTE:
            numbers += numbers_in(page.lines[at])
    return numbers


def _cut_to_stated_size(page: Rows, span: range) -> range:
    """Returns the span without a line or two of numbers at one end, if the size then fits."""
    stated_size = sorted(_header(page, span))
    for rest in (span[1:], span[2:], span[:-1], span[:-2]):
        if not rest or stated_size != sorted((len(rest), page.width)):
            continue
        cut_off = [at for at in span if at not in rest]
        if all(_is_other_numbers(page, at) for at in cut_off):
            return rest
    return span


def _is_other_numbers(page: Rows, at: int) -> bool:
    """Returns whether the line is a few numbers that are not all ground."""
    return bool(numbers_in(page.lines[at]) and page.cells[at].strip(page.ground))


def _are_apart(page: Rows, upper: range, lower: range) -> bool:
    """Returns whether two runs of rows are two boards."""
    if page.walls is not None and _are_one_board(page, upper, lower, page.walls):
        return False
    above = page.cells[upper[-1]].strip()
    below = page.cells[lower[0]].strip()
    is_tall_enough = max(len(upper), len(lower)) >= SMALLEST_WALLED_SIDE
    if is_tall_enough and is_wall_row(above) and is_wall_row(below):
        return True
    if _are_twins(page, upper, lower):
        return True
    if len(upper) in _header(page, upper) or len(lower) in _header(page, lower):
        return True

    gap = page.kinds[upper.stop : lower.start]
    are_equally_wide = len(above) == len(below)
    is_title_between_rules = len(upper) == len(lower) == 1 and is_wall_row(above)
    if set(gap) == {NOTE} and are_equally_wide and not is_title_between_rules:
        if page.walls is not None:
            return False
        raise MazeError("this line is not a row, but has rows on both sides", upper.stop + 1)
    if NOTE in gap:
        return True
    return not are_equally_wide and not page.spaces_are_open


def _are_twins(page: Rows, upper: range, lower: range) -> bool:
    """Returns whether the two runs are equally tall, and have a mark in common."""
    if len(upper) != len(lower) or len(upper) == 1:
        return False
    shared = _symbols_in(page, upper) & _symbols_in(page, lower)
    return bool(shared - set(page.ground + " "))


def _symbols_in(page: Rows, span: range) -> set[str]:
    return set("".join(page.cells[at] for at in span[:SAMPLE]))


def _are_one_board(page: Rows, upper: range, lower: range, walls: str) -> bool:
    """Returns whether the lines between two runs of rows are rows too.

    They are, whatever they spell, unless the file shows a whole board on each side of them.
    """
    between = range(upper.stop, lower.start)
    above = page.cells[upper[-1]]
    below = page.cells[lower[0]]
    all_fit = all(_is_as_wide_as(page, at, above) for at in between)
    if all_fit and all(_has_wall_at_each_end(page.cells[at], walls) for at in between):
        return True
    upper_marks = _marks_in(page, upper, walls)
    lower_marks = _marks_in(page, lower, walls)
    have_own_ends = len(upper_marks & lower_marks) >= 2
    has_own_size = len(lower) > 1 and len(lower) in _header(page, lower)
    if have_own_ends or has_own_size:
        return False
    if all_fit:
        return True

    # A line of another width is a row that lost its last spaces, a slip, or a heading.
    gap = page.kinds[upper.stop : lower.start]
    if BLANK in gap and (NOTE in gap or not page.spaces_are_open):
        return False
    wall_rows = [row.strip() for row in (above, below) if is_wall_row(row.strip())]
    may_be_ragged = page.spaces_are_open and not wall_rows
    if _widest(page, upper) != _widest(page, lower) and not may_be_ragged:
        return False
    if len(wall_rows) < 2:
        return True
    have_doors = [len(set(row)) > 1 for row in wall_rows]
    if min(len(upper), len(lower)) < SMALLEST_WALLED_SIDE:
        is_the_whole_file = page.kinds.count(ROW) == len(upper) + len(lower) == 2
        return any(have_doors) or is_the_whole_file
    # Two outer walls face each other, unless both have a door and the ends are shared out.
    return all(have_doors) and upper_marks != lower_marks and upper_marks.isdisjoint(lower_marks)


def _is_as_wide_as(page: Rows, at: int, row: str) -> bool:
    """Returns whether that line is as wide as the row, with or without its last spaces."""
    line = page.lines[at]
    cells = page.cells[at]
    is_a_cell_each = cells == line.rstrip()
    return len(cells) == len(row) or (is_a_cell_each and len(line) == len(row))


def _has_wall_at_each_end(cells: str, walls: str) -> bool:
    cells = cells.strip()
    return bool(cells) and cells[0] in walls and cells[-1] in walls


def _widest(page: Rows, span: range) -> int:
    return max(len(page.cells[at]) for at in span[:SAMPLE])


def _marks_in(page: Rows, span: range, walls: str) -> set[str]:
    """Returns the symbols that could mark an end, since each stands only once in these rows."""
    counts = Counter("".join(page.cells[at] for at in span[:SAMPLE] if page.kinds[at] == ROW))
    lone_symbols = {symbol for symbol, times in counts.items() if times == 1}
    return lone_symbols - set(page.ground + walls + " ")
