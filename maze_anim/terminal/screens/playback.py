"""Playing, stepping and seeking: the watch keys, for any screen that has runs."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from time import monotonic

from maze_anim.scene.run import NO_CODE, Run
from maze_anim.scene.scene import Scene
from maze_anim.terminal.events import Event
from maze_anim.terminal.view.viewport import Camera, Viewport
from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import padded, width

from .dialogs import Prompt
from .pace import Pace
from .screen import SHIFTED_LABEL, SHIFTED_MOVES, Key, Screen, move_of

PLAYING, PAUSED = Phrase("playing {pace}"), Phrase("paused {pace}")
COMPUTING, FINISHED = Phrase("computing..."), Phrase("finished")
TWO_CODES, ONE_CODE = (
    Phrase("the pseudocode, then the Python, then neither"),
    Phrase("the code, or not"),
)
SLICE = 0.008  # of searching, between two looks at the keyboard
FRAME = 1 / 60
OTHER_STEP_KEYS = ("up", "down", "tab")


class Playback(Screen):
    def __init__(self, runs: Sequence[Run], delay: float, stepping: bool) -> None:
        super().__init__()
        self.pace, self.stepping = Pace(delay), stepping
        self.shown = runs[0].opens_with
        self.start(runs)

    def start(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self.step = 0
        self.playing = not self.stepping and all(run.stop != 0 for run in runs)
        self.camera = Camera()
        self.pace.hold()
        self._seeking: Callable[[float], bool] | None = None  # gets a deadline; true when there

    @abstractmethod
    def viewport(self) -> Viewport: ...

    @property
    def finished(self) -> bool:
        return all(run.is_last(self.step) for run in self.runs)

    @property
    def status(self) -> str:
        """As wide as any other, so that the counter beside it does not jump."""
        status = PLAYING if self.playing else PAUSED
        status = COMPUTING if self._seeking else FINISHED if self.finished else status
        pace = str(self.pace)
        every = {each: each.format(pace=pace) for each in (PLAYING, PAUSED, COMPUTING, FINISHED)}
        return padded(every[status], max(map(width, every.values())))

    def scenes(self) -> list[Scene]:
        scenes = [run.scene(self.step, self.shown) for run in self.runs]
        return [replace(s, header=s.header._replace(status=self.status)) for s in scenes]

    def keys(self) -> list[Key]:
        # Under --step, Space is the easiest key to hit, so it steps.
        step = "right enter pgdown n" + (" space" if self.stepping else "")
        play = "p" if self.stepping else "space p"
        dead_end = Key("d", self._seek_next, say("on to the next dead end"))
        solution = Key(
            "s", self._seek_next, say("on to the next solution"), ("s", say("solution", "footer"))
        )
        tree = Key(
            "t",
            self._toggle_tree,
            say("the search tree, or the stack again"),
            ("t", say("tree", "footer")),
        )
        zoom = Key(
            "z",
            self._toggle_overview,
            say("overview of a large board"),
            ("z", say("overview", "footer")),
        )
        return [
            Key(
                step,
                self._forward,
                say("one step (so does any other letter)"),
                ("right", say("step", "footer")),
            ),
            Key(
                "left backspace pgup b",
                self._back,
                say("one step back"),
                ("left", say("back", "footer")),
            ),
            Key(
                play,
                self._toggle_play,
                say("play or pause"),
                ("p" if self.stepping else "space", say("play", "footer")),
            ),
            Key(
                "c",
                self._next_code,
                TWO_CODES if self.runs[0].codes[1:] else ONE_CODE,
                ("c", say("code", "footer")),
            ),
            *([tree] if self.runs[0].has_tree else []),
            *([solution] if self.runs[0].has_solutions else []),
            zoom._replace(shows_hint=lambda: not self.viewport().whole),
            Key(SHIFTED_MOVES, self._pan, say("look round a large board"), label=SHIFTED_LABEL),
            Key("+ = -", self.pace.change, say("faster, slower"), ("+/-", say("speed", "footer"))),
            *([dead_end] if any(run.has_dead_ends for run in self.runs) else []),
            Key("home r", lambda _: self.go_to(0), say("first step")),
            Key("end G", lambda _: self.go_to(inf), say("last step")),
            Key("g", self._ask_step, say("go to a step: type its number, then Enter")),
        ]

    def other(self, event: Event) -> None:
        """A clicker's other buttons send function keys, Esc and a full stop."""
        if (
            isinstance(event, str)
            and event != "."
            and (len(event) == 1 or event in OTHER_STEP_KEYS)
        ):
            self._forward(event)

    def tick(self, now: float) -> float:
        if self._seeking:
            self._seek(self._seeking)
            return inf if self._seeking is None else now
        if self.shown.tree and not self._grow_trees(monotonic() + SLICE / 2):
            return now
        if not self.playing or self.helping or self.dialog or self.finished:
            self.pace.hold()
            return inf
        if steps := self.pace.steps_due(now):
            stops = [run.stop for run in self.runs if run.stop is not None and run.stop > self.step]
            self._advance(min([self.step + steps, *stops]), now + SLICE)
            self.playing = self.step not in stops
        if self.finished or not self.playing:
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
        ready = [(run, run.reach(target, deadline, self.shown.tree)) for run in self.runs]
        reached = [(step, run.is_last(step)) for run, step in ready]
        running = [step for step, is_last in reached if not is_last]
        self.step = min(running) if running else max(reached)[0]
        self.camera = Camera(overview=self.camera.overview or None)
        return self.step == target or self.finished

    def _seek_next(self, key: str) -> None:
        tests = [run.is_solution if key == "s" else run.is_dead_end for run in self.runs]

        def is_there(deadline: float) -> bool:
            while monotonic() < deadline:
                self._advance(self.step + 1, inf)
                if self.finished or any(test(self.step) for test in tests):
                    return True
            return False

        self._seek(is_there)

    def _grow_trees(self, deadline: float) -> bool:
        return all(
            run.reach(self.step, deadline, True) == run.reach(self.step) for run in self.runs
        )

    def _forward(self, _: str) -> None:
        self.go_to(self.step + 1)

    def _back(self, _: str) -> None:
        self.go_to(self.step - 1)

    def _toggle_play(self, _: str) -> None:
        self.playing = not (self.playing or self._seeking or self.finished)
        self._seeking = None
        self.pace.hold()

    def _ask_step(self, _: str) -> None:
        self.dialog = Prompt(
            say("Go to step"), lambda text: self.go_to(int(text)), allowed="0123456789"
        )

    def _next_code(self, _: str) -> None:
        later = (code for code in self.runs[0].codes if code > self.shown.code)
        self.shown = self.shown._replace(code=next(later, NO_CODE))

    def _toggle_tree(self, _: str) -> None:
        self.shown = self.shown._replace(tree=not self.shown.tree)

    def _toggle_overview(self, _: str) -> None:
        self.camera = Camera(overview=not self.camera.is_zoomed_out(self.finished))

    def _pan(self, key: str) -> None:
        view = self.viewport()
        if not view.whole and (move := move_of(key)):
            down, across = move
            self.playing, self._seeking = False, None
            top = view.rows.start + down * max(1, len(view.rows) // 3)
            left = view.cols.start + across * max(1, len(view.cols) // 3)
            self.camera = Camera(overview=False, origin=(top, left))
