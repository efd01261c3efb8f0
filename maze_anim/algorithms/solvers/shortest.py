"""Backtracking that goes on after a goal, and prunes what cannot be shorter."""

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import FOUND, POP, PUSH, START, Walk

from .heuristic import FAR, heuristic


def shortest(graph: Graph) -> Walk:
    stack: list[int] = []
    guess, depth = heuristic(graph), graph.table(FAR)
    best, record = None, FAR
    cell = graph.start
    yield START, cell
    while True:
        depth[cell] = len(stack)
        if graph.is_goal[cell]:
            best, record = [*stack, cell], len(stack)
            yield FOUND, cell
        moves = len(stack) + 1
        for ahead in graph.neighbours(cell):
            if moves >= depth[ahead]:
                continue
            if moves + guess(ahead) < record:
                stack.append(cell)
                cell = ahead
                yield PUSH, cell
                break
        else:  # every branch is pruned
            if not stack:
                return best
            cell = stack.pop()
            yield POP, cell
