"""Fills a square grid with a stack, to be recorded. Its argument is the length of a side."""

import sys

side = int(sys.argv[1])
grid = [[0] * side for _ in range(side)]
stack = [(0, 0)]
while stack:
    row, col = stack[-1]
    grid[row][col] = 1
    for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
        if 0 <= r < side and 0 <= c < side and not grid[r][c]:
            stack.append((r, c))
            break
    else:
        stack.pop()
