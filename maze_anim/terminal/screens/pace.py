"""The clock of an animation, which says how many steps are due."""

from math import inf
from time import monotonic

from maze_anim.words.language import say

# All of these are in seconds.
DELAYS = (0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5)
SHORT_DELAY = 0.1  # a delay below this is easier to read as steps a second
NO_DELAY = 1e-9  # a delay below this counts as 0, since dividing by it could overflow
TOO_LATE = 1.0  # further behind than this, as after Ctrl-Z, the clock starts again


class Pace:
    """Remembers when the last step was due, so that no key makes a step come early or late."""

    def __init__(self, delay: float) -> None:
        self.delay = delay
        self._last_step_at: float | None = None  # None while the clock is stopped

    def __str__(self) -> str:
        if self.delay == 0:
            return say("flat out")
        if self.delay < SHORT_DELAY:
            return say("{steps:.4g}/s", "steps a second", steps=1 / self.delay)
        return say("{seconds:g} s", seconds=self.delay)

    @property
    def due(self) -> float:
        """Returns the time of the next step."""
        if self._last_step_at is None:
            return 0
        return self._last_step_at + self.delay

    def hold(self) -> None:
        """Stops the clock. The next call of `steps_due` starts it again."""
        self._last_step_at = None

    def change(self, key: str) -> None:
        """Goes slower for the key `-`, and faster for any other."""
        if key == "-":
            longer = [delay for delay in DELAYS if delay > self.delay]
            self.delay = min(longer, default=self.delay)
        else:
            shorter = [delay for delay in DELAYS if delay < self.delay]
            self.delay = max(shorter, default=0)
        if self._last_step_at is not None:  # time waited at the old pace earns one step at most
            self._last_step_at = max(self._last_step_at, monotonic() - self.delay)

    def steps_due(self, now: float) -> float:
        """Returns how many steps have become due since the last call."""
        if self.delay < NO_DELAY:
            return inf
        if self._last_step_at is None or now > self.due + TOO_LATE:
            self._last_step_at = now
        steps = (now - self._last_step_at) // self.delay
        self._last_step_at += steps * self.delay
        return steps
