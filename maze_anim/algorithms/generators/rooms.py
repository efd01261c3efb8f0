"""The plan that generators work on: rooms at odd rows and columns, with a wall between each two."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from maze_anim.algorithms.steps import Action
from maze_anim.mazes.moves import Cell

T = TypeVar("T")

# Each step's action and cell, the cells that it turns from wall to open or back, and the size of
# the generator's stack or other store.
Carving = Iterator[tuple[Action, Cell, list[Cell], int]]
FIRST_ROOM = (1, 1)


class Rooms(NamedTuple):
    rows: int  # of the board, in cells
    cols: int

    @classmethod
    def counting(cls, down: int, across: int) -> "Rooms":
        return cls(2 * down + 1, 2 * across + 1)

    def every(self) -> Iterator[Cell]:
        return ((row, col) for row in range(1, self.rows, 2) for col in range(1, self.cols, 2))

    def inner_walls(self) -> Iterator[Cell]:
        for row in range(1, self.rows - 1):
            yield from ((row, col) for col in range(1 + row % 2, self.cols - 1, 2))

    def beside(self, room: Cell) -> list[Cell]:
        row, col = room
        around = (row, col + 2), (row - 2, col), (row, col - 2), (row + 2, col)
        rows, cols = self
        return [(r, c) for r, c in around if 0 < r < rows and 0 < c < cols]


def wall_between(a: Cell, b: Cell) -> Cell:
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2


def rooms_beside_wall(wall: Cell) -> tuple[Cell, Cell]:
    row, col = wall
    return ((row, col - 1), (row, col + 1)) if row % 2 else ((row - 1, col), (row + 1, col))


# Python promises the same sequence in every version for `random()` alone, so these use no more.
def pick(rng: Random, choices: Sequence[T]) -> T:
    return choices[int(rng.random() * len(choices))]


def draw(rng: Random, pool: list[T]) -> T:
    """Take a random item out of the pool, in constant time."""
    index = int(rng.random() * len(pool))
    pool[index], pool[-1] = pool[-1], pool[index]
    return pool.pop()
