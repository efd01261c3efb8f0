"""Each edit makes a new maze, which still has one start and a goal, so it can always be saved."""

from dataclasses import replace

from ..errors import MazeError
from ..formats.border import has_outer_wall
from ..maze import Maze, check_size
from ..moves import Cell


def new_maze() -> Maze:
    """An empty 9x9 room."""
    edge, inner = bytes(9), b"\0" + b"\1" * 7 + b"\0"
    return Maze((edge, *[inner] * 7, edge), (1, 1), frozenset({(7, 7)}))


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
    rim = int(min(rows, cols, maze.rows, maze.cols) > 2 and has_outer_wall(maze.floor))

    def refit(line: bytes, fill: bytes) -> bytes:
        inner = len(line) - rim
        return line[: min(inner, cols - rim)].ljust(cols - rim, fill) + line[inner:]

    def shifted(at: int, old: int, new: int) -> int:
        return new - 1 if rim and at == old - 1 else min(at, new - 1 - rim)

    kept = maze.floor[: min(rows, maze.rows) - rim]
    added = [bytes(rim) + b"\1" * (cols - 2 * rim) + bytes(rim)] * (rows - rim - len(kept))
    top = [refit(line, b"\0" if rim and row == 0 else b"\1") for row, line in enumerate(kept)]
    floor = (*top, *added, *[refit(maze.floor[-1], b"\0")] * rim)
    start, *goals = (
        (shifted(row, maze.rows, rows), shifted(col, maze.cols, cols))
        for row, col in (maze.start, *maze.goals)
    )
    if set(goals) == {start}:
        raise MazeError("the start and the goal would meet at that size; move one first")
    result = replace(maze, floor=floor, start=start, goals=frozenset(goals) - {start})
    for cell in (start, *goals):
        result = result if result.is_open(cell) else with_ground(result, cell, True)
    return result
