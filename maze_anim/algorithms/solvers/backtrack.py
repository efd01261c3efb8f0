"""Depth-first search with a stack: the lesson itself.

`graph.unvisited` gives the first neighbour that is open and not visited, or 0 if there is none.
"""

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import POP, PUSH, START, Walk


def backtrack(graph: Graph) -> Walk:
    stack: list[int] = []
    visited = graph.flags()
    cell = graph.start
    visited[cell] = True
    yield START, cell
    while not graph.is_goal[cell]:
        ahead = graph.unvisited(cell, visited)
        if ahead:
            stack.append(cell)
            cell = ahead
            visited[cell] = True
            yield PUSH, cell
        elif stack:  # a dead end
            cell = stack.pop()
            yield POP, cell
        else:
            return None
    return [*stack, cell]
