"""A*: the same search as `bfs`, with a queue that serves the most promising cell first."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from ..maze import Maze
from ..moves import STRAIGHT, Cell, Order
from .frontier import explore
from .heuristic import heuristic
from .state import Stack, Walk


def priority(g: int, h: int) -> tuple[int, int]:
    """g is the moves made and h the guess at the moves left. Lowest goes first."""
    return g + h, h


class PriorityQueue:
    def __init__(self, h: Callable[[Cell], int]) -> None:
        self.h = h
        self.g = 0  # of the cell taken last
        self.waiting: dict[Cell, tuple[int, Stack]] = {}
        self.heap: list[tuple[tuple[int, int], int, Cell]] = []
        self.age = count()  # among equals, the oldest goes first

    def put(self, cells: list[Cell], trail: Stack) -> list[Cell]:
        g = self.g + 1
        better = [cell for cell in cells if cell not in self.waiting or g < self.waiting[cell][0]]
        for cell in better:
            self.waiting[cell] = g, trail
            heappush(self.heap, (priority(g, self.h(cell)), next(self.age), cell))
        return better

    def take(self) -> tuple[Cell, Stack]:
        while (cell := heappop(self.heap)[-1]) not in self.waiting:
            pass  # an entry that a shorter way has overtaken
        self.g, trail = self.waiting.pop(cell)
        return cell, trail


def astar(maze: Maze, order: Order = STRAIGHT) -> Walk:
    return explore(maze, order, PriorityQueue(heuristic(maze, order)))
