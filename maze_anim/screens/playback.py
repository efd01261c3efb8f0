"""Playing, stepping and seeking: the watch keys, for any screen that has timelines."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from math import inf
from time import monotonic

from ..events import Event
from ..moves import MOVES
from ..timeline.moment import Moment
from ..timeline.tape import Timeline
from ..view.scene import Camera
from ..view.viewport import Viewport
from .dialogs import Prompt
from .pace import Pace
from .screen import SHIFTED_ARROWS, Key, Screen

SLICE = 0.012  # of searching, between two looks at the keyboard
FRAME = 1 / 60


class Playback(Screen):
    has_dead_ends = True

    def __init__(self, timelines: Sequence[Timeline], delay: float, stepping: bool) -> None:
        super().__init__()
        self.pace, self.stepping = Pace(delay), stepping
        self.show_code = False
        self.start(timelines)

    def start(self, timelines: Sequence[Timeline]) -> None:
        self.timelines = timelines
        self.step = 0
        self.playing = not self.stepping
        self.camera = Camera()
        self.pace.hold()
        self._seeking: Callable[[float], bool] | None = None  # gets a deadline; true when there

    @abstractmethod
    def viewport(self) -> Viewport: ...

    @abstractmethod
    def at_dead_end(self) -> bool: ...

    @property
    def moments(self) -> list[Moment]:
        """A search that has ended waits at its last step."""
        return [Moment(timeline, min(self.step, timeline.last)) for timeline in self.timelines]

    @property
    def finished(self) -> bool:
        return all(moment.result for moment in self.moments)

    @property
    def status(self) -> str:
        if self._seeking:
            return "computing..."
        if self.finished:
            return "finished"
        return f"{'playing' if self.playing else 'paused'} {self.pace}"

    def keys(self) -> list[Key]:
        # Under --step, Space is the easiest key to hit, so it steps.
        step = "right enter pgdown n" + (" space" if self.stepping else "")
        play, play_hint = ("p", "p play") if self.stepping else ("space p", "space play")
        dead_end = Key("d", lambda _: self._seek(self._next_dead_end), "on to the next dead end")
        zoom_hint = "" if self.viewport().whole else "z overview"
        return [
            Key(step, self._forward, "one step (so does any other key)", "right step"),
            Key("left backspace pgup b", self._back, "one step back", "left back"),
            Key(play, self._toggle_play, "play or pause", play_hint),
            Key("+ = -", self.pace.change, "faster, slower", "+/- speed"),
            *([dead_end] if self.has_dead_ends else []),
            Key("home r", lambda _: self.go_to(0), "first step"),
            Key("end", lambda _: self.go_to(inf), "last step"),
            Key("g", self._ask_step, "go to a step: type its number, then Enter"),
            Key("z", self._toggle_overview, "overview of a large board", zoom_hint),
            Key(SHIFTED_ARROWS, self._pan, "look round a large board", label="Shift+arrow"),
            Key("c", self._toggle_code, "show or hide the pseudocode", "c code"),
        ]

    def other(self, event: Event) -> None:
        if isinstance(event, str):
            self._forward(event)

    def tick(self, now: float) -> float:
        if self._seeking:
            self._seek(self._seeking)
            return inf if self._seeking is None else now
        if not self.playing or self.helping or self.dialog or self.finished:
            self.pace.hold()
            return inf
        if steps := self.pace.steps_due(now):
            self._advance(self.step + steps, now + SLICE)
        if self.finished:
            self.playing = False
            return inf
        return max(self.pace.due, now + FRAME) if self.pace.delay else now

    def go_to(self, step: float) -> None:
        self._seek(lambda deadline: self._advance(max(0, step), deadline))

    def _seek(self, seeking: Callable[[float], bool]) -> None:
        """Go as far as one slice of time allows. `tick` does the rest, so keys still answer."""
        self.playing = False
        self._seeking = None if seeking(monotonic() + SLICE) else seeking

    def _advance(self, target: float, deadline: float) -> bool:
        ready = [(timeline, timeline.reach(target, deadline)) for timeline in self.timelines]
        running = [step for timeline, step in ready if not timeline.result]
        self.step = min(running) if running else max(step for _, step in ready)
        self.camera = Camera(overview=self.camera.overview or None)
        return self.step == target or self.finished

    def _next_dead_end(self, deadline: float) -> bool:
        while monotonic() < deadline:
            self._advance(self.step + 1, inf)
            if self.finished or self.at_dead_end():
                return True
        return False

    def _forward(self, _: str) -> None:
        self.go_to(self.step + 1)

    def _back(self, _: str) -> None:
        self.go_to(self.step - 1)

    def _toggle_play(self, _: str) -> None:
        self.playing = not (self.playing or self._seeking or self.finished)
        self._seeking = None
        self.pace.hold()

    def _ask_step(self, _: str) -> None:
        self.dialog = Prompt("Go to step", lambda text: self.go_to(int(text)), allowed="0123456789")

    def _toggle_code(self, _: str) -> None:
        self.show_code = not self.show_code

    def _toggle_overview(self, _: str) -> None:
        self.camera = Camera(overview=not self.camera.is_zoomed_out(self.finished))

    def _pan(self, key: str) -> None:
        view, (down, across) = self.viewport(), MOVES[key.removeprefix("shift-")]
        if not view.whole:
            self.playing, self._seeking = False, None
            top = view.rows.start + down * max(1, len(view.rows) // 3)
            left = view.cols.start + across * max(1, len(view.cols) // 3)
            self.camera = Camera(overview=False, origin=(top, left))
