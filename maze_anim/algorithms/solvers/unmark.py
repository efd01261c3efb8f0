"""Choose, explore, unchoose: a cell counts as visited only while it is on the path.

`tried` is the neighbour that the walker has just come back from. It is unmarked again, so the
search must go on with the directions after it.
"""

from maze_anim.algorithms.graph import NOWHERE, Graph
from maze_anim.algorithms.steps import POP, PUSH, START, Walk


def unmark(graph: Graph) -> Walk:
    stack: list[int] = []
    visited = graph.flags()
    cell = graph.start
    tried = NOWHERE
    visited[cell] = True
    yield START, cell
    while not graph.is_goal[cell]:
        ahead = graph.unvisited(cell, visited, tried)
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
            return None
    return [*stack, cell]
