"""The clock of an animation."""

from math import inf
from time import monotonic

from maze_anim.words.language import say

DELAYS = (0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5)
LATE = 1.0  # further behind than this, as after Ctrl-Z, the clock starts afresh


class Pace:
    """Keeps a deadline, so that no key makes a step come early or late."""

    def __init__(self, delay: float) -> None:
        self.delay = delay
        self._since: float | None = None  # when the last step was due

    def __str__(self) -> str:
        if not self.delay:
            return say("flat out")
        if self.delay < 0.1:
            return say("{steps:.4g}/s", "steps a second", steps=1 / self.delay)
        return say("{seconds:g} s", seconds=self.delay)

    @property
    def due(self) -> float:
        return 0 if self._since is None else self._since + self.delay

    def hold(self) -> None:
        self._since = None

    def change(self, key: str) -> None:
        """Slower for `-`, and otherwise faster."""
        if key == "-":
            self.delay = min((delay for delay in DELAYS if delay > self.delay), default=self.delay)
        else:
            self.delay = max((delay for delay in DELAYS if delay < self.delay), default=0)
        if self._since is not None:  # time waited at the old pace earns one step at most
            self._since = max(self._since, monotonic() - self.delay)

    def steps_due(self, now: float) -> float:
        if self.delay < 1e-9:
            return inf
        if self._since is None or now > self.due + LATE:
            self._since = now
        steps = (now - self._since) // self.delay
        self._since += steps * self.delay
        return steps
