"""A maze, by a function that calls itself."""

rows = ["#######", "#     #", "# ## ##", "#  #  #", "## ####", "#    $#", "#######"]
maze = [list(row) for row in rows]
moves = [(0, 1), (-1, 0), (0, -1), (1, 0)]


def solve(row, col):
    if maze[row][col] == "$":
        return True
    maze[row][col] = "*"
    for down, across in moves:
        r, c = row + down, col + across
        if maze[r][c] in " $" and solve(r, c):
            return True
    maze[row][col] = "."
    return False


print(solve(1, 1))
