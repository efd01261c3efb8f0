"""Where a trail runs: cell by cell, or block by block for the overview."""

from functools import lru_cache
from math import ceil

from maze_anim.mazes.moves import NAMES, Move

from .tape import NEVER, Tape

STRIDE = 2048
# The ways out of a cell on a trail, as a byte: 9 * (the way back) + (the way on).
WAYS: tuple[Move | None, ...] = (None, *NAMES)
LINKS = [tuple(way for way in (back, on) if way) for back in WAYS for on in WAYS]


class Coverage:
    """Blocks of a given size. A long trail is walked only back to a length it has met before."""

    def __init__(self, tape: Tape, height: int, width: int) -> None:
        self._tape, self._height, self._width = tape, height, width
        self._across = ceil(tape.graph.maze.cols / width)
        self._known = {NEVER: bytes(self._across * ceil(tape.graph.maze.rows / height))}

    def of(self, step: int) -> bytearray:
        """A flag for each block, row by row."""
        tape, steps = self._tape, self._tape.cells[:0]
        while step not in self._known:
            steps.append(step)
            step = tape.below[step]
        blocks, width = bytearray(self._known[step]), tape.graph.width
        for step in reversed(steps):
            row, col = divmod(tape.cells[step] - width - 1, width)
            blocks[row // self._height * self._across + col // self._width] = 1
            if tape.lengths[step] % STRIDE == 0:
                self._known[step] = bytes(blocks)
        return blocks


coverage = lru_cache(maxsize=4)(Coverage)


@lru_cache(maxsize=4)
def links_to(tape: Tape, step: int) -> bytearray:
    """For each cell on the trail to this step, its index in LINKS. 0 elsewhere."""
    links, cells, below = tape.graph.flags(), tape.cells, tape.below
    codes = {offset: WAYS.index(move) for offset, move in tape.moves.items()}
    while (previous := below[step]) != NEVER:
        here, there = cells[step], cells[previous]
        links[here] += len(WAYS) * codes[there - here]
        links[there] = codes[here - there]
        step = previous
    return links
