"""A maze, with (row, col, next direction) on a stack."""

maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 0, 1, 1],
    [1, 0, 0, 1, 0, 0, 1],
    [1, 1, 0, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]

stack = [(1, 1, 0)]
maze[1][1] = 2
while stack and stack[-1][:2] != (5, 5):
    row, col, way = stack[-1]
    if way == 4:
        stack.pop()
        continue
    stack[-1] = (row, col, way + 1)
    row += moves[way][0]
    col += moves[way][1]
    if maze[row][col] == 0:
        maze[row][col] = 2
        stack.append((row, col, 0))
print("moves:", len(stack) - 1)
