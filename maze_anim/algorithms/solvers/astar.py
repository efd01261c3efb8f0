"""A* search: the waiting cell with the lowest g+h goes first.

g is the number of moves from the start, and h is a guess at the number of moves that are left.

An entry in the queue is (g+h, h, age, cell). Python compares tuples from the left, so a tie goes
to the lower h, and then to the older entry.
"""

from heapq import heappop, heappush
from itertools import count

from maze_anim.algorithms.graph import Graph, path_to
from maze_anim.algorithms.steps import PUT, TAKE, Walk

from .heuristic import FAR, heuristic


def astar(graph: Graph) -> Walk:
    guess = heuristic(graph)
    ages = count()
    queue = [(0, 0, 0, graph.start)]
    visited = graph.flags()
    came_from = graph.table()
    best_g = graph.table(FAR)
    best_g[graph.start] = 0
    while queue:
        _, _, _, cell = heappop(queue)
        if visited[cell]:  # an older copy
            continue
        visited[cell] = True
        yield TAKE, cell
        if graph.is_goal[cell]:
            return path_to(cell, came_from)
        g = best_g[cell] + 1
        for ahead in graph.neighbours(cell):
            if g < best_g[ahead]:
                best_g[ahead] = g
                came_from[ahead] = cell
                h = guess(ahead)
                entry = (g + h, h, next(ages), ahead)
                heappush(queue, entry)
                yield PUT, ahead
    return None
