"""Finds the Sudokus in a text.

A grid is 81 or 16 cells that stand together, in one row or in a square of rows. What stands
between grids is skipped, but only if it cannot be a grid with a mistake in it: to skip one would
give every later grid the wrong number.
"""

from itertools import groupby, pairwise
from typing import NamedTuple

from maze_anim.algorithms.puzzles.sudoku import Sudoku, make_grid
from maze_anim.mazes.moves import cell_name
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import count

from .grid_rows import (
    EMPTY,
    GIVEN,
    LARGE_SIZE,
    LETTER,
    NOT_A_CELL,
    SIZES,
    SMALL_SIZE,
    GridRow,
    RowKind,
    cells_in,
    read_rows,
    with_spaces_as_cells,
)

LARGE = LARGE_SIZE**2
SMALL = SMALL_SIZE**2
CELL_COUNTS = (LARGE, SMALL)
FEWEST_GIVENS = 17  # of a 9x9 Sudoku with one solution
# A name has fewer cells in a row than this. A date must pass, and half of a 9x9 grid must not.
TOO_MANY_FOR_A_NAME = {LARGE: 40, SMALL: 12}

ABOUT_EMPTY = "0 or . is an empty cell"
NO_GRID = "there is no grid: write 81 or 16 cells, with 0 or . for an empty one"
ABOUT_SPACES = "it is not clear which spaces are cells, so write 0 or . for an empty one"


class Written(NamedTuple):
    """A grid as the text has it."""

    line: int
    cells: str


class Picked(NamedTuple):
    """One of the Sudokus of a text."""

    grid: Sudoku
    boards: int  # how many the text holds


def read_sudoku(text: str, board: int = 1) -> Picked:
    """Returns one Sudoku of the text. They are counted from 1."""
    rows = read_rows(text)
    grids = _only_grid(rows)
    if not grids:
        rows = with_spaces_as_cells(rows)
        grids = _without_solutions(_all_grids(rows))
    if not 1 <= board <= len(grids):
        raise MazeError(f"there is no board {board}: it holds {count(len(grids), 'board')}")
    line, cells = grids[board - 1]
    grid = make_grid([int(cell) for cell in cells])
    _refuse_wrong_givens(grid, line if len(grids) > 1 else 0)
    return Picked(grid, len(grids))


def _only_grid(rows: list[GridRow]) -> list[Written]:
    """Returns the grid, if the text has cells for just one. Then its rows may have any shape."""
    filled = [row for row in rows if row.cells]
    if any(row.kind is RowKind.GRID and _has_remarks(row) for row in filled):
        return []
    if len(filled) > 1 and _could_be_a_title(filled[0], filled[1]):
        filled = filled[1:]
    lengths = {len(row.cells) for row in filled}
    cells = "".join(row.cells for row in filled)
    if len(lengths) == 1 and len(cells) in CELL_COUNTS:
        return [Written(filled[0].line, cells)]
    return []


def _has_remarks(row: GridRow) -> bool:
    return bool(LETTER.search(row.text)) or cells_in(row.text) != row.cells


def _could_be_a_title(row: GridRow, next_row: GridRow) -> bool:
    """Returns True for a title in figures, such as a date or the size."""
    length = len(row.cells)
    is_short = length < TOO_MANY_FOR_A_NAME[LARGE]
    return is_short and row.kind is RowKind.CELLS and length != len(next_row.cells)


def _all_grids(rows: list[GridRow]) -> list[Written]:
    _refuse_two_to_a_line(rows)
    grids: list[Written] = []
    skipped = []
    for run in _runs(rows):
        filled = [row for row in run if row.cells]
        if not filled:
            skipped.extend(run)
        elif _is_a_whole_grid(filled[0]):
            grids.extend(Written(row.line, row.cells) for row in filled)
        elif len(filled) == 1:
            skipped.extend(run)  # a name in figures, such as a number or a date
        else:
            grids.extend(_squares(run, rows))

    if not grids:
        raise _why_no_grid(rows)
    _refuse_to_skip_a_grid(skipped, smallest=min(len(grid.cells) for grid in grids))
    _refuse_lone_solutions(rows)
    return grids


