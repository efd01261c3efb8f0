"""What a drawn board looks like, whether its rows are lines of a file or parts of an array."""

import re
from collections import Counter
from collections.abc import Sequence

from maze_anim.mazes.formats.grid import Grid
from maze_anim.mazes.formats.meaning.symbols import OPENS
from maze_anim.mazes.maze import OUTER_WALL_SHARE, SMALLEST_WALLED_SIDE
from maze_anim.system.errors import MazeError

SAMPLE = 120  # this many lines, and cells of each, tell what a board is made of
SAMPLE_CHARACTERS = 4 * SAMPLE  # room for those cells, and their separators
MOST_BOARDS = 1000  # that are looked at in one file
WORD = re.compile(r"[^\W\d_]{3}|[^\W\d_\x00-\x7f]{2}")  # three letters, or two outside ASCII


def is_drawn(line: str, cells: str) -> bool:
    """Returns whether the cells are mostly two symbols, or the line has no word."""
    sample = cells.strip()[:SAMPLE]
    commonest = Counter(sample).most_common(2)
    ground_cells = sum(times for _, times in commonest if times > 1)
    return ground_cells > len(sample) / 2 or not WORD.search(line, 0, SAMPLE_CHARACTERS)


def is_wall_row(row: str) -> bool:
    """Returns whether the row could be the top or the bottom of an outer wall."""
    if len(row) < SMALLEST_WALLED_SIDE:
        return False
    corner = row[0]
    return corner.upper() not in OPENS and row.count(corner) >= OUTER_WALL_SHARE * len(row)


def worth_reading(tables: Sequence[Sequence[str]]) -> list[int]:
    """Returns the indexes of the tables that look like boards, or else that of the largest."""
    boards = [index for index, rows in enumerate(tables) if _looks_like_a_board(rows)]
    if boards or not tables:
        return boards
    areas = [len(rows) * max(map(len, rows)) for rows in tables]
    return [areas.index(max(areas))]


def _looks_like_a_board(rows: Sequence[str]) -> bool:
    shortest_side = min(len(rows), max(map(len, rows)))
    symbols = set("".join(rows))
    return shortest_side >= SMALLEST_WALLED_SIDE and len(symbols) > 1


def grid_of(rows: list[str], numbers: Sequence[int], spaces_are_open: bool) -> Grid:
    """Returns the grid. Where spaces are open cells, a short row has lost some, and is filled."""
    if spaces_are_open:
        if _has_a_space_after_each_cell(rows):
            rows = [row[::2] for row in rows]
        _refuse_rows_past_the_wall(rows, numbers)
    return Grid.of(rows, numbers, fill=spaces_are_open)


def _has_a_space_after_each_cell(rows: list[str]) -> bool:
    is_top_spaced = len(rows[0].split()) >= SMALLEST_WALLED_SIDE
    return is_top_spaced and not any(row[1::2].strip() for row in rows)


def _refuse_rows_past_the_wall(rows: list[str], numbers: Sequence[int]) -> None:
    """Makes sure that a lost line break does not make the whole board wider."""
    widths = Counter(map(len, rows))
    usual = max(widths, key=lambda width: widths[width])
    if not any(is_wall_row(row) and len(row) == usual for row in (rows[0], rows[-1])):
        return
    for row, number in zip(rows, numbers, strict=True):
        if len(row) > usual:
            cause = f"this row has {len(row)} cells, but the outer wall has {usual}"
            raise MazeError(f"{cause}; restore a lost line break, or shorten it", number)
