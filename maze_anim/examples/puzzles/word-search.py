"""Spell STACK, trying right, down, left and up."""

GRID = ["stak", "tarc", "ocks"]
WORD = "stack"
CELLS = [(row, col) for row in range(len(GRID)) for col in range(len(GRID[0]))]


def letter(cell):
    row, col = cell
    return GRID[row][col]


def choices(stack):
    if not stack:
        return [cell for cell in CELLS if letter(cell) == WORD[0]]
    if is_solved(stack):
        return []
    row, col = stack[-1]
    beside = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    return [cell for cell in beside if cell in CELLS]


def clash(stack, cell):
    if cell in stack:
        return "used already"
    if letter(cell) != WORD[len(stack)]:
        return "wrong letter"


def is_solved(stack):
    return len(stack) == len(WORD)


def board(stack):
    rows = [list(letters) for letters in GRID]
    for row, col in stack:
        rows[row][col] = (GRID[row][col], "yellow")
    return rows
