"""Pulls states as they are needed, and keeps each as a few numbers in arrays.

Nothing here has a current step. Each step points back to the previous visit to its cell and to
the top of its trail, so a question about any step follows a few pointers, and seeking is free.
"""

from array import array
from collections.abc import Iterator
from itertools import islice
from math import inf
from time import monotonic

from ..maze import Maze
from ..moves import Cell, Order
from ..search.result import Result
from ..search.state import Action, State, Walk
from .waiting import WaitingList

NEVER = -1
ACTIONS = tuple(Action)
CODES = {action: code for code, action in enumerate(ACTIONS)}
BATCH = 256  # steps between two looks at the clock


class Timeline:
    def __init__(self, maze: Maze, order: Order, walk: Walk) -> None:
        self.maze, self.order = maze, order
        self.result: Result | None = None  # once the walk has ended

        # For each step. A spot is a cell as one number: row * cols + col.
        self.actions = bytearray()
        self.spots = array("i")
        self.visits = array("i")
        self.depths = array("i")
        self.lengths = array("i")  # of the trail, in moves
        self.below = array("i")  # the step that stood on the top cell of the trail
        self.earlier = array("i")  # the step before that stood on the same cell

        self.latest = array("i", [NEVER]) * (maze.rows * maze.cols)  # for each spot
        self.discoveries = array("i")  # the steps that reached a new cell
        self.records = array("i")  # the steps that set a new peak
        self.arrivals: list[int] = []  # the steps that reached a goal
        self.waiting = WaitingList(maze)

        self._states = self._until_the_end(walk)
        self.reach(0)

    @property
    def last(self) -> int:
        """The last step recorded so far."""
        return len(self.spots) - 1

    def reach(self, step: float, deadline: float = inf) -> int:
        """Record up to `step`, or until the deadline, and return the nearest step that is ready."""
        # One step further, to learn whether this one is the last.
        while not self.result and self.last <= step:
            self._record(int(min(step + 1 - self.last, BATCH)))
            if monotonic() > deadline:
                break
        return int(min(step, self.last if self.result else self.last - 1))

    def cell(self, step: int) -> Cell:
        return divmod(self.spots[step], self.maze.cols)

    def _record(self, count: int) -> None:
        cols, goals, latest, lengths = self.maze.cols, self.maze.goals, self.latest, self.lengths
        peak = self.depths[self.records[-1]] if self.records else -1
        states = enumerate(islice(self._states, count), len(lengths))
        for step, (action, cell, visits, depth, trail, added) in states:
            spot = cell[0] * cols + cell[1]
            below = latest[trail[0][0] * cols + trail[0][1]] if trail else NEVER
            self.actions.append(CODES[action])
            self.spots.append(spot)
            self.visits.append(visits)
            self.depths.append(depth)
            self.below.append(below)
            self.earlier.append(latest[spot])
            lengths.append(lengths[below] + 1 if trail else 0)
            if latest[spot] == NEVER:
                self.discoveries.append(step)
            latest[spot] = step
            if depth > peak:
                peak = depth
                self.records.append(step)
            if cell in goals:
                self.arrivals.append(step)
            if added or self.waiting.spots:
                self.waiting.record(step, spot, added)

    def _until_the_end(self, walk: Walk) -> Iterator[State]:
        outcome, path, reason = yield from walk
        peak = self.depths[self.records[-1]]
        self.result = Result(outcome, path, reason, self.last, len(self.discoveries), peak)
