"""Playing, stepping and seeking, for any screen that shows one run or several.

Long work is done in slices of a few milliseconds, so that the keys still answer. When steps come
faster than frames, frames are dropped, never steps.
"""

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
from .keys import SHIFTED_MOVE_KEYS, SHIFTED_MOVE_KEYS_LABEL, Key, move_of
from .pace import Pace
from .screen import Screen

PLAYING = Phrase("playing {pace}")
PAUSED = Phrase("paused {pace}")
COMPUTING = Phrase("computing...")
FINISHED = Phrase("finished")
STATUSES = (PLAYING, PAUSED, COMPUTING, FINISHED)
TWO_CODES = Phrase("the pseudocode, then the Python, then neither")
ONE_CODE = Phrase("the code, or not")

SLICE = 0.008  # seconds of searching between two looks at the keyboard
FRAME_TIME = 1 / 60  # seconds; a display shows no more frames than this allows
PANS_IN_A_VIEW = 3  # one pan moves a third of the view, so that the eye keeps its place
OTHER_STEP_KEYS = ("up", "down", "tab")

# A seek moves towards some step until the deadline that it is given. It returns True on arrival.
Seek = Callable[[float], bool]


class Playback(Screen):
    def __init__(self, runs: Sequence[Run], delay: float, stepping: bool) -> None:
        super().__init__()
        self.pace = Pace(delay)
        self.stepping = stepping
        self.shown = runs[0].opens_with
        self.is_board_whole = True  # as it was last drawn
        self.start(runs)

    def start(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self.step = 0
        stops_at_once = any(run.stop == 0 for run in runs)
        self.playing = not self.stepping and not stops_at_once
        self.camera = Camera()
        self.pace.hold()
        self._unfinished_seek: Seek | None = None

    # What is shown

    @abstractmethod
    def viewport(self) -> Viewport:
        """Returns the part of the board that is in view."""

    @property
    def finished(self) -> bool:
        return all(run.is_last(self.step) for run in self.runs)

    @property
    def is_moving(self) -> bool:
        return self.playing or self._unfinished_seek is not None

    def scenes(self) -> list[Scene]:
        """Returns each run's scene at the current step."""
        scenes = [run.scene(self.step, self.shown) for run in self.runs]
        status = self.status_text()
        return [replace(scene, header=scene.header._replace(status=status)) for scene in scenes]

    def status_text(self) -> str:
        """Returns the status, padded to the widest so that the counter beside it does not jump."""
        pace = str(self.pace)
        widest = max(width(status.format(pace=pace)) for status in STATUSES)
        return padded(self._status().format(pace=pace), widest)

    def _status(self) -> Phrase:
        if self._unfinished_seek:
            return COMPUTING
        if self.finished:
            return FINISHED
        return PLAYING if self.playing else PAUSED

    # The key table

    def keys(self) -> list[Key]:
        return self._step_keys() + self._view_keys() + self._speed_and_jump_keys()

    def _step_keys(self) -> list[Key]:
        # Space is the easiest key to hit, so under --step it steps.
        if self.stepping:
            forward_keys = "right enter pgdown n space"
            play_keys = "p"
            play_hint = "p"
        else:
            forward_keys = "right enter pgdown n"
            play_keys = "space p"
            play_hint = "space"
        return [
            Key(
                forward_keys,
                self._step_forward,
                say("one step (so does any other letter)"),
                hint=("right", say("step", "footer")),
            ),
            Key(
                "left backspace pgup b",
                self._step_back,
                say("one step back"),
                hint=("left", say("back", "footer")),
            ),
            Key(
                play_keys,
                self._toggle_play,
                say("play or pause"),
                hint=(play_hint, say("play", "footer")),
            ),
        ]

    def _view_keys(self) -> list[Key]:
        run = self.runs[0]
        code_help = TWO_CODES if len(run.codes) > 1 else ONE_CODE
        keys = [Key("c", self._show_next_code, code_help, hint=("c", say("code", "footer")))]
        if run.has_tree:
            tree = Key(
                "t",
                self._toggle_tree,
                say("the search tree, or the stack again"),
                hint=("t", say("tree", "footer")),
            )
            keys.append(tree)
        if run.has_solutions:
            solution = Key(
                "s",
                self._seek_solution,
                say("on to the next solution"),
                hint=("s", say("solution", "footer")),
            )
            keys.append(solution)
        overview = Key(
            "z",
            self._toggle_overview,
            say("overview of a large board"),
            hint=("z", say("overview", "footer")),
            shows_hint=lambda: not self.is_board_whole,
        )
        pan = Key(
            SHIFTED_MOVE_KEYS,
            self._pan,
            say("look round a large board"),
            label=SHIFTED_MOVE_KEYS_LABEL,
        )
        return [*keys, overview, pan]

    def _speed_and_jump_keys(self) -> list[Key]:
        speed_hint = ("+/-", say("speed", "footer"))
        keys = [Key("+ = -", self.pace.change, say("faster, slower"), hint=speed_hint)]
        if any(run.has_dead_ends for run in self.runs):
            keys.append(Key("d", self._seek_dead_end, say("on to the next dead end")))
        return [
            *keys,
            Key("home r", lambda _: self.go_to(0), say("first step")),
            Key("end G", lambda _: self.go_to(inf), say("last step")),
            Key("g", self._ask_for_step, say("go to a step: type its number, then Enter")),
        ]

    # What the keys do

    def handle_other(self, event: Event) -> None:
        if not isinstance(event, str):
            return
        # A presenter's clicker has spare buttons that send function keys, Esc and a full stop.
        is_step_character = len(event) == 1 and event != "."
        if is_step_character or event in OTHER_STEP_KEYS:
            self._step_forward(event)

    def _step_forward(self, _key: str) -> None:
        self.go_to(self.step + 1)

    def _step_back(self, _key: str) -> None:
        self.go_to(self.step - 1)

    def _toggle_play(self, _key: str) -> None:
        self.playing = not self.is_moving and not self.finished
        self._unfinished_seek = None
        self.pace.hold()

    def _ask_for_step(self, _key: str) -> None:
        self.dialog = Prompt(
            say("Go to step"), lambda text: self.go_to(int(text)), allowed="0123456789"
        )

    def _seek_solution(self, _key: str) -> None:
        self._seek_next(lambda run: run.is_solution(self.step))

    def _seek_dead_end(self, _key: str) -> None:
        self._seek_next(lambda run: run.is_dead_end(self.step))

    def _show_next_code(self, _key: str) -> None:
        later = [code for code in self.runs[0].codes if code > self.shown.code]
        next_code = later[0] if later else NO_CODE
        self.shown = self.shown._replace(code=next_code)

    def _toggle_tree(self, _key: str) -> None:
        self.shown = self.shown._replace(tree=not self.shown.tree)

    def _toggle_overview(self, _key: str) -> None:
        self.camera = Camera(overview=not self.camera.is_zoomed_out(self.finished))

    def _pan(self, key: str) -> None:
        view = self.viewport()
        move = move_of(key)
        if view.whole or move is None:
            return
        self.playing = False
        self._unfinished_seek = None
        down, across = move
        top = view.rows.start + down * max(1, len(view.rows) // PANS_IN_A_VIEW)
        left = view.cols.start + across * max(1, len(view.cols) // PANS_IN_A_VIEW)
        self.camera = Camera(overview=False, origin=(top, left))

    # Moving to another step

    def go_to(self, step: float) -> None:
        target = max(0, step)
        self._seek(lambda deadline: self._advance(target, deadline))

    def _seek_next(self, is_at_wanted_step: Callable[[Run], bool]) -> None:
        """Steps on until any run is at a wanted step, or all have finished."""

        def seek(deadline: float) -> bool:
            while monotonic() < deadline:
                self._advance(self.step + 1, deadline=inf)
                if self.finished or any(map(is_at_wanted_step, self.runs)):
                    return True
            return False

        self._seek(seek)

    def _seek(self, seek: Seek) -> None:
        """Goes as far as one slice of time allows. `tick` does the rest."""
        self.playing = False
        has_arrived = seek(monotonic() + SLICE)
        self._unfinished_seek = None if has_arrived else seek

    def _advance(self, target: float, deadline: float) -> bool:
        """Moves towards the target step. Returns whether it got there, or to the end."""
        reached = []
        reached_before_end = []
        for run in self.runs:
            step = run.reach(target, deadline, self.shown.tree)
            reached.append(step)
            if not run.is_last(step):
                reached_before_end.append(step)
        # The slowest run holds the others back, unless it has ended.
        self.step = min(reached_before_end) if reached_before_end else max(reached)

        # The view follows the walker again, unless the user has asked for the overview.
        self.camera = Camera(overview=True) if self.camera.overview else Camera()
        return self.step == target or self.finished

    # Letting time pass

    def tick(self, now: float) -> float:
        if self._unfinished_seek:
            self._seek(self._unfinished_seek)
            return inf if self._unfinished_seek is None else now

        if self.shown.tree:
            are_trees_ready = self._grow_trees(deadline=monotonic() + SLICE / 2)
            if not are_trees_ready:
                return now

        if not self.playing or self.helping or self.dialog or self.finished:
            self.pace.hold()
            return inf

        self._play_due_steps(now)
        if not self.playing:
            return inf
        if self.pace.delay == 0:
            return now
        return max(self.pace.due, now + FRAME_TIME)

    def _play_due_steps(self, now: float) -> None:
        """Plays on, and pauses at the end or at a run's stop, such as a student's mistake."""
        steps = self.pace.steps_due(now)
        if not steps:
            return
        stops = [run.stop for run in self.runs if run.stop is not None and run.stop > self.step]
        target = min([self.step + steps, *stops])
        self._advance(target, deadline=now + SLICE)
        if self.step in stops or self.finished:
            self.playing = False

    def _grow_trees(self, deadline: float) -> bool:
        """Builds the search trees up to the current step. Returns whether they got that far."""
        for run in self.runs:
            step_of_tree = run.reach(self.step, deadline, with_tree=True)
            if step_of_tree != run.reach(self.step):
                return False
        return True
