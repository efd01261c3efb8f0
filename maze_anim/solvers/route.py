"""The path that `bfs` finds, walked from end to end. `play` shows it after a win."""

from ..graph import Graph
from ..steps import PUSH, START, Walk
from ..timeline.result import totals
from .bfs import bfs


def route(graph: Graph) -> Walk:
    found = totals(graph, bfs(graph)).path
    yield START, graph.start
    if not found:
        return None
    path = list(map(graph.number, found))
    for cell in path[1:]:
        yield PUSH, cell
    return path
