"""A whole walk, summed up."""

from typing import NamedTuple

from ..moves import Cell
from ..wording import count
from .state import Outcome, Walk

VERDICTS = {
    Outcome.SOLVED: "Solved",
    Outcome.NO_WAY: "No way out",
    Outcome.GAVE_UP: "Gave up",
    Outcome.OVERFLOW: "Stack overflow",
}


class Result(NamedTuple):
    outcome: Outcome
    path: list[Cell] | None  # from the start to a goal
    reason: str  # why it gave up or overflowed
    steps: int
    visited: int  # distinct cells
    peak: int  # the most that the stack or queue held

    @property
    def headline(self) -> str:
        verdict, steps = VERDICTS[self.outcome], count(self.steps, "step")
        if self.path:
            return f"{verdict} in {steps}: the path has {count(len(self.path) - 1, 'move')}"
        return f"{verdict} after {steps}"

    @property
    def summary(self) -> str:
        return f"{self.headline}: {self.reason}." if self.reason else f"{self.headline}."


def finish(walk: Walk) -> Result:
    """Run a walk to its end, and keep only the totals."""
    steps, visited, peak = -1, 0, 0
    try:
        while True:
            state = next(walk)
            steps += 1
            if state.visits == 1:
                visited += 1
            if state.depth > peak:
                peak = state.depth
    except StopIteration as stop:
        outcome, path, reason = stop.value
        return Result(outcome, path, reason, steps, visited, peak)
