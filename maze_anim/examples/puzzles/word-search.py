"""Spell STACK, trying right, down, left and up."""

GRID = ["stak", "tarc", "ocks"]
WORD = "stack"
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]

LETTERS = {}  # the letter in each cell
for row, line in enumerate(GRID):
    for col, letter in enumerate(line):
        LETTERS[row, col] = letter


def starts():
    cells = []
    for cell in LETTERS:
        if LETTERS[cell] == WORD[0]:
            cells.append(cell)
    return cells


def choices(stack):
    if not stack:
        return starts()
    if is_solved(stack):
        return []
    row, col = stack[-1]
    cells = []
    for down, right in MOVES:
        cell = (row + down, col + right)
        if cell in LETTERS:
            cells.append(cell)
    return cells


def clash(stack, cell):
    if cell in stack:
        return "used already"
    if LETTERS[cell] != WORD[len(stack)]:
        return "wrong letter"


def is_solved(stack):
    return len(stack) == len(WORD)


def board(stack):
    rows = [list(line) for line in GRID]
    for row, col in stack:
        letter = GRID[row][col]
        rows[row][col] = (letter, "yellow")
    return rows
