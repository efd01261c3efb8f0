"""Finds every path. It is `unmark`, except that it leaves a goal as it would leave a dead end.

It yields FOUND for each path, and in the end returns the first one.
"""

from maze_anim.algorithms.graph import NOWHERE, Graph
from maze_anim.algorithms.steps import FOUND, POP, PUSH, START, Walk


def all_paths(graph: Graph) -> Walk:
    stack: list[int] = []
    visited = graph.flags()
    first_path = None
    cell = graph.start
    tried = NOWHERE
    visited[cell] = True
    yield START, cell
    while True:
        ahead = graph.unvisited(cell, visited, tried)
        if graph.is_goal[cell]:
            if first_path is None:
                first_path = [*stack, cell]
            yield FOUND, cell
            ahead = NOWHERE
        if ahead:  # choose
            stack.append(cell)
            cell = ahead
            tried = NOWHERE
            visited[cell] = True
            yield PUSH, cell
        elif stack:  # unchoose
            visited[cell] = False
            tried = cell
            cell = stack.pop()
            yield POP, cell
        else:
            return first_path
