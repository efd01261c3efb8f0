"""A queen in each row, with none attacking another. The stack holds their columns.

`clash` returns the square of a queen that attacks the new one. Two queens share a diagonal when
they are as many columns apart as they are rows apart.
"""

from maze_anim.mazes.moves import Cell

from .search import Stack


def choices(size: int, stack: Stack) -> range:
    if len(stack) >= size:
        return range(0)  # the stack is full, so there is no choice
    return range(size)


def clash(stack: Stack, col: int) -> Cell | None:
    row = len(stack)
    for r, c in enumerate(stack):
        if c == col or abs(c - col) == row - r:
            return r, c
    return None


def is_solved(size: int, stack: Stack) -> bool:
    return len(stack) == size
