"""A puzzle's steps, recorded on demand as a tree, so that any step can be looked up."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from math import inf
from time import monotonic

from ..steps import FOUND, PUSH
from .problem import Problem, Totals
from .search import Choice, Stack

ROOT, NOT_YET = 0, 2**31 - 1
BATCH = 8  # steps between two looks at the clock


class PuzzleTape:
    """A node is a push. They are numbered as they are made, so a node's first child is the next."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._steps = problem, problem.steps()
        self.totals: Totals | None = None  # once it has ended
        self.node_at = array("i", [ROOT])  # the top of the stack, at each step
        self.found_at = array("i")  # the step of each solution
        # For each node:
        self.parent, self.pushed_at = array("i", [ROOT]), array("i", [0])
        self.choice: list[Choice] = [None]
        self._next = array("i", [NOT_YET])  # the first node made after its pop

    def reach(self, step: float, deadline: float = inf) -> int:
        """One step further is recorded, since a frame says what happens next."""
        while not self.totals and len(self.node_at) - 1 <= step:
            self._record()
            if monotonic() > deadline:
                break
        return int(min(step, len(self.node_at) - (1 if self.totals else 2)))

    def is_last(self, step: int) -> bool:
        return bool(self.totals and step >= self.totals.steps)

    def is_push(self, step: int) -> bool:
        return self.node_at[step] > self.node_at[step - 1]

    def solutions(self, step: int) -> int:
        return bisect_right(self.found_at, step)

    def is_solution(self, step: int) -> bool:
        return self.solutions(step) > self.solutions(step - 1)

    def branch(self, node: int) -> list[int]:
        """From the bottom of the stack up to this node."""
        nodes = []
        while node != ROOT:
            nodes.append(node)
            node = self.parent[node]
        return nodes[::-1]

    def stack(self, node: int) -> Stack:
        return [self.choice[below] for below in self.branch(node)]

    def children(self, node: int, step: int) -> Iterator[int]:
        """Those that have been pushed by this step."""
        child = node + 1
        while child < len(self.parent) and self.parent[child] == node:
            if self.pushed_at[child] > step:
                return
            yield child
            child = self._next[child]

    def _record(self) -> None:
        node, taken = self.node_at[-1], 0
        for action, stack in islice(self._steps, BATCH):
            taken += 1
            if action is FOUND:
                self.found_at.append(len(self.node_at) - 1)
                continue
            if action is PUSH:
                self.parent.append(node)
                self.pushed_at.append(len(self.node_at))
                self.choice.append(stack[-1])
                self._next.append(NOT_YET)
                node = len(self.parent) - 1
            else:
                self._next[node] = len(self.parent)
                node = self.parent[node]
            self.node_at.append(node)
        if taken < BATCH:
            steps, depth = len(self.node_at) - 1, len(self.branch(node))
            self.totals = self._problem.totals(steps, len(self.found_at), depth)