def _is_a_whole_grid(row: GridRow) -> bool:
    if row.kind is RowKind.GRID:
        return True
    word_lengths = {len(word) for word in NOT_A_CELL.split(row.text) if word}
    if len(word_lengths) > 1:
        return False  # such as 80 cells and a rating
    if len(row.cells) == SMALL:
        return "1" <= max(row.cells) <= str(SMALL_SIZE)  # or else it is a number, or dots
    is_a_ruled_line = set(row.text.strip()) in ({"*"}, {"_"})
    return len(row.cells) == LARGE and not is_a_ruled_line


def _runs(rows: list[GridRow]) -> list[list[GridRow]]:
    """Returns the rows in runs. A run is a name, or rows of one length with the gaps after them."""
    runs: list[list[GridRow]] = []
    for row in rows:
        if runs and (row.kind is RowKind.GAP or _are_alike(runs[-1][0], row)):
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _are_alike(row: GridRow, other: GridRow) -> bool:
    if not row.cells or len(row.cells) != len(other.cells):
        return False
    return _is_a_whole_grid(row) == _is_a_whole_grid(other)


def _squares(run: list[GridRow], all_rows: list[GridRow]) -> list[Written]:
    """Returns the grids in a run. A gap comes between two grids, or cuts one into equal parts."""
    size = len(run[0].cells)
    if size not in SIZES:
        raise _wrong_shape([row for row in run if row.cells], all_rows)

    grids = []
    waiting: list[GridRow] = []
    part_size = 0
    for part in _parts(run, size):
        if not waiting:
            part_size = len(part)
        elif len(part) != part_size:
            raise _wrong_shape(waiting, all_rows)
        waiting.extend(part)
        if len(waiting) < size:
            continue
        if part_size % size != 0 and len(waiting) != size:
            raise _wrong_shape(waiting, all_rows)
        for start in range(0, len(waiting), size):
            square = waiting[start : start + size]
            grids.append(Written(square[0].line, "".join(row.cells for row in square)))
        waiting = []
    if waiting:
        raise _wrong_shape(waiting, all_rows)
    return grids


def _parts(run: list[GridRow], size: int) -> list[list[GridRow]]:
    """Returns the rows that stand between the gaps."""
    parts = []
    for kind, rows in groupby(run, key=lambda row: row.kind):
        if kind is not RowKind.GAP:
            parts.append(_without_blank_gaps(list(rows), size))
    return [part for part in parts if part]


def _without_blank_gaps(part: list[GridRow], size: int) -> list[GridRow]:
    """Returns the rows, less a blank one after each grid, as a spreadsheet has between grids."""
    between = part[size :: size + 1]
    if not between or any(cells_in(row.text) for row in between):
        return part
    others = [row for index, row in enumerate(part) if index % (size + 1) != size]
    if len(others) % size != 0:
        return part
    if len(part) % size == 0:
        problem = "this blank row may be part of a grid, or a gap between two"
        raise MazeError(f"{problem}; write 0 or . for an empty cell", between[0].line)
    return others


def _without_solutions(grids: list[Written]) -> list[Written]:
    """Returns the grids, less each full one that solves the puzzle just before or after it."""
    solutions = set()
    for first, second in pairwise(grids):
        if _solves(second.cells, first.cells):
            solutions.add(second)
        elif _solves(first.cells, second.cells):
            solutions.add(first)
    return [grid for grid in grids if grid not in solutions]


def _solves(full: str, puzzle: str) -> bool:
    if EMPTY in full or EMPTY not in puzzle or len(full) != len(puzzle):
        return False
    return all(given in (EMPTY, digit) for given, digit in zip(puzzle, full, strict=True))


