"""Solves a Sudoku by plain recursion, with the cells and the digits in maze-anim's order."""

import sys


def fits(grid, row, col, digit):
    if digit in grid[row]:
        return False
    for r in range(9):
        if grid[r][col] == digit:
            return False
    top = row - row % 3
    left = col - col % 3
    for r in range(top, top + 3):
        for c in range(left, left + 3):
            if grid[r][c] == digit:
                return False
    return True


def solve(grid, empty, filled):
    if filled == len(empty):
        return True
    row, col = empty[filled]
    for digit in range(1, 10):
        if fits(grid, row, col, digit):
            grid[row][col] = digit
            if solve(grid, empty, filled + 1):
                return True
            grid[row][col] = 0
    return False


cells = [int(cell) for cell in sys.argv[1].replace(".", "0")]
grid = [cells[start : start + 9] for start in range(0, 81, 9)]
empty = [(row, col) for row in range(9) for col in range(9) if grid[row][col] == 0]
solve(grid, empty, 0)
print(grid)
