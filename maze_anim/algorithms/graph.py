"""A maze as a solver sees it: each cell is a number, and has its neighbours in order.

A number takes a third of the memory of a (row, col) pair, and can index a plain array.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from maze_anim.mazes.maze import GOAL, WALL, Maze, with_margin
from maze_anim.mazes.moves import STRAIGHT, Cell, Move, Order

NOWHERE = 0  # No cell has this number, so `if cell:` asks whether there is a cell.

# These tables let `bytes.translate` turn every tile into 1 or 0 at once.
IS_GOAL = bytes(tile == GOAL for tile in range(256))
IS_OPEN = bytes(tile != WALL for tile in range(256))


class Graph:
    """Cells are numbered row by row. `is_open[cell]` and `is_goal[cell]` describe each one.

    There is a wall all round the maze, so no solver has to test for the edge.
    """

    def __init__(self, maze: Maze, order: Order = STRAIGHT) -> None:
        self.maze = maze
        self.order = order
        self.width = maze.cols + 1  # one wall stands between each row and the next
        self.start = self.number(maze.start)

        tiles = _with_outer_wall(maze)
        self.size = len(tiles)
        self.is_open = tiles.translate(IS_OPEN)
        self.is_goal = tiles.translate(IS_GOAL)

        # For speed, the open moves of every cell are worked out once, here.
        offsets = [self.offset(move) for move in order]
        self._exits = _exits_of_each_cell(self.is_open, offsets)
        self._offsets_for = _offsets_for_each_byte(offsets)

    def number(self, cell: Cell) -> int:
        """Returns the number of the cell at a (row, col)."""
        row, col = cell
        return (row + 1) * self.width + col + 1

    def cell(self, number: int) -> Cell:
        """Returns the (row, col) of the cell with this number."""
        return divmod(number - self.width - 1, self.width)

    def cells(self, numbers: Iterable[int]) -> Iterator[Cell]:
        """Returns the (row, col) of each of these cells."""
        width = self.width
        top_left = self.number((0, 0))
        return (divmod(number - top_left, width) for number in numbers)

    def offset(self, move: Move) -> int:
        """Returns what a move adds to a cell's number."""
        down, across = move
        return down * self.width + across

    def flags(self) -> bytearray:
        """Returns an array that holds False for every cell."""
        return bytearray(self.size)

    def table(self, value: int = NOWHERE) -> "array[int]":
        """Returns an array that holds `value` for every cell."""
        return array("i", [value]) * self.size

    def neighbours(self, cell: int) -> list[int]:
        """Returns the open cells that are one move away, in order."""
        offsets = self._offsets_for[self._exits[cell]]
        if len(offsets) == 2:  # a short cut for a corridor, which most cells are
            return [cell + offsets[0], cell + offsets[1]]
        found = []
        for offset in offsets:  # quicker than a comprehension, before Python 3.12
            found.append(cell + offset)
        return found

    def unvisited(self, cell: int, visited: bytearray, after: int = NOWHERE) -> int:
        """Returns the first neighbour that is not visited, or NOWHERE.

        If `after` is a neighbour, only the neighbours that come after it count.
        """
        offsets = self._offsets_for[self._exits[cell]]
        if after:
            position = offsets.index(after - cell)
            offsets = offsets[position + 1 :]
        for offset in offsets:
            if not visited[cell + offset]:
                return cell + offset
        return NOWHERE


def path_to(cell: int, came_from: Sequence[int]) -> list[int]:
    """Returns the path from the start to this cell, by following `came_from` backward."""
    path = []
    while cell != NOWHERE:
        path.append(cell)
        cell = came_from[cell]
    path.reverse()
    return path


def _with_outer_wall(maze: Maze) -> bytes:
    """Returns the maze's tiles with a wall all round. Rows share the wall between them."""
    wall = bytes([WALL])
    row_of_wall = wall * (maze.cols + 1)
    rows = with_margin(maze.tiles, maze.cols, wall)
    return b"".join([row_of_wall, wall, rows, row_of_wall])


def _exits_of_each_cell(is_open: bytes, offsets: list[int]) -> bytes:
    """Returns a byte for each cell. Its bit 0 is set if move 0 leads to an open cell, and so on.

    A loop over millions of cells would be slow. So the board becomes one long number, with 8 bits
    for each cell, and one shift of that number looks beside every cell at once.
    """
    board = int.from_bytes(is_open, "little")
    exits = 0
    for bit, offset in enumerate(offsets):
        # This moves the neighbour's byte on to this cell's, and then up to this move's bit.
        shift = bit - 8 * offset
        if shift > 0:
            exits |= board << shift
        else:
            exits |= board >> -shift
    spare_bytes = max(map(abs, offsets), default=0)  # a shift can make the number longer
    return exits.to_bytes(len(is_open) + spare_bytes, "little")


def _offsets_for_each_byte(offsets: list[int]) -> list[tuple[int, ...]]:
    """Returns a table that turns a cell's byte of exits into the offsets of its open moves."""
    table: list[tuple[int, ...]] = [()]
    for offset in offsets:
        # Each further bit doubles the table: every entry so far, and then each with this move.
        with_this_move = [(*entry, offset) for entry in table]
        table.extend(with_this_move)
    return table
