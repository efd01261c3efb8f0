"""Each digit once in each row, column and box. The stack holds the guesses.

The rivals of a digit are the same value elsewhere in its row, its column or its box. A digit
clashes if one of its rivals is on the grid: either given by the puzzle, or guessed.
"""

from functools import cache
from itertools import product
from math import isqrt
from typing import NamedTuple

from maze_anim.mazes.moves import Cell

from .search import Stack

Digit = tuple[int, int, int]  # its row, its column, and its value


class Sudoku(NamedTuple):
    size: int
    givens: frozenset[Digit]
    empty: tuple[Cell, ...]  # in reading order


def choices(grid: Sudoku, stack: Stack) -> list[Digit]:
    """Returns the digits for the next empty cell, in reading order."""
    if is_solved(grid, stack):
        return []
    next_cell = grid.empty[len(stack)]
    return digits_for(grid.size, next_cell)


def fewest_first(grid: Sudoku, stack: Stack) -> list[Digit]:
    """Returns the digits for the empty cell in which the fewest of them are allowed."""
    written = grid.givens.union(stack)
    guessed_cells = {(row, col) for row, col, _ in stack}

    def count_allowed(digits: list[Digit]) -> int:
        return sum(rivals(grid.size, digit).isdisjoint(written) for digit in digits)

    still_empty = [cell for cell in grid.empty if cell not in guessed_cells]
    digits_by_cell = [digits_for(grid.size, cell) for cell in still_empty]
    return min(digits_by_cell, key=count_allowed, default=[])


def clash(grid: Sudoku, stack: Stack, digit: Digit) -> Digit | None:
    its_rivals = rivals(grid.size, digit)
    found = its_rivals & grid.givens
    if not found:
        found = its_rivals & set(stack)
    return min(found, default=None)


def is_solved(grid: Sudoku, stack: Stack) -> bool:
    return len(stack) == len(grid.empty)


@cache
def digits_for(size: int, cell: Cell) -> list[Digit]:
    row, col = cell
    return [(row, col, value) for value in range(1, size + 1)]


@cache
def rivals(size: int, digit: Digit) -> frozenset[Digit]:
    """Returns the same value at each other cell of the digit's row, column and box."""
    row, col, value = digit
    box_side = isqrt(size)
    found = set()
    for r, c in product(range(size), repeat=2):
        same_box = r // box_side == row // box_side and c // box_side == col // box_side
        if r == row or c == col or same_box:
            found.add((r, c, value))
    found.discard(digit)
    return frozenset(found)
