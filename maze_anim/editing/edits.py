"""Each edit makes a new maze, which still has one start and a goal."""

from dataclasses import replace
from typing import TypeVar

from ..errors import MazeError
from ..formats.border import has_outer_wall
from ..maze import Maze, check_size, walled_floor
from ..moves import Cell

T = TypeVar("T")


def new_maze() -> Maze:
    """An empty 9x9 room."""
    return Maze(walled_floor(9, 9, is_open=True), (1, 1), frozenset({(7, 7)}))


def with_ground(maze: Maze, cell: Cell, is_open: bool) -> Maze:
    if not is_open and (cell == maze.start or cell in maze.goals):
        raise MazeError("a wall cannot stand on the start or a goal; move that first")
    row, col = cell
    changed = maze.floor[row][:col] + bytes([is_open]) + maze.floor[row][col + 1 :]
    return replace(maze, floor=(*maze.floor[:row], changed, *maze.floor[row + 1 :]))


def with_start(maze: Maze, cell: Cell) -> Maze:
    if cell in maze.goals:
        raise MazeError("the start cannot stand on a goal")
    return replace(with_ground(maze, cell, True), start=cell)


def with_goal_moved(maze: Maze, cell: Cell) -> Maze:
    """The cell becomes the only goal."""
    if cell == maze.start:
        raise MazeError("a goal cannot stand on the start")
    return replace(with_ground(maze, cell, True), goals=frozenset({cell}))


def with_goal_toggled(maze: Maze, cell: Cell) -> Maze:
    if maze.goals == {cell}:
        raise MazeError("a maze needs a goal; add another before you remove this one")
    moved = maze if cell in maze.goals else with_goal_moved(maze, cell)
    return replace(moved, goals=maze.goals ^ {cell})


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Grows and shrinks at the bottom and the right. An outer wall moves with the edge."""
    if rows * cols < 2:
        raise MazeError("the smallest size is 1x2: a cell for the start, one for the goal")
    check_size(rows, cols)
    walled = min(rows, cols, maze.rows, maze.cols) > 2 and has_outer_wall(maze.floor)
    lines = [_refit(list(line), cols, 1, walled) for line in maze.floor]
    floor = [bytearray(line) for line in _refit(lines, rows, [1] * cols, walled)]
    if walled:  # what was added to the outer wall is wall too
        for row in range(maze.rows - 1, rows - 1):
            floor[row][0] = floor[row][-1] = 0
        for col in range(maze.cols - 1, cols - 1):
            floor[0][col] = floor[-1][col] = 0

    start, *goals = (
        (_shifted(row, maze.rows, rows, walled), _shifted(col, maze.cols, cols, walled))
        for row, col in (maze.start, *maze.goals)
    )
    if set(goals) == {start}:
        raise MazeError("the start and the goal would meet at that size; move one first")
    for row, col in (start, *goals):
        floor[row][col] = 1
    return Maze(tuple(map(bytes, floor)), start, frozenset(goals) - {start}, maze.description)


def _refit(items: list[T], size: int, filler: T, keep_last: bool) -> list[T]:
    if keep_last:
        return [*_refit(items[:-1], size - 1, filler, keep_last=False), items[-1]]
    return items[:size] + [filler] * (size - len(items))


def _shifted(index: int, old_size: int, size: int, walled: bool) -> int:
    """An end in the outer wall moves with it, and one that is cut off moves in."""
    if walled and index < old_size - 1:
        return min(index, size - 2)
    return size - 1 if walled else min(index, size - 1)
