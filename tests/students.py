"""Programs as students hand them in, each with one bug or none."""

from pathlib import Path

RIGHT = """\
import fileinput

board = [line.rstrip("\\n") for line in fileinput.input()]
rows, cols = len(board), len(board[0])
cell = start = next((r, line.index("S")) for r, line in enumerate(board) if "S" in line)
order = [(0, 1), (-1, 0), (0, -1), (1, 0)]
stack, visited = [], {start}


def is_open(r, c):
    return 0 <= r < rows and 0 <= c < cols and board[r][c] != "#"


def step():
    global cell
    ways = [(cell[0] + dr, cell[1] + dc) for dr, dc in order]
    ways = [way for way in ways if is_open(*way) and way not in visited]
    if ways:
        stack.append(cell)
        cell = ways[0]
        visited.add(cell)
    elif stack:
        cell = stack.pop()
    else:
        return False
    print(*cell)
    return board[cell[0]][cell[1]] != "$"


while step():
    pass
"""

# Each bug's change to that program, and the maze that is there to catch it.
BUGS = {
    "never pops": ("elif stack:", "elif False:", "a dead end"),
    "no visited set": ("not in visited", "not in stack[-1:] + [*visited - {*stack}]", "a loop"),
    "dies on return": ('!= "$"', '!= "$" and cell != start', "a branch at the start"),
    "left before up": ("(-1, 0), (0, -1)", "(0, -1), (-1, 0)", "every pair of directions"),
    "pops an empty stack": ("elif stack:", "elif True:", "no way out"),
    "rows for columns": ("c < cols", "c < rows", "a board that is not square, but wide"),
    "columns for rows": ("r < rows", "r < cols", "a board that is not square, but tall"),
    "index -1": ("0 <= r < rows and 0 <= c", "r < rows and c", "no outer wall"),
    "no goal test": ('board[cell[0]][cell[1]] != "$"', "True", "a goal with cells beyond it"),
    "recursion": (
        "while step():\n    pass",
        "(go := lambda: step() and go())()",
        "a long corridor",
    ),
}


def source(bug=None):
    old, new, _ = BUGS[bug] if bug else ("", "", "")
    assert old in RIGHT
    return RIGHT.replace(old, new)


def hand_in(path, text=RIGHT):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")
    return str(path)
