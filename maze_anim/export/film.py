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
from maze_anim.terminal.view.viewport import FOLLOWING, Camera
from maze_anim.words.language import Plural, say

SIZES = (Size(80, 24), Size(100, 30), Size(120, 36), Size(160, 48), Size(240, 67))
OVERVIEW_SIZE = Size(160, 48)
HOLD = 3.0  # seconds on the last frame
PROGRESS_INTERVAL = 0.1  # seconds
SAMPLED = Plural(
    "The run has {n:,} step, so it is sampled: {most:,} are shown.",
    "The run has {n:,} steps, so it is sampled: {most:,} are shown.",
)


class Listener(NamedTuple):
    progress: Callable[[str, float | None], object]  # what is being done, and how much of it
    remark: Callable[[str], object]


def _size_for(run: Run) -> Size:
    """Returns the smallest size that shows the whole board, as it has the largest letters."""
    scene = run.scene(0, run.opens_with)
    sizes = SIZES[1:] if scene.code else SIZES  # a program's source needs room too
    for size in sizes:
        view = layout(size, scene).view
        if view.whole and view.cell.width > 1:
            return size
    return OVERVIEW_SIZE


class Film:
    def __init__(self, run: Run, delay: float, at: int | None, listener: Listener) -> None:
        self.run = run
        self.delay = delay
        self.listener = listener
        self.size = _size_for(run)
        self._at = at

    def last_step(self, most: float = inf) -> int:
        """Returns the step that `--at` names. Without it, the last step, but no more than most."""
        target = most if self._at is None else self._at
        while True:
            step = self.run.reach(target, monotonic() + PROGRESS_INTERVAL)
            if step >= target or self.run.is_last(step):
                break
            self.listener.progress(say("Searching, step {step:,}", step=step), None)
        if self._at is not None and step < self._at:
            raise MazeError(f"--at {self._at} is past the end: the run has steps 0 to {step}")
        return step

    def frame(self, step: int, camera: Camera = FOLLOWING) -> Frame:
        frame = Frame(self.size)
        draw_scene(frame, self.run.scene(step, self.run.opens_with), camera)
        draw_legend_line(frame, self.run.legend)
        return frame

    def frames(self, most: int) -> Iterator[Frame]:
        """Yields step 0 and every step after it, or `most` of them, evenly spread to the last."""
        last = self.last_step()
        shown = min(last, most)
        camera = FOLLOWING
        if shown < last:
            self.listener.remark(SAMPLED.format(n=last, most=most))
            camera = Camera(overview=True)  # a scrolling view would leap about between samples
        for index in range(shown + 1):
            self.listener.progress(say("Drawing"), index / (shown + 1))
            step = index * last // max(shown, 1)
            yield self.frame(step, camera)
