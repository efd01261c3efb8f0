"""The contents of a stack or queue of waiting cells, at any step."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ..maze import Maze
from ..moves import Cell

FOR_EVER = 2**31 - 1
CENSUS_GAP = 512


class Entry(NamedTuple):
    cell: Cell
    step: int  # that put it in


class WaitingList:
    """Every entry ever made, with the steps at which it came and went."""

    def __init__(self, maze: Maze) -> None:
        self._cols, self._area = maze.cols, maze.rows * maze.cols
        self.spots, self._came, self._went = array("i"), array("i"), array("i")
        self._present: dict[int, int] = {}  # spot to entry
        # Now and then, a list of all who are present, so that no question starts from step 0.
        self._census_steps = [-1]
        self._censuses = [array("i")]

    @cached_property
    def since(self) -> "array[int]":
        """For each spot, the step that first added it."""
        return array("i", [FOR_EVER]) * self._area

    def record(self, step: int, taken: int, added: Sequence[Cell]) -> None:
        present = self._present
        if taken in present:
            self._went[present.pop(taken)] = step
        for row, col in added:
            spot = row * self._cols + col
            if spot in present:
                self._went[present.pop(spot)] = step
            else:
                self.since[spot] = step
            present[spot] = len(self.spots)
            self.spots.append(spot)
            self._came.append(step)
            self._went.append(FOR_EVER)
        gap = step - self._census_steps[-1]
        if gap >= CENSUS_GAP and 4 * gap >= len(present):  # memory in line with the steps
            self._census_steps.append(step)
            self._censuses.append(array("i", present.values()))

    def at(self, step: int, newest_first: bool = False) -> Iterator[Entry]:
        index = bisect_right(self._census_steps, step) - 1
        census = self._censuses[index]
        later = range(*(bisect_right(self._came, s) for s in (self._census_steps[index], step)))
        entries = chain(reversed(later), reversed(census)) if newest_first else chain(census, later)
        return (self._entry(entry) for entry in entries if self._went[entry] > step)

    def added_by(self, step: int) -> list[Cell]:
        entries = range(bisect_left(self._came, step), bisect_right(self._came, step))
        return [self._entry(entry).cell for entry in entries]

    def _entry(self, entry: int) -> Entry:
        return Entry(divmod(self.spots[entry], self._cols), self._came[entry])
