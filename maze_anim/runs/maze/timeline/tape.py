"""Each step of a walk as a few numbers in arrays.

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

NEVER = -1
ACTIONS = tuple(Action)
CODES = {action: code for code, action in enumerate(ACTIONS)}
OFTEN = 8  # visits; past that, a cell keeps a list of its own


class Tape:
    def __init__(self, graph: Graph, stride: int = 1) -> None:
        """The stride is how many cells one move covers."""
        self.graph = graph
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
        self.first = graph.table(FOR_EVER)
        self.latest = graph.table(NEVER)
        self.often: dict[int, array[int]] = {}
        self.changed_at = array("i")  # by a generator

        self.discoveries = array("i")  # the steps that reached a new cell
        self.peaks = array("i")  # the steps that set a new peak
        self.arrivals = array("i")  # the steps that reached a goal
        self.waiting = WaitingList(graph)
        self.stack: RecordedStack | None = None  # only if the trail is not the stack

    def extend(self, records: Iterable[Record]) -> None:
        latest, lengths, is_goal = self.latest, self.lengths, self.graph.is_goal
        peak = self.depths[self.peaks[-1]] if self.peaks else -1
        pops_retrace = self.stack is None
        for step, (action, cell, visits, depth, behind, added) in enumerate(records, len(lengths)):
            # A bug can put a cell on the stack twice, so a pop goes by steps, and not by cells.
            below = self.below[self.below[-1]] if action is POP and pops_retrace else latest[behind]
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
            elif visits == OFTEN:
                self.often[cell] = array("i", [step])
            elif visits > OFTEN:
                self.often[cell].append(step)
            if depth > peak:
                peak = depth
                self.peaks.append(step)
            if is_goal[cell]:
                self.arrivals.append(step)
            if added or self.waiting.is_used:
                self.waiting.record(step, cell, added)

    def last_step_on(self, cell: int, now: int) -> int:
        """The latest step up to now that stood on this cell, or NEVER."""
        step = self.latest[cell]
        if step > now and (steps := self.often.get(cell)):
            step = steps[max(0, bisect_right(steps, now) - 1)]
        while step > now:
            step = self.earlier[step]
        return step
