"""Where the start and the goal usually are, for a board on which no mark gives them."""

import re

from maze_anim.mazes.formats.grid import Grid
from maze_anim.mazes.maze import OPEN, WALL, has_outer_wall
from maze_anim.mazes.moves import Cell

from .symbols import EndSymbols

OPEN_RUN = bytes([OPEN]) + b"+"

StartsAndGoals = tuple[list[Cell], list[Cell]]  # either is empty if it has no usual place


def default_ends(tiles: bytes, grid: Grid, marks: EndSymbols) -> StartsAndGoals:
    """Returns the start and the goals, as far as there is a usual place for them."""
    if not has_outer_wall(tiles, grid.cols):
        return _open_corners(tiles, grid)
    doors = _doors(tiles, grid, marks.starts + marks.goals)
    if not doors:
        return _first_and_last_open_cells(tiles, grid)
    if marks.starts or marks.goals:
        starts = doors if len(doors) == 1 else []
        return starts, doors
    if len(doors) != 2:
        return [], []
    first, second = doors
    if _is_on_the_left(second) and not _is_on_the_left(first):  # the left side is the way in
        return [second], [first]
    return [first], [second]


def _open_corners(tiles: bytes, grid: Grid) -> StartsAndGoals:
    starts = []
    goals = []
    if tiles[0] != WALL:
        starts.append((0, 0))
    if tiles[-1] != WALL:
        goals.append((grid.rows - 1, grid.cols - 1))
    return starts, goals


def _first_and_last_open_cells(tiles: bytes, grid: Grid) -> StartsAndGoals:
    if OPEN not in tiles:
        return [], []
    first = divmod(tiles.find(OPEN), grid.cols)
    last = divmod(tiles.rfind(OPEN), grid.cols)
    return [first], [last]


def _doors(tiles: bytes, grid: Grid, marks: str) -> list[Cell]:
    """Returns the first cell of each gap in the outer wall that holds no mark, in reading order."""
    cols = grid.cols
    top = slice(0, cols)
    bottom = slice(-cols, None)
    left = slice(0, None, cols)
    right = slice(cols - 1, None, cols)
    doors = set()
    for side in (top, bottom, left, right):
        indexes = range(len(tiles))[side]
        for run in re.finditer(OPEN_RUN, tiles[side]):
            gap = indexes[run.start() : run.end()]
            if all(grid.cells[index] not in marks for index in gap):
                doors.add(gap[0])
    return [divmod(index, cols) for index in sorted(doors)]


def _is_on_the_left(cell: Cell) -> bool:
    _, col = cell
    return col == 0
