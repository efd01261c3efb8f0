"""A knight's tour of every square. The stack holds the squares so far."""

from functools import cache

from maze_anim.mazes.moves import Cell, moved

from .search import Stack

FIRST_SQUARE = (0, 0)
JUMPS = (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)  # clockwise


def choices(size: int, stack: Stack) -> list[Cell]:
    if not stack:
        return [FIRST_SQUARE]
    return jumps_from(size, stack[-1])


def fewest_first(size: int, stack: Stack) -> list[Cell]:
    """Returns the choices, those with the fewest moves onward first. This is Warnsdorff's rule."""
    return sorted(choices(size, stack), key=lambda square: moves_onward(size, stack, square))


def clash(stack: Stack, square: Cell) -> bool:
    return square in stack


def is_solved(size: int, stack: Stack) -> bool:
    return len(stack) == size * size


def moves_onward(size: int, stack: Stack, square: Cell) -> int:
    """Returns how many unvisited squares a knight can reach from this one."""
    return sum(ahead not in stack for ahead in jumps_from(size, square))


@cache
def jumps_from(size: int, square: Cell) -> list[Cell]:
    """Returns the squares of the board that are one jump away."""
    squares = (moved(square, jump) for jump in JUMPS)
    return [(row, col) for row, col in squares if 0 <= row < size and 0 <= col < size]
