"""The same walk as `backtrack`, written as a function that calls itself.

Read `yield from explore(ahead)` as a plain call: it also passes on that call's steps. Without
`@any_depth` the code is the same, but a long path overflows Python's call stack.
"""

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import POP, PUSH, Walk

from .call_stack import Call, any_depth, run


def recursive(graph: Graph) -> Walk:
    visited = graph.flags()
    path: list[int] = []

    @any_depth
    def explore(cell: int) -> Call:
        visited[cell] = True
        path.append(cell)
        yield PUSH, cell
        if graph.is_goal[cell]:
            return True
        for ahead in graph.neighbours(cell):
            if not visited[ahead]:
                if (yield from explore(ahead)):
                    return True
                yield POP, cell
        path.pop()
        return False

    found = yield from run(explore(graph.start))
    return path if found else None
