"""Depth-first search with a stack of waiting cells: the newest goes first.

A cell that is found again is put on top again. The screen shows only its newest copy.
"""

from maze_anim.algorithms.graph import Graph, path_to
from maze_anim.algorithms.steps import PUT, TAKE, Walk


def dfs(graph: Graph) -> Walk:
    stack = [graph.start]
    visited = graph.flags()
    came_from = graph.table()
    while stack:
        cell = stack.pop()
        if visited[cell]:  # an older copy
            continue
        visited[cell] = True
        yield TAKE, cell
        if graph.is_goal[cell]:
            return path_to(cell, came_from)
        for ahead in reversed(graph.neighbours(cell)):
            if not visited[ahead]:
                came_from[ahead] = cell
                stack.append(ahead)
                yield PUT, ahead
    return None
