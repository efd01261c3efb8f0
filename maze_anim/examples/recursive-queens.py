"""Six queens, by recursion."""

N = 6
board = [["."] * N for row in range(N)]


def is_safe(row, col):
    for r in range(row):
        for c in (col - (row - r), col, col + (row - r)):
            if 0 <= c < N and board[r][c] == "Q":
                return False
    return True


def place(row):
    if row == N:
        return True
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = "Q"
            if place(row + 1):
                return True
            board[row][col] = "."
    return False


print(place(0))
