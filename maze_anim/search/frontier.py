"""Depth-first and breadth-first search: one function, two containers."""

from collections import deque
from collections.abc import Sized
from typing import Protocol

from ..maze import Maze
from ..moves import STRAIGHT, Cell, Order
from .state import NO_WAY, START, TAKE, Pseudocode, Stack, Walk, solved, state


def pseudocode(container: str, which: str) -> Pseudocode:
    return (
        ("explore the start, and", "start"),
        ("  put in its neighbours", ""),
        (f"while the {container} has cells:", "no-way"),
        (f"  take the {which}", "take"),
        ("  if it is a goal: stop", "solved"),
        ("  put in its new neighbours", "take"),
    )


class Frontier(Protocol):
    """Cells that wait to be explored, each once, with the trail that leads to it."""

    @property
    def waiting(self) -> Sized: ...

    def put(self, cells: list[Cell], trail: Stack) -> list[Cell]:
        """Offer the neighbours of the cell just taken, and return those that went in."""

    def take(self) -> tuple[Cell, Stack]: ...


def explore(maze: Maze, order: Order, frontier: Frontier) -> Walk:
    explored = maze.zeros()
    action, cell, trail = START, maze.start, None

    while cell not in maze.goals:
        row, col = cell
        explored[row][col] = True
        added = frontier.put(maze.unvisited(cell, order, explored), (cell, trail))
        yield state(action, cell, 1, len(frontier.waiting), trail, added)
        if not frontier.waiting:
            return NO_WAY
        action = TAKE
        cell, trail = frontier.take()

    yield state(action, cell, 1, len(frontier.waiting), trail)
    return solved((cell, trail))


class LastInFirstOut:
    def __init__(self) -> None:
        self.waiting: dict[Cell, Stack] = {}  # in order of arrival

    def put(self, cells: list[Cell], trail: Stack) -> list[Cell]:
        cells = cells[::-1]  # so that the first direction lies on top
        for cell in cells:
            self.waiting.pop(cell, None)  # a cell that already waits moves to the top
            self.waiting[cell] = trail
        return cells

    def take(self) -> tuple[Cell, Stack]:
        return self.waiting.popitem()


class FirstInFirstOut:
    def __init__(self, maze: Maze) -> None:
        self.waiting: deque[tuple[Cell, Stack]] = deque()
        self.queued = maze.zeros()

    def put(self, cells: list[Cell], trail: Stack) -> list[Cell]:
        added = []
        for cell in cells:
            row, col = cell
            if not self.queued[row][col]:  # a cell that already waits keeps its place
                self.queued[row][col] = True
                self.waiting.append((cell, trail))
                added.append(cell)
        return added

    def take(self) -> tuple[Cell, Stack]:
        return self.waiting.popleft()


def dfs(maze: Maze, order: Order = STRAIGHT) -> Walk:
    return explore(maze, order, LastInFirstOut())


def bfs(maze: Maze, order: Order = STRAIGHT) -> Walk:
    return explore(maze, order, FirstInFirstOut(maze))
