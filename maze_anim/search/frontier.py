"""Depth-first and breadth-first search: one function, two containers."""

from collections import OrderedDict
from typing import Protocol

from ..maze import Maze
from ..moves import STRAIGHT, Cell, Order
from .state import NO_WAY, START, TAKE, Pseudocode, Stack, State, Walk, solved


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

    def put(self, cells: list[Cell], trail: Stack) -> list[Cell]:
        """Offer the neighbours of the cell just taken, and return those that went in."""

    def take(self) -> tuple[Cell, Stack]: ...

    def __len__(self) -> int: ...


def explore(maze: Maze, order: Order, frontier: Frontier) -> Walk:
    explored = maze.zeros()
    action, cell, trail = START, maze.start, None

    while cell not in maze.goals:
        explored[cell[0]][cell[1]] = True
        added = frontier.put(maze.unvisited(cell, order, explored), (cell, trail))
        yield State(action, cell, 1, len(frontier), trail, added)
        if not frontier:
            return NO_WAY
        action, (cell, trail) = TAKE, frontier.take()

    yield State(action, cell, 1, len(frontier), trail)
    return solved((cell, trail))


class LastInFirstOut(dict[Cell, Stack]):
    def put(self, cells: list[Cell], trail: Stack) -> list[Cell]:
        cells = cells[::-1]  # so that the first direction lies on top
        for cell in cells:
            self.pop(cell, None)  # a cell that already waits moves to the top
            self[cell] = trail
        return cells

    def take(self) -> tuple[Cell, Stack]:
        return self.popitem()


class FirstInFirstOut(OrderedDict[Cell, Stack]):
    def put(self, cells: list[Cell], trail: Stack) -> list[Cell]:
        added = []
        for cell in cells:
            if cell not in self:  # a cell that already waits keeps its place
                self[cell] = trail
                added.append(cell)
        return added

    def take(self) -> tuple[Cell, Stack]:
        return self.popitem(last=False)


def dfs(maze: Maze, order: Order = STRAIGHT) -> Walk:
    return explore(maze, order, LastInFirstOut())


def bfs(maze: Maze, order: Order = STRAIGHT) -> Walk:
    return explore(maze, order, FirstInFirstOut())
