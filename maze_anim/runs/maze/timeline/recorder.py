"""Works out what a solver does not say: visit counts, the depth, and the way back."""

from collections.abc import Generator, Sequence
from typing import TypeAlias

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import MOVE, POP, PUSH, PUT, START, TAKE, Action, Stopped, Walk

from .result import Ending, ending_of

# A step's action and cell; that cell's visit count; the size of the stack or queue; the cell
# before it on the way from the start; and the cells that the step set waiting.
Record: TypeAlias = tuple[Action, int, int, int, int, Sequence[int]]
Records: TypeAlias = Generator[Record, None, Ending]


def record(graph: Graph, walk: Walk) -> Records:
    visits, behind = graph.table(), graph.table()
    first, cell = next(walk)
    action, depth = START, int(first is PUSH)  # a first call is a frame already
    visits[cell] = 1
    added: tuple[int, ...] = ()
    while True:
        try:
            event, other = next(walk)
        except (StopIteration, Stopped) as stop:
            ending = ending_of(graph, stop)
            break
        if event is PUT:
            depth += not behind[other]  # a cell that waits already is counted once
            behind[other] = cell
            added += (other,)
        elif isinstance(event, Action):
            yield action, cell, visits[cell], depth, behind[cell], added
            if event is PUSH:
                depth += 1
                behind[other] = cell
            elif event is POP or event is TAKE:
                depth -= 1
            elif event is MOVE and visits[other] == 0:
                behind[other] = cell
            action, cell, added = event, other, ()
            visits[cell] += 1
    yield action, cell, visits[cell], depth, behind[cell], added
    return ending
