"""Our own format: an optional description, then rows of `#`, `.`, one `S` and each `$`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from maze_anim.mazes.maze import GOAL, OPEN, WALL, Maze, check_size, with_margin
from maze_anim.mazes.moves import Cell

from .grid import OWN, Grid, Page
from .meaning.notes import numbers_in

ROW = re.compile(r"[#.S$G]++")
FIRST_ROW = re.compile(r"^[^\S\n]*+[#.S$G]++[^\S\n]*+$", re.MULTILINE)
SYMBOLS = bytes.maketrans(bytes([WALL, OPEN, GOAL]), b"#.$")
NOT_CELLS = dict.fromkeys(map(ord, "#.S$G"))


def own_format(text: str, _walls: str | None) -> Page | None:
    if not (first := FIRST_ROW.search(text)):
        return None
    above, board = text[: first.start()].split("\n")[:-1], text[first.start() :].rstrip()
    spaces = board.translate(NOT_CELLS)
    if spaces.strip() or "S" not in board or not ("$" in board or "G" in board):
        return None
    check_size(len(board) - len(spaces))
    rows = board.split()
    if len(rows) != spaces.count("\n") + 1 or re.search(r"\n\s*\n", board):
        return None
    described = [line for line in above if line.strip() and not numbers_in(line)]
    if len(described) > 1 or (above and _looks_like_a_row(above[-1].strip(), len(rows[0]))):
        return None
    grid = Grid.of(rows, range(len(above) + 1, len(above) + 1 + len(rows)))
    return Page.of(replace(grid, meaning=OWN), above)


def _looks_like_a_row(line: str, width: int) -> bool:
    """A mistyped first row must not pass for the description."""
    ground = line.count("#") + line.count(".")
    fits = len(line) == width and ground > 0 and not re.search(r"[^\W\d_]{2}", line)
    return fits or 2 * ground > len(line.replace(" ", ""))


def board_text(maze: Maze, path: Iterable[Cell] = ()) -> str:
    """The rows, with a `*` on each cell of the path."""
    symbols, cols = bytearray(maze.tiles.translate(SYMBOLS)), maze.cols
    for row, col in path:
        symbols[row * cols + col] = ord("*")
    symbols[maze.start[0] * cols + maze.start[1]] = ord("S")
    return with_margin(bytes(symbols), cols, b"\n")[:-1].decode()


def to_text(maze: Maze, size_line: bool = False) -> str:
    title = maze.description
    if ROW.fullmatch(title) or numbers_in(title):
        title = f"[{title}]"  # or it would read back as a row or a size
    above = [title] if title else []
    if size_line:
        above.append(f"{maze.rows} {maze.cols}")
    elif _looks_like_a_row(title, maze.cols):
        above.append("")
    return "\n".join([*above, board_text(maze)]) + "\n"
