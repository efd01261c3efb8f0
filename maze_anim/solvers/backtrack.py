"""Depth-first search with a stack: the lesson itself.

`maze.unvisited` gives the first neighbour that is open and not visited, or 0 if there is none.
"""

from ..graph import Graph
from ..steps import POP, PUSH, START, Walk


def backtrack(maze: Graph) -> Walk:
    stack: list[int] = []
    visited = maze.flags()
    cell = maze.start
    visited[cell] = True
    yield START, cell
    while not maze.is_goal[cell]:
        ahead = maze.unvisited(cell, visited)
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
