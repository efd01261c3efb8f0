"""The contents of a stack or queue of waiting cells, at any step."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from maze_anim.algorithms.graph import Graph

FOR_EVER = 2**31 - 1  # later than any step: the largest number that an array("i") holds

# A snapshot lists the entries that are present at one step, so that no question has to start
# from step 0. Snapshots are at least this many steps apart.
SNAPSHOT_GAP = 512
# A long list gets fewer snapshots, so that memory grows only in line with the steps.
SNAPSHOT_ENTRIES_PER_STEP = 4


class WaitingList:
    """Keeps every entry that was ever made. Entries are numbered in the order they were added."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.is_used = False

        # For each entry:
        self.cells = array("i")
        self.added_at = array("i")  # a step
        self.removed_at = array("i")  # a step, or FOR_EVER

        self._present: dict[int, int] = {}  # the entry of each cell that is still waiting
        self._snapshot_steps = [-1]  # the first snapshot is of the empty list before step 0
        self._snapshots = [array("i")]

    @cached_property
    def since(self) -> "array[int]":
        """Returns the step that first added each cell."""
        return self._graph.table(FOR_EVER)

    def record(self, step: int, taken: int, added: Sequence[int]) -> None:
        """Notes that this step took one cell out and added others."""
        self.is_used = True
        present = self._present
        if taken in present:
            self.removed_at[present.pop(taken)] = step

        for cell in added:
            if cell in present:  # its new entry replaces the old one
                self.removed_at[present.pop(cell)] = step
            else:
                self.since[cell] = step
            present[cell] = len(self.cells)
            self.cells.append(cell)
            self.added_at.append(step)
            self.removed_at.append(FOR_EVER)

        gap = step - self._snapshot_steps[-1]
        if gap >= SNAPSHOT_GAP and len(present) <= gap * SNAPSHOT_ENTRIES_PER_STEP:
            self._snapshot_steps.append(step)
            self._snapshots.append(array("i", present.values()))

    def at(self, step: int, newest_first: bool) -> Iterator[int]:
        """Returns the entries that are present at this step."""
        index = bisect_right(self._snapshot_steps, step) - 1
        snapshot_step = self._snapshot_steps[index]
        older = self._snapshots[index]
        newer = range(self._count_up_to(snapshot_step), self._count_up_to(step))
        entries = chain(reversed(newer), reversed(older)) if newest_first else chain(older, newer)
        return (entry for entry in entries if self.removed_at[entry] > step)

    def added_by(self, step: int) -> range:
        """Returns the entries that this step added."""
        return range(bisect_left(self.added_at, step), bisect_right(self.added_at, step))

    def _count_up_to(self, step: int) -> int:
        """Returns how many entries were added at this step or before."""
        return bisect_right(self.added_at, step)