def _refuse_two_to_a_line(rows: list[GridRow]) -> None:
    """Raises an error for a table with two columns of grids, since either may be the puzzles."""
    lines = [row.line for row in rows if row.kind is RowKind.GRID]
    if len(set(lines)) == 1:
        return
    for line, next_line in pairwise(lines):
        if line == next_line:
            raise MazeError("this line has more than one puzzle; keep one to a line", line)


def _refuse_to_skip_a_grid(skipped: list[GridRow], smallest: int) -> None:
    """Raises an error if what would be skipped has too many cells, or rows, to be a name."""
    for row in skipped:
        _refuse_broken_grid(row.text, row.line, smallest)
    figures = [row for row in skipped if row.kind is RowKind.CELLS and GIVEN.search(row.cells)]
    for row, next_row in pairwise(figures):
        if next_row.line == row.line + 1:
            raise _wrong_length(row, f"and the next {len(next_row.cells)}")


def _refuse_lone_solutions(rows: list[GridRow]) -> None:
    """Raises an error if a full grid was taken from a line whose puzzle has a mistake in it."""
    for row in rows:
        if row.kind is RowKind.GRID and EMPTY not in row.cells:
            _refuse_broken_grid(row.text.replace(row.cells, ""), row.line, len(row.cells))


def _refuse_broken_grid(text: str, line: int, cell_count: int) -> None:
    """Raises an error if the text has many cells together, with one letter among them at most."""
    stretches = ["", *LETTER.split(text)]
    for before, after in pairwise(stretches):
        cells = cells_in(before + after)
        givens = len(GIVEN.findall(cells))
        is_long = len(cells) >= TOO_MANY_FOR_A_NAME[cell_count]
        if givens >= FEWEST_GIVENS or (givens and is_long):
            problem = f"this line is like a grid, but it is not {cell_count} cells together"
            raise MazeError(f"{problem}; {ABOUT_EMPTY}", line)


def _why_no_grid(rows: list[GridRow]) -> MazeError:
    filled = [row for row in rows if row.cells]
    if not filled:
        return MazeError(NO_GRID)
    longest = max(filled, key=lambda row: len(row.cells))
    return _wrong_shape([longest], rows)


def _wrong_shape(rows: list[GridRow], all_rows: list[GridRow]) -> MazeError:
    """Returns the error for rows that make no grid. It blames an odd row that touches them."""
    length = len(rows[0].cells)
    filled = [row for row in all_rows if row.cells]
    has_only_givens = all(EMPTY not in row.cells for row in filled)
    if has_only_givens and any("  " in row.text for row in filled):
        return MazeError(f"these rows make no grid; {ABOUT_SPACES}", rows[0].line)

    if length in SIZES and len(rows) < length:
        for line in (rows[-1].line + 1, rows[0].line - 1):
            for row in filled:
                if row.line == line and len(row.cells) != length:
                    return _wrong_length(row, f"and others {length}")
    found = f"{len(rows)} rows of {length} cells" if len(rows) > 1 else count(length, "cell")
    problem = f"it has {found} here, but one Sudoku has 81 or 16"
    return MazeError(f"{problem}; {ABOUT_EMPTY}", rows[0].line)


def _wrong_length(row: GridRow, compared: str) -> MazeError:
    cells = count(len(row.cells), "cell")
    return MazeError(f"this row has {cells}, {compared}; {ABOUT_EMPTY}", row.line)


def _refuse_wrong_givens(grid: Sudoku, line: int) -> None:
    size = grid.size
    for given in sorted(grid.givens):
        row, col, value = given
        here = cell_name((row, col))
        if value > size:
            problem = f"{here} is {value}, but a {size}x{size} grid has only 1 to {size}"
            raise MazeError(problem, line)
        if given in grid.given_rival:
            other_row, other_col, _ = grid.given_rival[given]
            there = cell_name((other_row, other_col))
            raise MazeError(f"the {value}s at {here} and {there} clash", line)
