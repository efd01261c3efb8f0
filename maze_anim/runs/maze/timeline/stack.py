"""A stack that is not the walker's way back, as under two of the classic bugs.

A correct backtracker needs none of this: its stack is its trail, which the tape has anyway.
"""

from collections.abc import Iterator
from enum import Enum, auto

from maze_anim.algorithms.graph import NOWHERE, Graph
from maze_anim.algorithms.steps import POP, PUSH, START

from .recorder import Record
from .waiting import WaitingList


class Pushed(Enum):
    """Says which cell a push puts on the stack."""

    OLD_CELL = auto()  # the one that the walker leaves
    NEW_CELL = auto()  # the one that the walker moves to


class RecordedStack:
    """Keeps every entry, with the steps that pushed and popped it. No cell is on it twice."""

    def __init__(self, graph: Graph, pushed: Pushed) -> None:
        self._pushed = pushed
        self._entries = WaitingList(graph)
        self._walker = graph.start

    def note(self, step: int, record: Record) -> None:
        """Makes the change to the stack that this step made."""
        action, cell, _, depth, _, _ = record
        if action is POP:
            self._entries.record(step, taken=cell, added=[])
        elif action is PUSH:
            pushed_cell = cell if self._pushed is Pushed.NEW_CELL else self._walker
            self._entries.record(step, taken=NOWHERE, added=[pushed_cell])
        elif action is START and depth > 0:
            self._entries.record(step, taken=NOWHERE, added=[cell])
        self._walker = cell

    def cells(self, step: int, top_first: bool) -> Iterator[int]:
        """Returns the cells that are on the stack at this step."""
        entries = self._entries
        return (entries.cells[entry] for entry in entries.at(step, top_first))

    def holds(self, cell: int, last_visit: int, now: int) -> bool:
        """Returns True if the cell is on the stack now, given the last step that stood on it."""
        entries = self._entries
        pushed_at = last_visit if self._pushed is Pushed.NEW_CELL else last_visit + 1
        return any(
            entries.cells[entry] == cell and pushed_at <= now < entries.removed_at[entry]
            for entry in entries.added_by(pushed_at)
        )
