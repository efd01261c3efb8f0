"""Works out what a solver does not say: visit counts, the depth, and the way back.

That is done here, once, so that each solver can stay as plain as it is in a textbook.
"""

from collections.abc import Generator, Sequence
from typing import TypeAlias

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import MOVE, POP, PUSH, PUT, START, TAKE, Action, Stopped, Walk

from .result import Ending, ending_of

# One step. It is a plain tuple, since a named one is slow to make millions of times.
#   action  what the step did
#   cell    where the walker then stands
#   visits  that cell's visit count
#   depth   the size of the stack or queue
#   behind  the cell before it on the way from the start
#   added   the cells that the step put on a stack or queue of waiting cells
Record: TypeAlias = tuple[Action, int, int, int, int, Sequence[int]]
Records: TypeAlias = Generator[Record, None, Ending]


def record(graph: Graph, walk: Walk) -> Records:
    """Yields a record for each step of the walk, and returns how the walk ended."""
    visits = graph.table()
    behind = graph.table()

    first_event, cell = next(walk)
    action = START
    depth = 1 if first_event is PUSH else 0  # a recursive solver's first call is a frame already
    added: tuple[int, ...] = ()
    visits[cell] = 1

    while True:
        try:
            event, other = next(walk)
        except (StopIteration, Stopped) as stop:
            ending = ending_of(graph, stop)
            break
        if event is PUT:
            if not behind[other]:  # a cell that waits already is counted once
                depth += 1
            behind[other] = cell
            added += (other,)
        elif isinstance(event, Action):
            # A new step begins, so the one before it is complete.
            yield action, cell, visits[cell], depth, behind[cell], added
            if event is PUSH:
                depth += 1
                behind[other] = cell
            elif event is POP or event is TAKE:
                depth -= 1
            elif event is MOVE and visits[other] == 0:
                behind[other] = cell
            action = event
            cell = other
            added = ()
            visits[cell] += 1

    yield action, cell, visits[cell], depth, behind[cell], added
    return ending
