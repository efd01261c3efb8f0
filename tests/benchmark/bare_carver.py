"""The plainest loop that carves and prints what `generate --size 500x500` does."""

from random import Random

SIDE = 1001
board, dice, stack = [bytearray(b"#" * SIDE) for _ in range(SIDE)], Random(1), [(1, 1)]
board[1][1] = ord(".")
while stack:
    row, col = stack[-1]
    around = (row, col + 2), (row - 2, col), (row, col - 2), (row + 2, col)
    closed = [(r, c) for r, c in around if 0 < r < SIDE and 0 < c < SIDE and board[r][c] == 35]
    if closed:
        r, c = closed[int(dice.random() * len(closed))]
        board[r][c] = board[(row + r) // 2][(col + c) // 2] = 46
        stack.append((r, c))
    else:
        stack.pop()
print(b"\n".join(board).decode())
