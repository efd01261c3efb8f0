"""Every path: `unmark`, except that a goal is counted and left like any other dead end."""

from ..graph import NOWHERE, Graph
from ..steps import FOUND, POP, PUSH, START, Walk


def all_paths(maze: Graph) -> Walk:
    stack: list[int] = []
    visited, first = maze.flags(), None
    cell, tried = maze.start, NOWHERE
    visited[cell] = True
    yield START, cell
    while True:
        ahead = maze.unvisited(cell, visited, tried)
        if maze.is_goal[cell]:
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
