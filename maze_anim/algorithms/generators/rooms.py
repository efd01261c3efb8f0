"""The plan that generators work on: rooms at odd rows and columns, with a wall between each two.

#####
#.#.#    four rooms, on a board of 5 by 5 cells
#####
#.#.#
#####
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from maze_anim.algorithms.steps import Action
from maze_anim.mazes.moves import Cell

T = TypeVar("T")

# A generator yields four things at each step:
#   1. its action;
#   2. the cell where it works;
#   3. the cells that it turns from wall to open, or back;
#   4. the size of its stack, its frontier, or whatever else it keeps.
Carving = Iterator[tuple[Action, Cell, list[Cell], int]]
FIRST_ROOM = (1, 1)


class Rooms(NamedTuple):
    """The size of the board is given in cells, and not in rooms."""

    rows: int
    cols: int

    @classmethod
    def counting(cls, down: int, across: int) -> "Rooms":
        """Returns the plan that has this many rooms down and across."""
        return cls(2 * down + 1, 2 * across + 1)

    def every(self) -> Iterator[Cell]:
        """Yields every room, row by row."""
        for row in range(1, self.rows, 2):
            for col in range(1, self.cols, 2):
                yield row, col

    def inner_walls(self) -> Iterator[Cell]:
        """Yields every wall that stands between two rooms."""
        for row in range(1, self.rows - 1):
            first_col = 2 if row % 2 == 1 else 1
            for col in range(first_col, self.cols - 1, 2):
                yield row, col

    def beside(self, room: Cell) -> list[Cell]:
        """Returns the rooms next to this one: right, up, left and down."""
        row, col = room
        around = (row, col + 2), (row - 2, col), (row, col - 2), (row + 2, col)
        rows, cols = self
        return [(r, c) for r, c in around if 0 < r < rows and 0 < c < cols]


def wall_between(room: Cell, other: Cell) -> Cell:
    row, col = room
    other_row, other_col = other
    return (row + other_row) // 2, (col + other_col) // 2


def rooms_beside_wall(wall: Cell) -> tuple[Cell, Cell]:
    row, col = wall
    if row % 2 == 1:  # the wall is in a row of rooms
        return (row, col - 1), (row, col + 1)
    return (row - 1, col), (row + 1, col)


# A seed must give the same maze in every version of Python. Python promises that only for
# `random()`, so these two functions do not use `choice` or `randrange`.


def pick(rng: Random, choices: Sequence[T]) -> T:
    """Returns one of the choices, at random."""
    index = int(rng.random() * len(choices))
    return choices[index]


def draw(rng: Random, pool: list[T]) -> T:
    """Removes a random item from the pool, and returns it."""
    index = int(rng.random() * len(pool))
    item = pool[index]
    pool[index] = pool[-1]  # the last item fills the gap, so no other has to move
    pool.pop()
    return item
