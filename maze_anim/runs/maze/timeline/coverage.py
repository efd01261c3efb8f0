"""Where a trail runs: cell by cell, or block by block for the overview."""

from array import array
from functools import lru_cache
from math import ceil

from maze_anim.mazes.moves import NAMES, Move

from .tape import NEVER, Tape

# The blocks are saved after every so many moves, so a long trail is never walked back in full.
MOVES_BETWEEN_SAVES = 2048

# The two ways out of a cell on a trail fit in one byte: len(WAYS) * (the way back) + (the way on).
# That code is an index in LINKS.
WAYS: tuple[Move | None, ...] = (None, *NAMES)
LINKS = [tuple(way for way in (back, on) if way) for back in WAYS for on in WAYS]


class Coverage:
    """Finds the blocks that a trail runs through. A block is `height` by `width` cells."""

    def __init__(self, tape: Tape, height: int, width: int) -> None:
        self._tape = tape
        self._height = height
        self._width = width
        self._blocks_across = ceil(tape.graph.maze.cols / width)
        blocks_down = ceil(tape.graph.maze.rows / height)
        self._saved = {NEVER: bytes(self._blocks_across * blocks_down)}  # by step

    def at(self, step: int) -> bytearray:
        """Returns a flag for each block, row by row: 1 if the trail to this step runs in it."""
        tape = self._tape

        # Go back along the trail, as far as a step whose blocks were saved.
        steps = array("i")
        while step not in self._saved:
            steps.append(step)
            step = tape.below[step]
        blocks = bytearray(self._saved[step])

        # Come forward again, and flag each block on the way.
        graph_width = tape.graph.width
        for step in reversed(steps):
            # This is `graph.cell`, written out because a trail can have millions of cells.
            row, col = divmod(tape.cells[step] - graph_width - 1, graph_width)
            block_row = row // self._height
            block_col = col // self._width
            blocks[block_row * self._blocks_across + block_col] = 1
            if tape.lengths[step] % MOVES_BETWEEN_SAVES == 0:
                self._saved[step] = bytes(blocks)
        return blocks


coverage = lru_cache(maxsize=4)(Coverage)  # so that what one frame saves helps the next


@lru_cache(maxsize=4)
def link_codes(tape: Tape, step: int) -> bytearray:
    """Returns an index in LINKS for each cell. It is 0 for a cell off the trail to this step."""
    codes = tape.graph.flags()
    cells = tape.cells
    below = tape.below
    way_of = {offset: WAYS.index(move) for offset, move in tape.moves.items()}

    previous = below[step]
    while previous != NEVER:
        here = cells[step]
        behind = cells[previous]
        codes[here] += len(WAYS) * way_of[behind - here]  # its way back
        codes[behind] = way_of[here - behind]  # its way on
        step = previous
        previous = below[step]
    return codes
