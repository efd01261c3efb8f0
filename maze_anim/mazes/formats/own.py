"""Our own format: an optional description, then rows of `#`, `.`, one `S` and each `$`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from maze_anim.mazes.maze import GOAL, OPEN, WALL, Maze, check_size, with_margin
from maze_anim.mazes.moves import Cell

from .grid import OWN, Grid, Page, line_numbers
from .meaning.notes import TWO_LETTERS, numbers_in

ROW = re.compile(r"[#.S$G]++")
FIRST_ROW = re.compile(r"^[^\S\n]*+[#.S$G]++[^\S\n]*+$", re.MULTILINE)
BLANK_LINE = r"\n\s*\n"
TILES_TO_SYMBOLS = bytes.maketrans(bytes([WALL, OPEN, GOAL]), b"#.$")
DELETE_CELLS = str.maketrans("", "", "#.S$G")


def own_format(text: str, _walls: str | None) -> Page | None:
    """Returns the page, or None if the text is not in our own format."""
    first_row = FIRST_ROW.search(text)
    if not first_row:
        return None
    above = text[: first_row.start()].split("\n")[:-1]
    rows = _rows_of(text[first_row.start() :].rstrip())
    if not rows:
        return None
    descriptions = [line for line in above if line.strip() and not numbers_in(line)]
    if len(descriptions) > 1:
        return None
    # A mistyped first row must not pass for the description.
    if above and _looks_like_a_row(above[-1].strip(), len(rows[0])):
        return None
    grid = Grid.of(rows, line_numbers(len(above), len(rows)))
    return Page.of(replace(grid, meaning=OWN), above)


def _rows_of(board: str) -> list[str]:
    """Returns the rows, or none unless each line is one row and both ends are marked."""
    between_cells = board.translate(DELETE_CELLS)
    has_goal = "$" in board or "G" in board
    if between_cells.strip() or "S" not in board or not has_goal:
        return []
    check_size(len(board) - len(between_cells))
    rows = board.split()
    line_count = between_cells.count("\n") + 1
    if len(rows) != line_count or re.search(BLANK_LINE, board):
        return []
    return rows


def _looks_like_a_row(line: str, width: int) -> bool:
    """Returns whether the line is mostly `#` and `.`, or has some, the right width and no word."""
    ground = line.count("#") + line.count(".")
    if ground > len(line.replace(" ", "")) / 2:
        return True
    return len(line) == width and ground > 0 and not re.search(TWO_LETTERS, line)


def board_text(maze: Maze, path: Iterable[Cell] = ()) -> str:
    """Returns the rows, with a `*` on each cell of the path."""
    cols = maze.cols
    symbols = bytearray(maze.tiles.translate(TILES_TO_SYMBOLS))
    for row, col in path:
        symbols[row * cols + col] = ord("*")
    start_row, start_col = maze.start
    symbols[start_row * cols + start_col] = ord("S")
    return with_margin(bytes(symbols), cols, b"\n").removesuffix(b"\n").decode()


def to_text(maze: Maze, size_line: bool = False) -> str:
    """Returns the text of a file that reads back as this maze."""
    title = maze.description
    if ROW.fullmatch(title) or numbers_in(title):
        title = f"[{title}]"  # or it would read back as a row or a size
    lines = []
    if title:
        lines.append(title)
    if size_line:
        lines.append(f"{maze.rows} {maze.cols}")
    elif _looks_like_a_row(title, maze.cols):
        lines.append("")
    lines.append(board_text(maze))
    return "\n".join(lines) + "\n"
