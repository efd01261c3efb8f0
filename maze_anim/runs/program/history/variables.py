"""One variable through time: the containers that it named, and the edits inside those."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from maze_anim.runs.program.recorder.variables import (
    DEQUEUED,
    GREW,
    GROWTH_SHARE,
    POPPED,
    RESTORED,
)

from .containers import TIME, ContainerHistory, Edit, Entry

# How a list is used:
STACK = "stack"
QUEUE = "queue"
LIST = "list"


class Binding(NamedTuple):
    time: int
    container: ContainerHistory | None
    how: str


class Change(NamedTuple):
    time: int
    edit: Edit
    depth: int  # 0 for the variable's own container, 1 for one of its entries, and so on


class VariableHistory:
    def __init__(self, name: str, is_global: bool) -> None:
        self.name = name
        self.is_global = is_global
        self.bindings: list[Binding] = []
        self.changes: list[Change] = []

    @cached_property
    def kind(self) -> str:
        """This is the kind of its first container."""
        kinds = (binding.container.kind for binding in self.bindings if binding.container)
        return next(kinds, "")

    def is_called(self, name: str) -> bool:
        """`s` also names `s.items`."""
        return f".{name}." in f".{self.name}."

    def container(self, time: int) -> ContainerHistory | None:
        done = bisect_right(self.bindings, time, key=TIME)
        return self.bindings[done - 1].container if done else None

    def at(self, time: int) -> list[Entry]:
        container = self.container(time)
        return container.at(time) if container else []

    def changes_at(self, time: int) -> list[Change]:
        first = bisect_left(self.changes, time, key=TIME)
        return self.changes[first : bisect_right(self.changes, time, key=TIME)]

    def is_rebound_at(self, time: int) -> bool:
        return self.container(time) is not self.container(time - 1)

    @cached_property
    def renewals(self) -> list[Binding]:
        """These are the program's own assignments, and not a return to a caller's value."""
        return [binding for binding in self.bindings if binding.how != RESTORED]

    @cached_property
    def growths(self) -> int:
        """This counts assignments like `path = path + [cell]`, if that is how it is used."""
        growths = sum(binding.how == GREW for binding in self.renewals)
        return growths if GROWTH_SHARE * growths >= len(self.renewals) - 1 else 0

    @cached_property
    def pops(self) -> int:
        return sum(self._ends_popped.values()) + self._last_entries_popped

    @cached_property
    def use(self) -> str:
        """It is a stack or a queue if it grows at its end, and shrinks at one end."""
        growing = [each.edit for each in self.changes if not each.depth and each.edit.growth > 0]
        at_the_end = sum(edit.is_at_the_end and not edit.old for edit in growing)
        if not self.pops or 2 * at_the_end < len(growing):
            return LIST
        return max(self._ends_popped, key=self._ends_popped.__getitem__, default=STACK)

    @cached_property
    def _shrinkings(self) -> list[Edit]:
        return [each.edit for each in self.changes if not each.depth and each.edit.growth < 0]

    @cached_property
    def _last_entries_popped(self) -> int:
        """The only entry is at both ends, so its going tells nothing of the use."""
        return sum(map(_empties, self._shrinkings))

    @cached_property
    def _ends_popped(self) -> Counter[str]:
        ends = Counter(_end_of(edit) for edit in self._shrinkings if not _empties(edit))
        for binding in self.renewals:
            if self.growths and binding.how in (POPPED, DEQUEUED):
                ends[STACK if binding.how == POPPED else QUEUE] += 1
        return ends

    def times_of_new_values(self) -> list[int]:
        """Returns the times of the assignments, after its first, that change what it holds."""
        times = []
        for before, binding in pairwise(self.bindings):
            time = binding.time
            if binding.how != RESTORED and self.at(time) != self.at(max(time - 1, before.time)):
                times.append(time)
        return times

    def arrivals(self) -> list[tuple[int, Entry]]:
        """Returns each entry that came into it, with the time."""
        arrivals = []
        for binding in self.renewals:
            entries = self.at(binding.time)
            new = entries[-1:] if binding.how in (GREW, POPPED, DEQUEUED) else entries
            arrivals += [(binding.time, entry) for entry in new]
        for change in self.changes:
            if not change.depth:
                arrivals += [(change.time, entry) for entry in change.edit.new]
        return sorted(arrivals, key=lambda arrival: arrival[0])

    def departures(self) -> list[tuple[int, Entry]]:
        return [(edit.time, entry) for edit in self._shrinkings for entry in edit.old]


def _empties(edit: Edit) -> bool:
    return edit.start == 0 and edit.is_at_the_end and not edit.new


def _end_of(edit: Edit) -> str:
    if edit.new:
        return LIST
    if edit.is_at_the_end:
        return STACK
    return LIST if edit.start else QUEUE
