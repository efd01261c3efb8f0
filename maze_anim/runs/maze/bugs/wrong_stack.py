"""Walkers that push or pop the wrong cell. No change to the graph can make `backtrack` do that."""

from itertools import pairwise

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.solvers.backtrack import backtrack
from maze_anim.algorithms.steps import POP, PUSH, START, Stopped, Walk
from maze_anim.mazes.moves import cell_name
from maze_anim.runs.maze.timeline.stack import Pushed
from maze_anim.words.language import Phrase

TOP = -1
BOTTOM = 0
NOT_A_PATH = Phrase("it is on the goal {cell}, but stack + cell is not a path from the start")


def push_new(graph: Graph) -> Walk:
    return _walk(graph, [], Pushed.NEW_CELL, TOP)


def push_new_after_the_start(graph: Graph) -> Walk:
    return _walk(graph, [graph.start], Pushed.NEW_CELL, TOP)


def pop_front(graph: Graph) -> Walk:
    return _walk(graph, [], Pushed.OLD_CELL, BOTTOM)


def pop_front_of_new_cells(graph: Graph) -> Walk:
    return _walk(graph, [], Pushed.NEW_CELL, BOTTOM)


def pop_front_of_start_and_new_cells(graph: Graph) -> Walk:
    return _walk(graph, [graph.start], Pushed.NEW_CELL, BOTTOM)


def pop_front_under_the_walker(graph: Graph) -> Walk:
    """The walker's cell is `stack[-1]`, so it stays on a dead end while the stack runs out."""
    path: list[int] = []
    for action, cell in backtrack(graph):
        if action is POP:
            for _ in range(len(path) - 1):
                yield POP, path[-1]
            return None
        path.append(cell)
        yield action, cell
    return path if graph.is_goal[path[-1]] else None


def _walk(graph: Graph, stack: list[int], pushed: Pushed, popped_end: int) -> Walk:
    """This is `backtrack`, with a choice of what it pushes and of where it pops."""
    visited = graph.flags()
    cell = graph.start
    visited[cell] = True
    # A walk that opens with a push is counted from a depth of 1.
    yield (PUSH if stack else START), cell
    while not graph.is_goal[cell]:
        ahead = graph.unvisited(cell, visited)
        if ahead:
            stack.append(ahead if pushed is Pushed.NEW_CELL else cell)
            cell = ahead
            visited[cell] = True
            yield PUSH, cell
        elif stack:
            cell = stack.pop(popped_end)
            yield POP, cell
        else:
            return None
    path = [*stack, cell]
    if not _is_a_path(graph, path):
        raise Stopped(NOT_A_PATH.format(cell=cell_name(graph.cell(cell))))
    return path


def _is_a_path(graph: Graph, cells: list[int]) -> bool:
    if cells[0] != graph.start:
        return False
    return all(after in graph.neighbours(before) for before, after in pairwise(cells))
