"""The library's view of a step: a value that stays true however far the search goes on."""

from collections.abc import Iterator
from typing import NamedTuple

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import Action
from maze_anim.mazes.moves import Cell
from maze_anim.mazes.trail import Trail, cells_of

from .recorder import Records


class State(NamedTuple):
    """A walk after one of its steps."""

    action: Action
    cell: Cell  # where the walker stands
    visits: int  # that cell's visit count
    depth: int  # the size of the stack or queue
    trail: Trail  # the way back to the start

    @property
    def stack(self) -> list[Cell]:
        """Returns the cells behind the walker, bottom first."""
        return cells_of(self.trail)

    # A tuple's own versions of these recurse once for each cell of the trail.
    def __repr__(self) -> str:
        return f"State({self.action}, {self.cell}, visits={self.visits}, stack={self.stack})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return False
        return self._without_trail() == other._without_trail() and self.stack == other.stack

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._without_trail())

    def _without_trail(self) -> tuple[Action, Cell, int, int]:
        return self.action, self.cell, self.visits, self.depth


def states(graph: Graph, records: Records) -> Iterator[State]:
    """Yields a state for each record. The states share their trails, so nothing is copied."""
    trail_to: list[Trail] = [None] * graph.size  # for each cell, with that cell on top
    for action, number, visits, depth, behind, _ in records:
        cell = graph.cell(number)
        trail = trail_to[behind]
        trail_to[number] = (cell, trail)
        yield State(action, cell, visits, depth, trail)
