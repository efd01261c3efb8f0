"""A whole run as frames: the screen's own, with a legend in place of the keys."""

from collections.abc import Callable, Iterator
from math import inf
from time import monotonic
from typing import NamedTuple

from maze_anim.scene.run import Run
from maze_anim.system.errors import MazeError
from maze_anim.terminal.view.frame import Frame, Size
from maze_anim.terminal.view.guides import draw_legend_line
from maze_anim.terminal.view.layout import layout
from maze_anim.terminal.view.page import draw_scene
from maze_anim.terminal.view.viewport import Camera
from maze_anim.words.language import Plural, say

# The first that shows the whole board is used, since fewer characters make larger ones.
SIZES = (Size(80, 24), Size(100, 30), Size(120, 36), Size(160, 48), Size(240, 67))
OVERVIEW_SIZE = Size(160, 48)
HOLD = 3.0  # seconds on the last frame
SAMPLED = Plural(
    "The run has {n:,} step, so it is sampled: {most:,} are shown.",
    "The run has {n:,} steps, so it is sampled: {most:,} are shown.",
)


class Listener(NamedTuple):
    progress: Callable[[str, float | None], object]  # what is being done, and how much of it
    remark: Callable[[str], object]


class Film:
    def __init__(self, run: Run, delay: float, at: int | None, listener: Listener) -> None:
        self.run, self.delay, self.listener = run, delay, listener
        self._at = at
        first = self.run.scene(0, self.run.opens_with)
        views = ((size, layout(size, first).view) for size in SIZES)
        least = SIZES[bool(first.code)]  # a program's source needs room too
        self.size = next(
            (s for s, view in views if s >= least and view.whole and view.cell.width > 1),
            OVERVIEW_SIZE,
        )

    def last_step(self, most: float = inf) -> int:
        """The step that `--at` names, or the end of the run, or `most` if that comes first."""
        target = most if self._at is None else self._at
        while (step := self.run.reach(target, monotonic() + 0.1)) < target:
            if self.run.is_last(step):
                break
            self.listener.progress(say("Searching, step {step:,}", step=step), None)
        if self._at is not None and step < self._at:
            raise MazeError(f"--at {self._at} is past the end: the run has steps 0 to {step}")
        return step

    def frame(self, step: int, overview: bool = False) -> Frame:
        frame = Frame(self.size)
        draw_scene(frame, self.run.scene(step, self.run.opens_with), Camera(overview or None))
        draw_legend_line(frame, self.run.legend)
        return frame

    def frames(self, most: int) -> Iterator[Frame]:
        """Step 0 and every step after it, or `most` of them, evenly spread, with the last."""
        last = self.last_step()
        shown = min(last, most)
        if shown < last:
            self.listener.remark(SAMPLED.format(n=last, most=most))
        for index in range(shown + 1):
            self.listener.progress(say("Drawing"), index / (shown + 1))
            # A scrolling view would leap about between samples.
            yield self.frame(index * last // max(shown, 1), overview=shown < last)
