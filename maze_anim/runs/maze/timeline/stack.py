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
    """The cell that a push puts on the stack."""

    OLD_CELL = auto()
    NEW_CELL = auto()


class RecordedStack:
    """It keeps every entry, with the steps at which it came and went. No cell is on it twice."""

    def __init__(self, graph: Graph, pushed: Pushed) -> None:
        self._pushed = pushed
        self._entries = WaitingList(graph)
        self._walker = graph.start

    def note(self, step: int, record: Record) -> None:
        action, cell, _, depth, _, _ = record
        if action is POP:
            self._entries.record(step, cell, [])
        elif action is PUSH:
            entry = cell if self._pushed is Pushed.NEW_CELL else self._walker
            self._entries.record(step, NOWHERE, [entry])
        elif action is START and depth:
            self._entries.record(step, NOWHERE, [cell])
        self._walker = cell

    def cells(self, step: int, top_first: bool) -> Iterator[int]:
        entries = self._entries
        return (entries.cells[entry] for entry in entries.at(step, top_first))

    def holds(self, cell: int, last_visit: int, now: int) -> bool:
        """Return whether the cell is on the stack now, given the last step that stood on it."""
        entries = self._entries
        pushed_at = last_visit if self._pushed is Pushed.NEW_CELL else last_visit + 1
        return any(
            entries.cells[entry] == cell and pushed_at <= now < entries.went[entry]
            for entry in entries.added_by(pushed_at)
        )
