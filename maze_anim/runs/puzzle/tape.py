"""Records a puzzle's steps, only as far as they are asked for."""

from array import array
from bisect import bisect_right
from itertools import islice
from math import inf
from time import monotonic

from maze_anim.algorithms.puzzles.search import Choice, Stack
from maze_anim.algorithms.steps import FOUND, PUSH
from maze_anim.runs.branches import Branches

from .problem import Problem, Totals

BATCH = 8  # steps between two looks at the clock


class PuzzleTape(Branches):
    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self._problem = problem
        self._steps = problem.steps()
        self.totals: Totals | None = None  # once the search has ended
        self.found_at = array("i")  # the step of each solution
        self.choice: list[Choice] = [None]  # of each node; the root has none

    def reach(self, step: float, deadline: float = inf) -> int:
        """Records up to this step, or until the deadline. Returns the nearest step that is ready.

        A frame says what happens next, so a step is ready once the one after it is recorded.
        """
        while not self.totals and self._last_recorded() <= step:
            self._record_a_batch()
            if monotonic() > deadline:
                break
        last_ready = self._last_recorded()
        if not self.totals:
            last_ready -= 1
        return int(min(step, last_ready))

    def is_last(self, step: int) -> bool:
        return self.totals is not None and step >= self.totals.steps

    def solutions(self, step: int) -> int:
        """Returns how many solutions have been found by this step."""
        return bisect_right(self.found_at, step)

    def is_solution(self, step: int) -> bool:
        return self.solutions(step) > self.solutions(step - 1)

    def stack_of(self, node: int) -> Stack:
        """Returns the stack that has this node at its top."""
        return [self.choice[below] for below in self.branch(node)]

    def stack_at(self, step: int) -> Stack:
        return self.stack_of(self.node_at[step])

    def top_at(self, step: int) -> Choice:
        return self.choice[self.node_at[step]]

    def _last_recorded(self) -> int:
        return len(self.node_at) - 1

    def _record_a_batch(self) -> None:
        taken = 0
        for action, stack in islice(self._steps, BATCH):
            taken += 1
            if action is FOUND:
                self.found_at.append(self._last_recorded())
            elif action is PUSH:
                self.push()
                self.choice.append(stack[-1])
            else:
                self.pop()
        if taken < BATCH:  # the search has ended
            last = self._last_recorded()
            depth = len(self.stack_at(last))
            self.totals = self._problem.totals(last, len(self.found_at), depth)
