"""The path that `bfs` finds, walked from end to end. `play` shows it after a win."""

from ..graph import Graph
from ..steps import PUSH, START, Walk
from ..timeline.result import totals
from .bfs import bfs


def route(maze: Graph) -> Walk:
    found = totals(maze, bfs(maze)).path
    yield START, maze.start
    if not found:
        return None
    path = list(map(maze.number, found))
    for cell in path[1:]:
        yield PUSH, cell
    return path
