"""The path that `bfs` finds, walked from end to end. `play` shows it after a win."""

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.solvers.bfs import bfs
from maze_anim.algorithms.steps import PUSH, START, Walk

from .timeline.result import totals


def route(graph: Graph) -> Walk:
    found = totals(graph, bfs(graph)).path
    yield START, graph.start
    if not found:
        return None
    path = [graph.number(cell) for cell in found]
    for cell in path[1:]:
        yield PUSH, cell
    return path
