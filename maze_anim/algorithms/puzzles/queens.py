"""A queen in each row, with none attacking another. The stack holds their columns."""

from maze_anim.mazes.moves import Cell

from .search import Stack


def choices(size: int, stack: Stack) -> range:
    return range(size if len(stack) < size else 0)


def clash(stack: Stack, col: int) -> Cell | None:
    row = len(stack)
    for r, c in enumerate(stack):
        if c == col or abs(c - col) == row - r:
            return r, c
    return None


def is_solved(size: int, stack: Stack) -> bool:
    return len(stack) == size
