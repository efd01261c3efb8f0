"""A maze being made, on a timeline."""

from collections.abc import Iterable, Iterator

from maze_anim.algorithms.graph import NOWHERE, Graph
from maze_anim.algorithms.steps import MOVE, PUSH, Action
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell

from .recorder import Record
from .tape import Tape
from .timeline import Timeline
from .waiting import FOR_EVER

Change = tuple[Action, Cell, list[Cell], int]


class CarvingTimeline(Timeline):
    """Its maze is the board before step 0, and each cell changes once at most. It has no result."""

    def __init__(self, blank: Maze, changes: Iterable[Change]) -> None:
        tape = Tape(Graph(blank), stride=2)  # from room to room
        tape.changed_at = tape.graph.table(FOR_EVER)
        self._begin(tape, _records(tape, changes))


def _records(tape: Tape, changes: Iterable[Change]) -> Iterator[Record]:
    graph, previous = tape.graph, NOWHERE
    visits, behind = graph.table(), graph.table()
    for step, (action, place, changed, size) in enumerate(changes):
        cell = graph.number(place)
        for other in changed:
            tape.changed_at[graph.number(other)] = step
        if action is PUSH or action is MOVE:
            behind[cell] = previous if action is PUSH else NOWHERE
        visits[cell] += 1
        yield action, cell, visits[cell], size, behind[cell], ()
        previous = cell
