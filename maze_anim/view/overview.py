"""The whole of a large board, with several cells to a character."""

from functools import lru_cache
from math import ceil

from ..maze import Maze
from ..moves import Cell
from ..roles import OPEN, WALL, Look, Role
from ..timeline.coverage import coverage
from .board import Board, draw_cells
from .frame import Frame, Rect, Size

MIXED = Look(Role.MIXED)
PLAIN = {role: Look(role) for role in Role}
Block = tuple[Look, Cell | None]  # its ground, and an open cell that speaks for it


@lru_cache(maxsize=2)
def _survey(maze: Maze, height: int, width: int) -> list[list[Block]]:
    return [
        [_block(maze, top, left, height, width) for left in range(0, maze.cols, width)]
        for top in range(0, maze.rows, height)
    ]


def draw_overview(frame: Frame, area: Rect, board: Board) -> None:
    maze = board.maze
    height, width = _block_size(maze, area)
    looks = [[_sample(board, block) for block in row] for row in _survey(maze, height, width)]
    across = len(looks[0])
    for moment, role in board.trails:
        flags, look = coverage(moment.timeline, height, width).of(moment.step), Look(role)
        index = -1
        while (index := flags.find(1, index + 1)) >= 0:
            looks[index // across][index % across] = look
    for row, col in (*list(maze.goals)[:1000], maze.start, board.focus):
        looks[row // height][col // width] = board.look(row, col)

    x = area.x + (area.width - across) // 2
    for y, line in enumerate(looks, area.y):
        draw_cells(frame, x, y, line, Size(1, 1))
    caption = f"overview of {maze.rows}x{maze.cols}, {height}x{width} cells to a character"
    x = area.x + max(0, area.width - len(caption)) // 2
    frame.write(x, area.y + len(looks), caption, Role.FAINT, area.width)


def _block_size(maze: Maze, area: Rect) -> tuple[int, int]:
    """The smallest that fits, and no further from square than a character is."""
    height, width = ceil(maze.rows / max(1, area.height - 1)), ceil(maze.cols / max(1, area.width))
    return min(max(height, width), maze.rows), min(max(width, height // 2), maze.cols)


def _block(maze: Maze, top: int, left: int, height: int, width: int) -> Block:
    rows = [row[left : left + width] for row in maze.floor[top : top + height]]
    cells = b"".join(rows)
    share = cells.count(1) / len(cells)
    ground = WALL if share < 0.25 else OPEN if share > 0.75 else MIXED
    if not share:
        return ground, None
    middle = len(rows) // 2 * len(rows[0]) + len(rows[0]) // 2
    row, col = divmod(max(cells.find(1, middle), cells.find(1)), len(rows[0]))
    return ground, (top + row, left + col)


def _sample(board: Board, block: Block) -> Look:
    ground, cell = block
    if cell is None:
        return ground
    look = board.look(*cell)
    return ground if look is OPEN else PLAIN[look.role]
