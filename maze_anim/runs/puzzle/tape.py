"""A puzzle's steps, recorded on demand."""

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
        self._problem, self._steps = problem, problem.steps()
        self.totals: Totals | None = None  # once it has ended
        self.found_at = array("i")  # the step of each solution
        self.choice: list[Choice] = [None]  # of each node

    def reach(self, step: float, deadline: float = inf) -> int:
        """One step further is recorded, since a frame says what happens next."""
        while not self.totals and len(self.node_at) - 1 <= step:
            self._record()
            if monotonic() > deadline:
                break
        return int(min(step, len(self.node_at) - (1 if self.totals else 2)))

    def is_last(self, step: int) -> bool:
        return bool(self.totals and step >= self.totals.steps)

    def solutions(self, step: int) -> int:
        return bisect_right(self.found_at, step)

    def is_solution(self, step: int) -> bool:
        return self.solutions(step) > self.solutions(step - 1)

    def stack(self, node: int) -> Stack:
        return [self.choice[below] for below in self.branch(node)]

    def _record(self) -> None:
        taken = 0
        for action, stack in islice(self._steps, BATCH):
            taken += 1
            if action is FOUND:
                self.found_at.append(len(self.node_at) - 1)
            elif action is PUSH:
                self.push()
                self.choice.append(stack[-1])
            else:
                self.pop()
        if taken < BATCH:
            steps, depth = len(self.node_at) - 1, len(self.branch(self.node_at[-1]))
            self.totals = self._problem.totals(steps, len(self.found_at), depth)
