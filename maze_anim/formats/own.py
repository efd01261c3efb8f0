"""Our own format: an optional description, then rows of `#`, `.`, one `S` and each `$`."""

import re
from collections.abc import Iterable

from ..maze import GOAL, OPEN, WALL, Maze, with_margin
from ..moves import Cell
from .grid import Grid
from .header import numbers_in, read_header
from .margins import resembles_row

GROUND = "#."
ROW = re.compile(r"[#.S$G]++")
SYMBOLS = bytes.maketrans(bytes([WALL, OPEN, GOAL]), b"#.$")


def own_format(text: str, _walls: str) -> Grid | None:
    lines = text.rstrip().split("\n")
    first = next((at for at, line in enumerate(lines) if ROW.fullmatch(line.strip())), len(lines))
    above, rows = lines[:first], [line.strip() for line in lines[first:]]
    board = "".join(rows)
    if not (all(rows) and ROW.fullmatch(board) and "S" in board and re.search("[$G]", board)):
        return None
    described = [line for line in above if line.strip() and not numbers_in(line)]
    if len(described) > 1 or (above and resembles_row(above[-1].strip(), GROUND, len(rows[0]))):
        return None
    grid = Grid(rows, range(first + 1, len(lines) + 1), dialect="own", plain=True)
    grid.square(fill=False)
    read_header(grid, above).title = "".join(described).strip()
    return grid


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
    elif resembles_row(title, GROUND, maze.cols):
        above.append("")
    return "\n".join([*above, board_text(maze)]) + "\n"
