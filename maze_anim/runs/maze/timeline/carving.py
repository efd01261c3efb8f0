"""Records the steps of a generator, so that the making of a maze can be watched."""

from collections.abc import Iterable, Iterator

from maze_anim.algorithms.graph import NOWHERE, Graph
from maze_anim.algorithms.steps import MOVE, PUSH, Action
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell

from .recorder import Record
from .tape import Tape
from .timeline import Timeline
from .waiting import FOR_EVER

# A generator's step: its action, its cell, the cells that it changes, and the size of its store.
Change = tuple[Action, Cell, list[Cell], int]

ROOM_TO_ROOM = 2  # a generator's move passes through a wall, so it covers two cells


class CarvingTimeline(Timeline):
    """A timeline whose maze is the board before step 0.

    Each cell changes once at most, so it is enough to keep the step at which it does.
    There is no result at the end.
    """

    def __init__(self, blank: Maze, changes: Iterable[Change]) -> None:
        tape = Tape(Graph(blank), stride=ROOM_TO_ROOM)
        tape.changed_at = tape.graph.table(FOR_EVER)
        self._begin(tape, _records(tape, changes))


def _records(tape: Tape, changes: Iterable[Change]) -> Iterator[Record]:
    """Yields a record for each change, and notes on the tape when each cell changed."""
    graph = tape.graph
    visits = graph.table()
    behind = graph.table()
    previous = NOWHERE
    for step, (action, place, changed, size) in enumerate(changes):
        cell = graph.number(place)
        for other in changed:
            tape.changed_at[graph.number(other)] = step
        if action is PUSH:
            behind[cell] = previous
        elif action is MOVE:
            behind[cell] = NOWHERE
        visits[cell] += 1
        yield action, cell, visits[cell], size, behind[cell], ()
        previous = cell
