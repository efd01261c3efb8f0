"""The watch screen, stopping to ask what happens next."""

from math import inf

from ..checking.quiz import ASKING, RIGHT, TALLY, WRONG, Score, judge, teaches
from ..events import Event
from ..formats.reader import Reading
from ..moves import MOVES, cell_name
from ..scene.decision import Decision
from ..scene.roles import Legend, Role
from ..scene.scene import Header, rules_of, step_scene
from ..solvers.table import Search
from ..view.frame import Frame
from ..view.page import draw_scene
from .pace import Pace
from .screen import ARROW_KEYS, Key, Screen

SLICE_STEPS = 2000  # of corridor, between two looks at the keyboard
SHOWN_FOR = 1.5  # seconds at least, for the marks after a right answer
READ_AS = "Read as: {assumed}."


class Quiz(Screen):
    def __init__(self, search: Search, reading: Reading, delay: float, every_step: bool) -> None:
        super().__init__()
        self.search, self.reading, self.every_step = search, reading, every_step
        self.timeline = search.timeline()
        self.now = self.timeline.at(0)
        self.pace, self.score = Pace(delay), Score()
        self._time = 0.0
        self._correction = ""
        self._right_until: float | None = None  # the answer is right, and is being shown

    @property
    def asking(self) -> bool:
        is_question = not self.now.is_last and (self.every_step or teaches(self.now))
        return is_question and self._right_until is None

    def keys(self) -> list[Key]:
        push = "answer: push, and move that way"
        return [
            Key(ARROW_KEYS, self._answer, push, ("arrows", "push"), "Arrows"),
            Key("backspace delete", self._answer, "answer: pop", ("backspace", "pop")),
            Key("+ = -", self.pace.change, "faster, slower, along corridors", ("+/-", "speed")),
        ]

    def legend(self) -> Legend:
        return self.search.narration.legend

    def other(self, event: Event) -> None:
        if event in ("space", "enter", "pgdown") and self._right_until is not None:
            self._step()

    def tick(self, now: float) -> float:
        self._time = now
        if self._right_until is not None:
            self._right_until = min(self._right_until, now + max(SHOWN_FOR, 3 * self.pace.delay))
            if now < self._right_until:
                return self._right_until
            self._step()
        if not (self.asking or self.now.is_last or self.helping):
            for _ in range(int(min(self.pace.steps_due(now), SLICE_STEPS))):
                self._step()
                if self.asking or self.now.is_last:
                    break
            else:
                return self.pace.due
        self.pace.hold()
        return inf

    def draw(self, frame: Frame) -> None:
        now, narration, score = self.now, self.search.narration, self.score
        is_hidden = self.asking and not self._correction
        decision = Decision("") if is_hidden else narration.decide(now)
        rules = rules_of(self.search.title, self.search.order)
        tally = TALLY.format(right=score.right, asked=score.asked)
        header = Header(self.reading.name, rules, status=tally)
        scene = step_scene(narration, now, decision, header, self.reading.assumed)
        if now.is_last:
            scene.sentence = score.report()
        elif self._right_until is not None:
            scene.notice = RIGHT, Role.GOOD
        elif self.asking:
            scene.notice = ASKING.format(here=cell_name(now.cell)), Role.MARKED
            scene.sentence = self._correction
            if now.step == 0 and self.reading.assumed and is_hidden:
                scene.sentence = READ_AS.format(assumed=self.reading.assumed)
        draw_scene(frame, scene)

    def exit_message(self) -> str:
        if self.now.is_last:
            return self.score.report()
        return self.score.report(stopped_at=self.now.step) if self.score.asked else ""

    def _answer(self, key: str) -> None:
        if self._right_until is not None:  # a quick player is not kept waiting
            self._step()
            self.tick(self._time)
        if not self.asking:
            return
        mistake = judge(self.now, MOVES.get(key))
        self.score.record(self.now.step, mistake)
        if mistake:
            self._correction = WRONG.format(why=mistake.detail)
        elif self.now.after.is_last:
            self._step()
        else:
            self._right_until = inf  # until the next tick sets it

    def _step(self) -> None:
        self.now = self.timeline.at(self.now.step + 1)
        self._correction, self._right_until = "", None
