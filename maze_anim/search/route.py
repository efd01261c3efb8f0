"""A known path, walked from end to end."""

from ..moves import Cell
from .state import PUSH, START, Stack, Walk, solved, state

PSEUDOCODE = (("find a shortest path by bfs", "start"), ("walk along it", "push solved"))


def along(path: list[Cell]) -> Walk:
    trail: Stack = None
    for depth, cell in enumerate(path):
        yield state(PUSH if depth else START, cell, 1, depth, trail)
        trail = (cell, trail)
    return solved(trail)
