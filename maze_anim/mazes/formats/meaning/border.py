"""The edge of a board, and where the ends are by default when no mark gives them."""

import re

from maze_anim.mazes.formats.grid import Grid
from maze_anim.mazes.maze import OPEN, has_outer_wall, with_margin
from maze_anim.mazes.moves import MOVES, STRAIGHT, Cell, Order, has_diagonals


def gaps(tiles: bytes, grid: Grid, marks: str) -> list[Cell]:
    """The first cell of each run of open edge cells that holds no mark, in reading order."""
    every, cols, found = range(len(tiles)), grid.cols, set()
    for side in slice(cols), slice(-cols, None), slice(0, None, cols), slice(cols - 1, None, cols):
        runs = (every[side][slice(*run.span())] for run in re.finditer(b"\1+", tiles[side]))
        found |= {run[0] for run in runs if all(grid.cells[n] not in marks for n in run)}
    return [divmod(at, cols) for at in sorted(found)]


def joining_moves(order: Order) -> Order:
    """Return the moves that make two cells neighbours: all eight, if the order has a diagonal."""
    return tuple(MOVES.values()) if has_diagonals(order) else STRAIGHT


def are_joined(tiles: bytes, cols: int, first: Cell, last: Cell, moves: Order) -> bool:
    """Return whether these moves lead from one cell to the other, over open cells."""
    width = cols + 1
    # A move off the board lands in the margin, or in the wall that is added after the last row.
    unseen = with_margin(tiles, cols, b"\0") + bytes(width + 1)
    offsets = [down * width + across for down, across in moves]
    reached = [first[0] * width + first[1]]
    for at in reached:
        for offset in offsets:
            if unseen[at + offset]:
                unseen[at + offset] = 0
                reached.append(at + offset)
    return last[0] * width + last[1] in reached


def default_ends(tiles: bytes, grid: Grid, start: str, goal: str) -> tuple[list[Cell], list[Cell]]:
    """The start and the goals, as far as there is a usual place for them."""
    if not has_outer_wall(tiles, cols := grid.cols):
        corner = divmod(len(tiles) - 1, cols)
        return [(0, 0)] if tiles[0] else [], [corner] if tiles[-1] else []
    if not (doors := gaps(tiles, grid, start + goal)):
        first, last = tiles.find(OPEN), tiles.rfind(OPEN)
        return ([divmod(first, cols)], [divmod(last, cols)]) if first >= 0 else ([], [])
    if start or goal:
        return doors if len(doors) == 1 else [], doors
    doors.sort(key=lambda cell: cell[1] != 0)  # a gap on the left side is the way in
    return (doors[:1], doors[1:]) if len(doors) == 2 else ([], [])
