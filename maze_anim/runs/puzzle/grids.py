"""Finds the Sudokus in a text.

A grid is one row of 81 or 16 cells, or a square of 9 or 4 rows that touches no other row.
All other text is a title, and a title that could be a grid with a mistake in it is an error.
"""

from itertools import groupby
from typing import NamedTuple

from maze_anim.algorithms.puzzles.sudoku import Sudoku, make_grid
from maze_anim.mazes.moves import cell_name
from maze_anim.system.errors import MazeError
from maze_anim.words.wording import count

from .grid_rows import (
    CELLS,
    GIVEN,
    GRID_LENGTHS,
    LETTER,
    ROW_LENGTHS,
    GridRow,
    is_a_puzzle,
    read_rows,
)

TOO_MANY_FOR_A_TITLE = 15  # cells: the smallest grid, with one of them missing
HOW_TO_WRITE = "write 81 or 16 cells, with 0 or . for an empty one"


class Picked(NamedTuple):
    """One of the Sudokus of a text."""

    grid: Sudoku
    boards: int  # how many the text holds


def read_sudoku(text: str, board: int = 1) -> Picked:
    """Returns one Sudoku of the text. They are counted from 1."""
    grids = _grids(read_rows(text))
    if not grids:
        raise MazeError(f"there is no grid: {HOW_TO_WRITE}")
    boards = [grid for grid in grids if is_a_puzzle(grid)] or grids
    if not 1 <= board <= len(boards):
        raise MazeError(f"there is no board {board}: it holds {count(len(boards), 'board')}")
    chosen = boards[board - 1]
    grid = make_grid([int(cell) for cell in chosen.cells])
    _refuse_wrong_givens(grid, chosen.line if len(boards) > 1 else 0)
    return Picked(grid, len(boards))


def _grids(rows: list[GridRow]) -> list[GridRow]:
    """Returns each grid as one long row."""
    grids = []
    square: list[GridRow] = []  # the rows of an unfinished grid
    for length, group in groupby(rows, key=_length_in_a_grid):
        touching = list(group)
        if square and not _can_go_on(square, touching):
            raise _not_square(square, rows)
        if length in GRID_LENGTHS:
            grids.extend(touching)
        elif length in ROW_LENGTHS:
            square.extend(touching)
            if len(square) == length:
                cells = "".join(row.cells for row in square)
                grids.append(GridRow(square[0].line, "", cells))
                square = []
        else:
            _refuse_title(touching)
    if square:
        raise _not_square(square, rows)
    return grids


def _length_in_a_grid(row: GridRow) -> int:
    """Returns how many cells the row has, or 0 if no grid has such a row."""
    length = len(row.cells)
    return length if length in ROW_LENGTHS + GRID_LENGTHS else 0


def _can_go_on(square: list[GridRow], touching: list[GridRow]) -> bool:
    """Returns True if the grid has room for these rows, or they are just a gap between boxes."""
    size = len(square[0].cells)
    if len(square) > size:
        return False
    if _length_in_a_grid(touching[0]):
        return len(touching[0].cells) == size
    return not any(LETTER.search(row.text) or GIVEN.search(row.text) for row in touching)


def _refuse_title(title: list[GridRow]) -> None:
    """Raises an error if the title has many cells, or more than one line of figures alone."""
    with_digits = [row for row in title if GIVEN.search(row.text)]
    figures = [row for row in with_digits if not LETTER.search(row.text)]
    if len(figures) > 1:
        raise _not_a_row(figures[0])
    cells = 0
    for row in with_digits:
        cells += len(row.cells or "".join(CELLS.findall(row.text)))
        if cells >= TOO_MANY_FOR_A_TITLE:
            raise _not_a_row(row)


def _not_a_row(row: GridRow) -> MazeError:
    if row.cells:
        problem = f"this row has {count(len(row.cells), 'cell')}"
    else:
        problem = "this line is like a grid, but its cells are not clear"
    return MazeError(f"{problem}; {HOW_TO_WRITE}, and put # before a title", row.line)


def _not_square(square: list[GridRow], rows: list[GridRow]) -> MazeError:
    """Returns the error for these rows, or for one beside them that is a cell too long or short."""
    size = len(square[0].cells)
    beside = range(square[0].line - 1, square[-1].line + 2)
    for row in rows:
        if row.line in beside and abs(len(row.cells) - size) == 1:
            return _not_a_row(row)
    problem = f"it has {count(len(square), 'row')} of {size} cells here, but a grid has {size} rows"
    if len(square) < size:
        advice = "the row above or below them is missing, or has something that is not a cell"
    else:
        advice = "delete the others, or put an empty line between two grids"
    return MazeError(f"{problem}; {advice}", square[0].line)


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
