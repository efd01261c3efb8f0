"""Draws the board: its cells, and its row and column numbers."""

from collections.abc import Iterable
from typing import NamedTuple

from ..maze import Maze
from ..moves import Cell
from ..roles import OPEN, WALL, Look, LookAt, Role
from ..timeline.moment import Moment
from .frame import Frame, Size
from .tiles import tile
from .viewport import Viewport


class Board(NamedTuple):
    maze: Maze
    look: LookAt
    focus: Cell  # kept in view
    finished: bool = False
    trails: tuple[tuple[Moment, Role], ...] = ()  # for the overview to mark, the last on top


def draw_board(frame: Frame, view: Viewport, board: Board) -> None:
    area, cell, look = view.area, view.cell, board.look
    left = area.x + view.gutter
    _number_columns(frame, view)
    for index, row in enumerate(view.rows):
        y = area.y + 1 + index * cell.height
        number = str(row).rjust(view.gutter - 1)
        frame.write(area.x, y + (cell.height - 1) // 2, number, Role.FAINT)
        draw_cells(frame, left, y, [look(row, col) for col in view.cols], cell)
    if not view.whole:
        place = (
            f"rows {view.rows[0]}-{view.rows[-1]} of {board.maze.rows}, "
            f"cols {view.cols[0]}-{view.cols[-1]} of {board.maze.cols}"
        )
        frame.write(area.x, area.y + 1 + len(view.rows), place, Role.FAINT, area.width)


def draw_cells(frame: Frame, x: int, y: int, looks: Iterable[Look], cell: Size) -> None:
    width, height = cell
    for line, pieces in enumerate(zip(*[tile(look, width, height) for look in looks], strict=True)):
        chars, roles = zip(*pieces, strict=True)
        frame.put(x, y + line, "".join(chars), b"".join(roles))


def _number_columns(frame: Frame, view: Viewport) -> None:
    width, digits = view.cell.width, len(str(view.cols[-1]))
    every = next(n for n in (1, 2, 5, 10) if n * width > digits)
    for index, col in enumerate(view.cols):
        x = view.gutter + index * width + max(0, width - len(str(col))) // 2
        if col % every == 0 and x + len(str(col)) <= view.area.width:
            frame.write(view.area.x + x, view.area.y, str(col), Role.FAINT)


def maze_board(maze: Maze) -> Board:
    """A maze with nobody in it."""

    def look(row: int, col: int) -> Look:
        if (row, col) == maze.start:
            return Look(Role.START)
        if (row, col) in maze.goals:
            return Look(Role.GOAL)
        return OPEN if maze.floor[row][col] else WALL

    return Board(maze, look, maze.start)
