"""Each edit makes a new maze, which still has one start and a goal."""

from dataclasses import replace

from maze_anim.mazes.maze import GOAL, OPEN, WALL, Maze, check_size, has_outer_wall, walled_tiles
from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase


def new_maze() -> Maze:
    """An empty 9x9 room."""
    return _with_tile(Maze(bytes(walled_tiles(9, 9, OPEN)), 9, (1, 1)), (7, 7), GOAL)


def with_ground(maze: Maze, cell: Cell, is_open: bool) -> Maze:
    if cell != maze.start and not maze.is_goal(cell):
        return _with_tile(maze, cell, OPEN if is_open else WALL)
    if not is_open:
        raise MazeError(Phrase("a wall cannot stand on the start or a goal; move that first"))
    return maze


def with_start(maze: Maze, cell: Cell) -> Maze:
    if maze.is_goal(cell):
        raise MazeError(Phrase("the start cannot stand on a goal"))
    return replace(_with_tile(maze, cell, OPEN), start=cell)


def with_goal_moved(maze: Maze, cell: Cell) -> Maze:
    """The cell becomes the only goal."""
    return _with_goal(maze.without_goals(), cell)


def with_goal_toggled(maze: Maze, cell: Cell) -> Maze:
    if not maze.is_goal(cell):
        return _with_goal(maze, cell)
    if maze.tiles.count(GOAL) == 1:
        raise MazeError(Phrase("a maze needs a goal; add another before you remove this one"))
    return _with_tile(maze, cell, OPEN)


def _with_goal(maze: Maze, cell: Cell) -> Maze:
    if cell == maze.start:
        raise MazeError(Phrase("a goal cannot stand on the start"))
    return _with_tile(maze, cell, GOAL)


def _with_tile(maze: Maze, cell: Cell, tile: int) -> Maze:
    index = cell[0] * maze.cols + cell[1]
    return replace(maze, tiles=maze.tiles[:index] + bytes([tile]) + maze.tiles[index + 1 :])


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Grows and shrinks at the bottom and the right. An outer wall moves with the edge."""
    if rows * cols < 2:
        raise MazeError(Phrase("the smallest size is 1x2: a cell for the start, one for the goal"))
    check_size(rows, cols)
    walled = min(rows, cols, maze.rows, maze.cols) > 2 and has_outer_wall(maze.tiles, maze.cols)
    ground = maze.without_goals().tiles
    fewest = min(rows, maze.rows)  # cut before growing, so that no step is past the limit
    ground = _with_rows(ground, maze.cols, fewest, walled)
    # A board's columns are the rows of its mirror image.
    ground = _with_rows(_mirrored(ground, maze.cols), fewest, cols, walled)
    tiles = bytearray(_with_rows(_mirrored(ground, fewest), cols, rows, walled))

    start, *goals = (
        (_shifted(row, maze.rows, rows, walled), _shifted(col, maze.cols, cols, walled))
        for row, col in (maze.start, *maze.each_goal())
    )
    if set(goals) == {start}:
        raise MazeError(Phrase("the start and the goal would meet at that size; move one first"))
    for row, col in goals:
        tiles[row * cols + col] = GOAL
    tiles[start[0] * cols + start[1]] = OPEN
    return replace(maze, tiles=bytes(tiles), cols=cols, start=start)


def _with_rows(tiles: bytes | bytearray, cols: int, rows: int, walled: bool) -> bytes:
    """New rows are open, but for an outer wall, whose last row stays last."""
    last = tiles[-cols:] if walled else b""
    kept = tiles[: min(rows * cols, len(tiles)) - len(last)]
    new = walled_tiles(3, cols, OPEN)[cols:-cols] if walled else bytes([OPEN]) * cols
    return b"".join((kept, new * max(0, rows - len(tiles) // cols), last))


def _mirrored(tiles: bytes | bytearray, cols: int) -> bytearray:
    """With rows and columns swapped."""
    rows, mirror = len(tiles) // cols, bytearray(len(tiles))
    if cols <= rows:
        return bytearray().join(tiles[col::cols] for col in range(cols))
    for row in range(rows):  # fewer slices than by columns
        mirror[row::rows] = tiles[row * cols : (row + 1) * cols]
    return mirror


def _shifted(index: int, old_size: int, size: int, walled: bool) -> int:
    """An end in the outer wall moves with it, and one that is cut off moves in."""
    if walled and index < old_size - 1:
        return min(index, size - 2)
    return size - 1 if walled else min(index, size - 1)
