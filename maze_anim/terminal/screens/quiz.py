"""The screen that plays a run, and stops to ask what happens next."""

from math import inf

from maze_anim.scene.board import Legend
from maze_anim.scene.question import RIGHT, TALLY, Question, Score
from maze_anim.scene.roles import Role
from maze_anim.scene.run import Run
from maze_anim.scene.scene import Scene
from maze_anim.scene.tree import QuizTree
from maze_anim.terminal.events import Event
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.page import draw_scene
from maze_anim.words.language import Phrase, say

from .keys import Key
from .pace import Pace
from .screen import Screen

STEPS_IN_A_SLICE = 2000  # the most that are played between two looks at the keyboard
# After a right answer, its reasons stay long enough to be read: the longer of these two.
PRAISE_SECONDS = 1.5
PRAISE_STEPS = 3
GO_ON_KEYS = ("space", "enter", "pgdown")
READ_AS = Phrase("Read as: {assumed}.")


class Quiz(Screen):
    def __init__(self, run: Run, assumed: str, delay: float, every_step: bool) -> None:
        super().__init__()
        self.run = run
        self.assumed = assumed
        self.every_step = every_step
        self.shown = run.opens_with
        self.step = 0
        self.pace = Pace(delay)
        self.score = Score()
        self._last_tick_at = 0.0
        self._correction = ""  # why the last answer was wrong
        self._praise_until: float | None = None  # set while a right answer is being shown

    @property
    def question(self) -> Question | None:
        """Returns the question that waits for an answer, if there is one."""
        if self._is_praising:
            return None
        return self.run.question(self.step, self.every_step)

    @property
    def finished(self) -> bool:
        return self.run.is_last(self.step)

    @property
    def _is_praising(self) -> bool:
        return self._praise_until is not None

    def keys(self) -> list[Key]:
        answers = [
            Key(" ".join(option.labels), self._answer, option.help, option.hint)
            for option in self.run.options
        ]
        speed = Key(
            "+ = -",
            self.pace.change,
            say("faster, slower, between questions"),
            hint=("+/-", say("speed", "footer")),
        )
        return [*answers, speed]

    def legend(self) -> Legend:
        return self.run.legend

    def handle_other(self, event: Event) -> None:
        if event == "delete":
            self.handle("backspace")
        elif event in GO_ON_KEYS and self._is_praising:
            self._take_step()

    def tick(self, now: float) -> float:
        self._last_tick_at = now
        if self._praise_until is not None:
            longest = max(PRAISE_SECONDS, PRAISE_STEPS * self.pace.delay)
            self._praise_until = min(self._praise_until, now + longest)
            if now < self._praise_until:
                return self._praise_until
            self._take_step()

        if not self._must_wait():
            self._play_due_steps(now)
        if self._must_wait():
            self.pace.hold()
            return inf
        return self.pace.due

    def draw(self, frame: Frame) -> None:
        draw_scene(frame, self.scene())

    def scene(self) -> Scene:
        question = self.question
        hides_answer = question is not None and not self._correction
        shown = self.shown._replace(next_step=not hides_answer)
        scene = self.run.scene(self.step, shown)
        if scene.tree:
            scene.tree = QuizTree(scene.tree)
        tally = TALLY.format(right=self.score.right, asked=self.score.asked)
        scene.header = scene.header._replace(status=tally)

        if self.finished:
            scene.sentence = self.score.report()
        elif self._is_praising:
            scene.notice = (str(RIGHT), Role.GOOD)
        elif question:
            scene.notice = (question.prompt, Role.MARKED)
            scene.sentence = self._correction
            if self.step == 0 and self.assumed and hides_answer:
                scene.sentence = READ_AS.format(assumed=self.assumed)
        return scene

    def exit_message(self) -> str:
        if self.finished:
            return self.score.report()
        if self.score.asked:
            return self.score.report(stopped_at=self.step)
        return ""

    def _must_wait(self) -> bool:
        return self.question is not None or self.finished or self.helping > 0

    def _play_due_steps(self, now: float) -> None:
        steps = min(self.pace.steps_due(now), STEPS_IN_A_SLICE)
        for _ in range(int(steps)):
            self._take_step()
            if self._must_wait():
                return

    def _answer(self, key: str) -> None:
        if self._is_praising:  # a quick player is not kept waiting
            self._take_step()
            self.tick(self._last_tick_at)
        question = self.question
        if not question:
            return
        mistake = question.replies[key]
        self.score.record(self.step, mistake)
        if mistake:
            self._correction = mistake.text
        elif self.run.is_last(self.run.reach(self.step + 1)):
            self._take_step()
        else:
            self._praise_until = inf  # the next tick knows the time, and shortens this

    def _take_step(self) -> None:
        self.step = self.run.reach(self.step + 1)
        self._correction = ""
        self._praise_until = None
