"""Which cells, or blocks of cells, a trail passes through."""

from array import array
from functools import lru_cache
from math import ceil

from .moment import Moment
from .tape import NEVER, Timeline

STRIDE = 2048


class Coverage:
    """Blocks of a given size. A long trail is walked only back to a length it has met before."""

    def __init__(self, timeline: Timeline, height: int, width: int) -> None:
        self._timeline, self._height, self._width = timeline, height, width
        self._across = ceil(timeline.maze.cols / width)
        self._known = {NEVER: bytes(self._across * ceil(timeline.maze.rows / height))}

    def of(self, step: int) -> bytearray:
        """A flag for each block, row by row."""
        timeline, cols = self._timeline, self._timeline.maze.cols
        steps = []
        while step not in self._known:
            steps.append(step)
            step = timeline.below[step]
        blocks = bytearray(self._known[step])
        for step in reversed(steps):
            row, col = divmod(timeline.spots[step], cols)
            blocks[row // self._height * self._across + col // self._width] = 1
            if timeline.lengths[step] % STRIDE == 0:
                self._known[step] = bytes(blocks)
        return blocks


coverage = lru_cache(maxsize=4)(Coverage)


@lru_cache(maxsize=4)
def successors(end: Moment) -> "array[int]":
    """For each spot on the path to this moment, the next spot. NEVER elsewhere."""
    timeline, step = end
    following = array("i", [NEVER]) * len(timeline.latest)
    spots, below = timeline.spots, timeline.below
    while (previous := below[step]) != NEVER:
        following[spots[previous]] = spots[step]
        step = previous
    return following
