"""Which steps a quiz asks about, and how it scores."""

from collections import Counter

from ..moves import Move, moved
from ..steps import POP, PUSH
from ..timeline.moment import Moment
from .mistakes import Cause, Mistake, diagnose

ASKING = "The walker is on {here}. What happens next?"
RIGHT, WRONG, TALLY = "Yes", "No: {why}. Try again.", "{right} of {asked} right"


def teaches(now: Moment) -> bool:
    """Whether the walker is at a fork or a dead end, or beside a cell that it has visited."""
    ways_on = [cell for cell in now.maze.neighbours(now.cell, now.order) if cell != now.top]
    if len(ways_on) != 1:
        return True
    # One way on is a corridor, going in or backing out, unless it closes a loop.
    return now.action is not POP and now.after.action is POP


def judge(now: Moment, answer: Move | None) -> Mistake | None:
    """The answer is a push in some direction, or None for a pop."""
    right = now.after
    if answer is None:
        return None if right.action is POP else diagnose(now, now.cell, POP)
    if right.action is PUSH and right.move == answer:
        return None
    return diagnose(now, moved(now.cell, answer), PUSH)


class Score:
    def __init__(self) -> None:
        self._first_attempts: dict[int, Cause | None] = {}

    @property
    def right(self) -> int:
        return list(self._first_attempts.values()).count(None)

    @property
    def asked(self) -> int:
        return len(self._first_attempts)

    def record(self, step: int, mistake: Mistake | None) -> None:
        self._first_attempts.setdefault(step, mistake.cause if mistake else None)

    def report(self, stopped_at: int | None = None) -> str:
        if stopped_at is None:
            return f"Score {self.right}/{self.asked}. {self._advice()}"
        return f"Score {self.right}/{self.asked}, stopped at step {stopped_at}. {self._advice()}"

    def _advice(self) -> str:
        if mistakes := Counter(filter(None, self._first_attempts.values())):
            cause, times = mistakes.most_common()[0]
            return f"Most common mistake: {cause} ({times} of {self.asked})."
        return "No mistakes." if self.asked else "Nothing to ask here; try --every-step."
