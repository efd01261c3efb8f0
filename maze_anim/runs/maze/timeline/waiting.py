"""The contents of a stack or queue of waiting cells, at any step."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from maze_anim.algorithms.graph import Graph

FOR_EVER = 2**31 - 1
SNAPSHOT_GAP = 512


class WaitingList:
    """Every entry ever made, with the steps at which it came and went."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.is_used = False
        self.cells, self.came, self.went = array("i"), array("i"), array("i")
        self._present: dict[int, int] = {}  # cell to entry
        # Now and then, a list of the entries present, so that no question starts from step 0.
        self._snapshot_steps = [-1]
        self._snapshots = [array("i")]

    @cached_property
    def since(self) -> "array[int]":
        """For each cell, the step that first added it."""
        return self._graph.table(FOR_EVER)

    def record(self, step: int, taken: int, added: Sequence[int]) -> None:
        self.is_used, present = True, self._present
        if taken in present:
            self.went[present.pop(taken)] = step
        for cell in added:
            if cell in present:
                self.went[present.pop(cell)] = step
            else:
                self.since[cell] = step
            present[cell] = len(self.cells)
            self.cells.append(cell)
            self.came.append(step)
            self.went.append(FOR_EVER)
        gap = step - self._snapshot_steps[-1]
        if gap >= SNAPSHOT_GAP and 4 * gap >= len(present):  # memory in line with the steps
            self._snapshot_steps.append(step)
            self._snapshots.append(array("i", present.values()))

    def at(self, step: int, newest_first: bool) -> Iterator[int]:
        index = bisect_right(self._snapshot_steps, step) - 1
        older = self._snapshots[index]
        later = range(*(bisect_right(self.came, s) for s in (self._snapshot_steps[index], step)))
        entries = chain(reversed(later), reversed(older)) if newest_first else chain(older, later)
        return (entry for entry in entries if self.went[entry] > step)

    def added_by(self, step: int) -> range:
        return range(bisect_left(self.came, step), bisect_right(self.came, step))
