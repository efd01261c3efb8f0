"""Backtracking: go forward while you can, and go back one cell when you cannot.

The stack holds the way back to the start. So on a goal, the stack and the cell are the path.

Each cell is a number. `graph.unvisited` returns the first neighbour that is open and not visited,
or 0 if there is none. A `yield` only tells the screen what has just happened.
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
