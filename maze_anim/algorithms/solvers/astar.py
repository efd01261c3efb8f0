"""A*: g is the moves made, h a guess at the moves left, and the lowest g+h goes first.

An entry in the queue is (g+h, h, age, cell), so ties go to the lower h and then to the older.
"""

from heapq import heappop, heappush
from itertools import count

from maze_anim.algorithms.graph import Graph, path_to
from maze_anim.algorithms.steps import PUT, TAKE, Walk

from .heuristic import FAR, heuristic


def astar(graph: Graph) -> Walk:
    guess, age = heuristic(graph), count()
    queue = [(0, 0, 0, graph.start)]
    visited, came_from = graph.flags(), graph.table()
    best_g = graph.table(FAR)
    best_g[graph.start] = 0
    while queue:
        cell = heappop(queue)[-1]
        if visited[cell]:  # an older copy
            continue
        visited[cell] = True
        yield TAKE, cell
        if graph.is_goal[cell]:
            return path_to(cell, came_from)
        g = best_g[cell] + 1
        for ahead in graph.neighbours(cell):
            if g < best_g[ahead]:
                best_g[ahead], h = g, guess(ahead)
                came_from[ahead] = cell
                rank = g + h, h, next(age)
                heappush(queue, (*rank, ahead))
                yield PUT, ahead
    return None
