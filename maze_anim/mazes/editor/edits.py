"""Each edit makes a new maze, which still has one start and a goal."""

from dataclasses import replace

from maze_anim.mazes.maze import (
    GOAL,
    OPEN,
    SMALLEST_WALLED_SIDE,
    WALL,
    Maze,
    check_size,
    has_outer_wall,
    walled_tiles,
)
from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase


def new_maze() -> Maze:
    """Returns an empty 9x9 room, with the start and the goal in opposite corners."""
    side = 9
    room = Maze(bytes(walled_tiles(side, side, OPEN)), cols=side, start=(1, 1))
    return _with_tile(room, (side - 2, side - 2), GOAL)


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
    """Returns the maze with this cell as its only goal."""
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
    row, col = cell
    index = row * maze.cols + col
    return replace(maze, tiles=maze.tiles[:index] + bytes([tile]) + maze.tiles[index + 1 :])


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Returns the maze grown or cut at the bottom and the right. An outer wall moves too."""
    if rows * cols < 2:
        raise MazeError(Phrase("the smallest size is 1x2: a cell for the start, one for the goal"))
    check_size(rows, cols)
    has_room_for_wall = min(rows, cols, maze.rows, maze.cols) >= SMALLEST_WALLED_SIDE
    walled = has_room_for_wall and has_outer_wall(maze.tiles, maze.cols)
    tiles = _resized_ground(maze, rows, cols, walled)

    def moved_end(cell: Cell) -> Cell:
        row, col = cell
        return _shifted(row, maze.rows, rows, walled), _shifted(col, maze.cols, cols, walled)

    start = moved_end(maze.start)
    goals = [moved_end(goal) for goal in maze.each_goal()]
    if set(goals) == {start}:
        raise MazeError(Phrase("the start and the goal would meet at that size; move one first"))
    for row, col in goals:
        tiles[row * cols + col] = GOAL
    start_row, start_col = start
    tiles[start_row * cols + start_col] = OPEN
    return replace(maze, tiles=bytes(tiles), cols=cols, start=start)


def _resized_ground(maze: Maze, rows: int, cols: int, walled: bool) -> bytearray:
    """Returns the walls and open cells at the new size, with no goals."""
    # Rows are cut first and added last, so that no step is past the limit on size.
    kept_rows = min(rows, maze.rows)
    tiles = _with_rows(maze.without_goals().tiles, maze.cols, kept_rows, walled)
    # A board's columns are the rows of its transpose.
    tiles = _transposed(tiles, maze.cols)
    tiles = _with_rows(tiles, kept_rows, cols, walled)
    tiles = _transposed(tiles, kept_rows)
    return bytearray(_with_rows(tiles, cols, rows, walled))


def _with_rows(tiles: bytes, cols: int, rows: int, walled: bool) -> bytes:
    """Returns the tiles with this many rows. New rows are open, and an outer wall stays whole."""
    if walled:
        bottom_wall = tiles[-cols:]
        new_row = bytes([WALL] + [OPEN] * (cols - 2) + [WALL])
    else:
        bottom_wall = b""
        new_row = bytes([OPEN]) * cols
    kept_cells = min(rows * cols, len(tiles)) - len(bottom_wall)
    added_rows = max(0, rows - len(tiles) // cols)
    return tiles[:kept_cells] + new_row * added_rows + bottom_wall


def _transposed(tiles: bytes, cols: int) -> bytes:
    """Returns the tiles with rows and columns swapped."""
    rows = len(tiles) // cols
    # Copy by columns or by rows, whichever takes fewer slices.
    if cols <= rows:
        return b"".join(tiles[col::cols] for col in range(cols))
    transposed = bytearray(len(tiles))
    for row in range(rows):
        transposed[row::rows] = tiles[row * cols : (row + 1) * cols]
    return bytes(transposed)


def _shifted(index: int, old_size: int, size: int, walled: bool) -> int:
    """Returns an end's new row or column. One that would be cut off moves in."""
    last = size - 1
    if not walled:
        return min(index, last)
    if index == old_size - 1:  # an end in the outer wall moves with it
        return last
    return min(index, last - 1)
