"""Each digit once in each row, column and box. The stack holds the guesses."""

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
    return [] if is_solved(grid, stack) else digits_for(grid.size, grid.empty[len(stack)])


def fewest_first(grid: Sudoku, stack: Stack) -> list[Digit]:
    """The digits for the cell that has the fewest left."""
    written, filled = grid.givens.union(stack), {(row, col) for row, col, _ in stack}

    def left(digits: list[Digit]) -> int:
        return sum(rivals(grid.size, digit).isdisjoint(written) for digit in digits)

    cells = (digits_for(grid.size, cell) for cell in grid.empty if cell not in filled)
    return min(cells, key=left, default=[])


def clash(grid: Sudoku, stack: Stack, digit: Digit) -> Digit | None:
    same = rivals(grid.size, digit)
    found = same & grid.givens or same & {*stack}
    return min(found, default=None)


def is_solved(grid: Sudoku, stack: Stack) -> bool:
    return len(stack) == len(grid.empty)


@cache
def digits_for(size: int, cell: Cell) -> list[Digit]:
    return [(*cell, value) for value in range(1, size + 1)]


@cache
def rivals(size: int, digit: Digit) -> frozenset[Digit]:
    """The same value, elsewhere in its row, its column or its box."""
    (row, col, value), box = digit, isqrt(size)
    return frozenset(
        (r, c, value)
        for r, c in product(range(size), repeat=2)
        if r == row or c == col or (r // box, c // box) == (row // box, col // box)
    ) - {digit}
