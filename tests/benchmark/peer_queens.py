"""Counts the solutions of N queens by plain recursion, with maze-anim's test for attacks."""

import sys


def is_attacked(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):  # noqa: SIM110  `any` would be slower, and unfair
        if c == col or abs(c - col) == row - r:
            return True
    return False


def solutions(size, queens):
    if len(queens) == size:
        return 1
    found = 0
    for col in range(size):
        if not is_attacked(queens, col):
            queens.append(col)
            found += solutions(size, queens)
            queens.pop()
    return found


print(solutions(int(sys.argv[1]), []))
