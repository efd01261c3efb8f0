"""A textbook's program for all 92 solutions of 8 queens, to be recorded."""

N = 8
board = [[0] * N for _ in range(N)]


def is_safe(row, col):
    for r in range(row):
        if board[r][col]:
            return False
        for c in col - (row - r), col + (row - r):
            if 0 <= c < N and board[r][c]:
                return False
    return True


def place(row):
    if row == N:
        return 1
    found = 0
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = 1
            found += place(row + 1)
            board[row][col] = 0
    return found


print(place(0))
