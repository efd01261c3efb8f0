"""The watch screen, stopping to ask what happens next."""

from math import inf

from maze_anim.scene.board import Legend
from maze_anim.scene.question import RIGHT, TALLY, Question, Score
from maze_anim.scene.roles import Role
from maze_anim.scene.run import Run
from maze_anim.terminal.events import Event
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.page import draw_scene
from maze_anim.words.language import Phrase, say

from .pace import Pace
from .screen import Key, Screen

SLICE_STEPS = 2000  # of corridor, between two looks at the keyboard
SHOWN_FOR = 1.5  # seconds at least, for the marks after a right answer
READ_AS = Phrase("Read as: {assumed}.")


class Quiz(Screen):
    def __init__(self, run: Run, assumed: str, delay: float, every_step: bool) -> None:
        super().__init__()
        self.run, self.assumed, self.every_step = run, assumed, every_step
        self.step, self.pace, self.score = 0, Pace(delay), Score()
        self._time = 0.0
        self._correction = ""
        self._right_until: float | None = None  # the answer is right, and is being shown

    @property
    def asking(self) -> Question | None:
        return self.run.question(self.step, self.every_step) if self._right_until is None else None

    @property
    def finished(self) -> bool:
        return self.run.is_last(self.step)

    def keys(self) -> list[Key]:
        answers = (Key(" ".join(o.labels), self._answer, o.help, o.hint) for o in self.run.options)
        speed = Key(
            "+ = -",
            self.pace.change,
            say("faster, slower, between questions"),
            ("+/-", say("speed", "footer")),
        )
        return [*answers, speed]

    def legend(self) -> Legend:
        return self.run.legend

    def other(self, event: Event) -> None:
        if event == "delete":
            self.handle("backspace")
        elif event in ("space", "enter", "pgdown") and self._right_until is not None:
            self._step()

    def tick(self, now: float) -> float:
        self._time = now
        if self._right_until is not None:
            self._right_until = min(self._right_until, now + max(SHOWN_FOR, 3 * self.pace.delay))
            if now < self._right_until:
                return self._right_until
            self._step()
        if not (self.asking or self.finished or self.helping):
            for _ in range(int(min(self.pace.steps_due(now), SLICE_STEPS))):
                self._step()
                if self.asking or self.finished:
                    break
            else:
                return self.pace.due
        self.pace.hold()
        return inf

    def draw(self, frame: Frame) -> None:
        question, score = self.asking, self.score
        is_hidden = bool(question) and not self._correction
        scene = self.run.scene(self.step, self.run.opens_with._replace(next_step=not is_hidden))
        scene.header = scene.header._replace(
            status=TALLY.format(right=score.right, asked=score.asked)
        )
        if self.finished:
            scene.sentence = score.report()
        elif self._right_until is not None:
            scene.notice = str(RIGHT), Role.GOOD
        elif question:
            scene.notice, scene.sentence = (question.prompt, Role.MARKED), self._correction
            if self.step == 0 and self.assumed and is_hidden:
                scene.sentence = READ_AS.format(assumed=self.assumed)
        draw_scene(frame, scene)

    def exit_message(self) -> str:
        if self.finished:
            return self.score.report()
        return self.score.report(stopped_at=self.step) if self.score.asked else ""

    def _answer(self, key: str) -> None:
        if self._right_until is not None:  # a quick player is not kept waiting
            self._step()
            self.tick(self._time)
        if not (question := self.asking):
            return
        self.score.record(self.step, reply := question.replies[key])
        if reply:
            self._correction = reply.text
        elif self.run.is_last(self.run.reach(self.step + 1)):
            self._step()
        else:
            self._right_until = inf  # until the next tick sets it

    def _step(self) -> None:
        self.step = self.run.reach(self.step + 1)
        self._correction, self._right_until = "", None
