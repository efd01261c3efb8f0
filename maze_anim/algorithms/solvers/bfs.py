"""Breadth-first search, with a queue of waiting cells: the oldest goes first.

Nearer cells are always taken before farther ones, so the path that it finds is a shortest one.
"""

from collections import deque

from maze_anim.algorithms.graph import Graph, path_to
from maze_anim.algorithms.steps import PUT, TAKE, Walk


def bfs(graph: Graph) -> Walk:
    queue = deque([graph.start])
    visited = graph.flags()
    came_from = graph.table()
    visited[graph.start] = True
    while queue:
        cell = queue.popleft()
        yield TAKE, cell
        if graph.is_goal[cell]:
            return path_to(cell, came_from)
        for ahead in graph.neighbours(cell):
            if not visited[ahead]:
                visited[ahead] = True
                came_from[ahead] = cell
                queue.append(ahead)
                yield PUT, ahead
    return None
