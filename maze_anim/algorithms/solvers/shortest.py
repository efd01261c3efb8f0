"""Backtracking that goes on after a goal, to find a shortest path.

`depth[cell]` is the fewest moves in which the cell has been reached so far. A branch is pruned, or
skipped, if it reaches its cell no sooner than that, or if it cannot beat the best path.

The `else` belongs to the `for`: Python runs it when the loop ends without a `break`.
"""

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import FOUND, POP, PUSH, START, Walk

from .heuristic import FAR, heuristic


def shortest(graph: Graph) -> Walk:
    stack: list[int] = []
    guess = heuristic(graph)
    depth = graph.table(FAR)
    best_path = None
    best_moves = FAR
    cell = graph.start
    yield START, cell
    while True:
        depth[cell] = len(stack)
        if graph.is_goal[cell]:
            best_path = [*stack, cell]
            best_moves = len(stack)
            yield FOUND, cell
        moves = len(stack) + 1
        for ahead in graph.neighbours(cell):
            if moves >= depth[ahead]:
                continue
            if moves + guess(ahead) < best_moves:
                stack.append(cell)
                cell = ahead
                yield PUSH, cell
                break
        else:  # every branch is pruned
            if not stack:
                return best_path
            cell = stack.pop()
            yield POP, cell
