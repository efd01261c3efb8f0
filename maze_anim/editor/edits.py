"""Each edit makes a new maze, which still has one start and a goal."""

from dataclasses import replace
from typing import TypeVar

from ..errors import MazeError
from ..formats.border import has_outer_wall
from ..maze import GOAL, OPEN, WALL, Maze, check_size, walled_tiles
from ..moves import Cell

T = TypeVar("T")


def new_maze() -> Maze:
    """An empty 9x9 room."""
    return _with_tile(Maze(bytes(walled_tiles(9, 9, OPEN)), 9, (1, 1)), (7, 7), GOAL)


def with_ground(maze: Maze, cell: Cell, is_open: bool) -> Maze:
    if cell != maze.start and not maze.is_goal(cell):
        return _with_tile(maze, cell, OPEN if is_open else WALL)
    if not is_open:
        raise MazeError("a wall cannot stand on the start or a goal; move that first")
    return maze


def with_start(maze: Maze, cell: Cell) -> Maze:
    if maze.is_goal(cell):
        raise MazeError("the start cannot stand on a goal")
    return replace(_with_tile(maze, cell, OPEN), start=cell)


def with_goal_moved(maze: Maze, cell: Cell) -> Maze:
    """The cell becomes the only goal."""
    return _with_goal(replace(maze, tiles=maze.tiles.replace(bytes([GOAL]), bytes([OPEN]))), cell)


def with_goal_toggled(maze: Maze, cell: Cell) -> Maze:
    if not maze.is_goal(cell):
        return _with_goal(maze, cell)
    if maze.tiles.count(GOAL) == 1:
        raise MazeError("a maze needs a goal; add another before you remove this one")
    return _with_tile(maze, cell, OPEN)


def _with_goal(maze: Maze, cell: Cell) -> Maze:
    if cell == maze.start:
        raise MazeError("a goal cannot stand on the start")
    return _with_tile(maze, cell, GOAL)


def _with_tile(maze: Maze, cell: Cell, tile: int) -> Maze:
    index = cell[0] * maze.cols + cell[1]
    return replace(maze, tiles=maze.tiles[:index] + bytes([tile]) + maze.tiles[index + 1 :])


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Grows and shrinks at the bottom and the right. An outer wall moves with the edge."""
    if rows * cols < 2:
        raise MazeError("the smallest size is 1x2: a cell for the start, one for the goal")
    check_size(rows, cols)
    ground = maze.tiles.replace(bytes([GOAL]), bytes([OPEN]))
    old = tuple(ground[n : n + maze.cols] for n in range(0, len(ground), maze.cols))
    walled = min(rows, cols, maze.rows, maze.cols) > 2 and has_outer_wall(old)
    lines = [_refit(list(line), cols, 1, walled) for line in old]
    floor = [bytearray(line) for line in _refit(lines, rows, [1] * cols, walled)]
    if walled:  # what was added to the outer wall is wall too
        for row in range(maze.rows - 1, rows - 1):
            floor[row][0] = floor[row][-1] = 0
        for col in range(maze.cols - 1, cols - 1):
            floor[0][col] = floor[-1][col] = 0

    start, *goals = (
        (_shifted(row, maze.rows, rows, walled), _shifted(col, maze.cols, cols, walled))
        for row, col in (maze.start, *maze.each_goal())
    )
    if set(goals) == {start}:
        raise MazeError("the start and the goal would meet at that size; move one first")
    for row, col in (start, *goals):
        floor[row][col] = 1
    return replace(Maze.of(floor, start, set(goals) - {start}), description=maze.description)


def _refit(items: list[T], size: int, filler: T, keep_last: bool) -> list[T]:
    if keep_last:
        return [*_refit(items[:-1], size - 1, filler, keep_last=False), items[-1]]
    return items[:size] + [filler] * (size - len(items))


def _shifted(index: int, old_size: int, size: int, walled: bool) -> int:
    """An end in the outer wall moves with it, and one that is cut off moves in."""
    if walled and index < old_size - 1:
        return min(index, size - 2)
    return size - 1 if walled else min(index, size - 1)
