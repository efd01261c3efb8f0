"""Every path: `unmark`, except that a goal is counted and left like any other dead end."""

from maze_anim.algorithms.graph import NOWHERE, Graph
from maze_anim.algorithms.steps import FOUND, POP, PUSH, START, Walk


def all_paths(graph: Graph) -> Walk:
    stack: list[int] = []
    visited, first = graph.flags(), None
    cell, tried = graph.start, NOWHERE
    visited[cell] = True
    yield START, cell
    while True:
        ahead = graph.unvisited(cell, visited, tried)
        if graph.is_goal[cell]:
            first = first or [*stack, cell]
            yield FOUND, cell
            ahead = NOWHERE
        if ahead:  # choose
            stack.append(cell)
            cell, tried = ahead, NOWHERE
            visited[cell] = True
            yield PUSH, cell
        elif stack:  # unchoose
            visited[cell] = False
            cell, tried = stack.pop(), cell
            yield POP, cell
        else:
            return first
