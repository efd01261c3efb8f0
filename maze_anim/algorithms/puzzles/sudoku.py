"""Each digit once in each row, column and box. The stack holds the guesses.

The rivals of a digit are the same value elsewhere in its row, its column or its box. A digit
clashes if one of its rivals is on the grid: either given by the puzzle, or guessed.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from math import isqrt
from typing import NamedTuple

from maze_anim.mazes.moves import Cell

from .search import Stack

Digit = tuple[int, int, int]  # its row, its column, and its value
VALUE = 2  # the place of the value in a digit


class Sudoku(NamedTuple):
    size: int
    givens: frozenset[Digit]
    empty: tuple[Cell, ...]  # in reading order
    given_rival: Mapping[Digit, Digit]  # for each digit that a given rules out, that given


def make_grid(values: Sequence[int]) -> Sudoku:
    """Returns the Sudoku that has these values in reading order, with 0 for an empty cell."""
    size = isqrt(len(values))
    givens = []
    empty = []
    for index, value in enumerate(values):
        row, col = divmod(index, size)
        if value == 0:
            empty.append((row, col))
        else:
            givens.append((row, col, value))

    # The givens never change, so what they rule out is worked out once, before the search.
    given_rival: dict[Digit, Digit] = {}
    for given in givens:
        for digit in rivals(size, given):
            given_rival.setdefault(digit, given)
    return Sudoku(size, frozenset(givens), tuple(empty), given_rival)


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


def clash(grid: Sudoku, stack: Sequence[Digit], digit: Digit) -> Digit | None:
    given = grid.given_rival.get(digit)
    if given:
        return given
    value = digit[VALUE]
    its_rivals = rivals(grid.size, digit)
    for guess in stack:
        if guess[VALUE] == value and guess in its_rivals:
            return guess
    return None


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
