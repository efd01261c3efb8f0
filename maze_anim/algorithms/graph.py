"""A maze as a solver sees it: each cell is a number, and has its neighbours in order.

A number takes a third of the memory of a (row, col) pair, and can index a plain array.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from maze_anim.mazes.maze import GOAL, WALL, Maze, with_margin
from maze_anim.mazes.moves import STRAIGHT, Cell, Move, Order

NOWHERE = 0  # no cell has this number
IS_GOAL = bytes(tile == GOAL for tile in range(256))
IS_OPEN = bytes(tile != WALL for tile in range(256))


class Graph:
    def __init__(self, maze: Maze, order: Order = STRAIGHT) -> None:
        self.maze, self.order = maze, order
        self.width = maze.cols + 1
        self.start = self.number(maze.start)
        tiles = _fenced(maze)
        self.size = len(tiles)
        self.is_open, self.is_goal = tiles.translate(IS_OPEN), tiles.translate(IS_GOAL)
        # For each cell, a bit for each move that is open. For each such byte, those moves' offsets.
        offsets = [self.offset(move) for move in order]
        self._exits = _exits(self.is_open, offsets)
        self._offsets: list[tuple[int, ...]] = [()]
        for offset in offsets:
            self._offsets += [(*earlier, offset) for earlier in self._offsets]

    def number(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def cell(self, number: int) -> Cell:
        return divmod(number - self.width - 1, self.width)

    def cells(self, numbers: Iterable[int]) -> Iterator[Cell]:
        width, first = self.width, self.width + 1
        return (divmod(number - first, width) for number in numbers)

    def offset(self, move: Move) -> int:
        """What a move adds to a cell's number."""
        return move[0] * self.width + move[1]

    def flags(self) -> bytearray:
        """False for every cell."""
        return bytearray(self.size)

    def table(self, value: int = NOWHERE) -> "array[int]":
        """A number for every cell."""
        return array("i", [value]) * self.size

    def neighbours(self, cell: int) -> list[int]:
        """The open cells one move away, in order."""
        offsets = self._offsets[self._exits[cell]]
        if len(offsets) == 2:  # a corridor, as most cells are
            return [cell + offsets[0], cell + offsets[1]]
        found = []
        for offset in offsets:  # quicker than a comprehension, before Python 3.12
            found.append(cell + offset)
        return found

    def unvisited(self, cell: int, visited: bytearray, after: int = NOWHERE) -> int:
        """The first neighbour that is not visited, or the first that comes `after` another."""
        offsets = self._offsets[self._exits[cell]]
        if after:
            offsets = offsets[offsets.index(after - cell) + 1 :]
        for offset in offsets:
            if not visited[cell + offset]:
                return cell + offset
        return NOWHERE


def path_to(cell: int, came_from: Sequence[int]) -> list[int]:
    path = [cell]
    while cell := came_from[cell]:
        path.append(cell)
    return path[::-1]


def _exits(is_open: bytes, offsets: list[int]) -> bytes:
    """The whole board as one long number, so that one shift looks beside every cell at once."""
    board, exits = int.from_bytes(is_open, "little"), 0
    for bit, offset in enumerate(offsets):
        shift = bit - 8 * offset
        exits |= board << shift if shift > 0 else board >> -shift
    return exits.to_bytes(len(is_open) + max(map(abs, offsets), default=0), "little")


def _fenced(maze: Maze) -> bytes:
    """With wall all round, so that no move leaves the array. Rows share the wall between them."""
    row_of_wall = bytes(maze.cols + 1)
    return b"".join((row_of_wall, b"\0", with_margin(maze.tiles, maze.cols, b"\0"), row_of_wall))
