"""The library's view of a step: a value that stays true however far the search goes on."""

from collections.abc import Iterator
from typing import NamedTuple

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import Action
from maze_anim.mazes.moves import Cell
from maze_anim.mazes.trail import Trail, cells_of

from .recorder import Records


class State(NamedTuple):
    action: Action
    cell: Cell  # where the walker stands
    visits: int  # that cell's visit count
    depth: int  # the size of the stack or queue
    trail: Trail  # the way back to the start

    @property
    def stack(self) -> list[Cell]:
        """The cells behind the walker, bottom first."""
        return cells_of(self.trail)

    # A tuple's own versions of these recurse once for each cell of the trail.
    def __repr__(self) -> str:
        return f"State({self.action}, {self.cell}, visits={self.visits}, stack={self.stack})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and (self[:4], self.stack) == (other[:4], other.stack)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self[:4])


def states(graph: Graph, records: Records) -> Iterator[State]:
    trails: list[Trail] = [None] * graph.size
    for action, number, visits, depth, behind, _ in records:
        cell, trail = graph.cell(number), trails[behind]
        trails[number] = cell, trail
        yield State(action, cell, visits, depth, trail)
