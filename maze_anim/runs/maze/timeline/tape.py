"""Keeps each step of a walk as a few numbers in arrays, about 30 bytes in all.

Nothing here has a current step. Each step points back to the previous visit to its cell and to
the step that led to it, so a question about any step follows a few pointers, and seeking is free.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterable

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import POP, Action
from maze_anim.mazes.moves import NAMES

from .recorder import Record
from .result import Result
from .stack import RecordedStack
from .waiting import FOR_EVER, WaitingList

NEVER = -1  # stands for a step that does not exist

# An action is stored as one byte: its place in this tuple.
ACTIONS = tuple(Action)
CODES = {action: code for code, action in enumerate(ACTIONS)}

# A cell with this many visits keeps a list of them, since following pointers back would be slow.
MANY_VISITS = 8


class Tape:
    """The steps that have been recorded so far."""

    def __init__(self, graph: Graph, stride: int = 1) -> None:
        """The stride is how many cells one move covers."""
        self.graph = graph
        # The move that each difference between two cells' numbers stands for.
        self.moves = {graph.offset(move) * stride: move for move in NAMES}
        self.is_complete = False
        self.result: Result | None = None

        # For each step:
        self.actions = bytearray()
        self.cells = array("i")
        self.visits = array("i")
        self.depths = array("i")
        self.lengths = array("i")  # of the trail, in moves
        self.below = array("i")  # the step that stood on the top cell of the trail
        self.earlier = array("i")  # the step before that stood on the same cell

        # For each cell:
        self.first = graph.table(FOR_EVER)  # the first step that stood on it
        self.latest = graph.table(NEVER)  # the latest step that stood on it
        self.changed_at = array("i")  # the step at which a generator changed it
        self._later_visits: dict[int, array[int]] = {}  # its visits from MANY_VISITS on

        self.discoveries = array("i")  # the steps that reached a new cell
        self.peaks = array("i")  # the steps that were deeper than any before
        self.arrivals = array("i")  # the steps that reached a goal
        self.waiting = WaitingList(graph)
        self.stack: RecordedStack | None = None  # only if the trail is not the stack

    def extend(self, records: Iterable[Record]) -> None:
        """Adds these steps to the end of the tape."""
        # The loop runs millions of times, so it uses local names and calls few functions.
        latest = self.latest
        lengths = self.lengths
        is_goal = self.graph.is_goal
        stack_is_trail = self.stack is None
        peak = self.depths[self.peaks[-1]] if self.peaks else -1

        for step, (action, cell, visits, depth, behind, added) in enumerate(records, len(lengths)):
            if action is POP and stack_is_trail:
                # A bug can put a cell on the stack twice, so a pop goes by steps, not by cells.
                popped = self.below[-1]
                below = self.below[popped]
            else:
                below = latest[behind]

            self.actions.append(CODES[action])
            self.cells.append(cell)
            self.visits.append(visits)
            self.depths.append(depth)
            self.below.append(below)
            self.earlier.append(latest[cell])
            lengths.append(0 if below == NEVER else lengths[below] + 1)

            latest[cell] = step
            if visits == 1:
                self.first[cell] = step
                self.discoveries.append(step)
            elif visits == MANY_VISITS:
                self._later_visits[cell] = array("i", [step])
            elif visits > MANY_VISITS:
                self._later_visits[cell].append(step)

            if depth > peak:
                peak = depth
                self.peaks.append(step)
            if is_goal[cell]:
                self.arrivals.append(step)
            if added or self.waiting.is_used:
                self.waiting.record(step, cell, added)

    def last_step_on(self, cell: int, now: int) -> int:
        """Returns the latest step up to `now` that stood on this cell, or NEVER."""
        step = self.latest[cell]
        if step > now and cell in self._later_visits:
            visits = self._later_visits[cell]
            index = bisect_right(visits, now) - 1
            step = visits[max(0, index)]
        while step > now:
            step = self.earlier[step]
        return step
