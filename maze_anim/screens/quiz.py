"""The watch screen, stopping to ask what happens next."""

from functools import partial
from math import inf

from ..formats.reader import Reading
from ..grading.quiz import Score, judge, teaches
from ..lessons import stack
from ..moves import MOVES, cell_name
from ..roles import Legend, Role
from ..solvers import Search
from ..timeline.moment import Moment
from ..view.frame import Frame
from ..view.run import run_scene
from ..view.scene import draw_scene
from .pace import Pace
from .screen import ARROW_KEYS, Key, Screen

SLICE_STEPS = 2000  # of corridor, between two looks at the keyboard


class Quiz(Screen):
    def __init__(self, search: Search, reading: Reading, delay: float, every_step: bool) -> None:
        super().__init__()
        self.search, self.reading, self.every_step = search, reading, every_step
        self.now = Moment(search.timeline(), 0)
        self.pace, self.score = Pace(delay), Score()
        self._feedback = ""

    @property
    def asking(self) -> bool:
        return not self.now.result and (self.every_step or teaches(self.now))

    def keys(self) -> list[Key]:
        return [
            Key(
                ARROW_KEYS, self._answer, "answer: push, and move that way", "arrows push", "Arrows"
            ),
            Key("backspace delete", self._answer, "answer: pop", "backspace pop"),
            Key("+ = -", self.pace.change, "faster, slower, along corridors", "+/- speed"),
        ]

    def legend(self) -> Legend:
        return self.search.solver.lesson.full_legend

    def tick(self, now: float) -> float:
        if not (self.asking or self.now.result or self.helping):
            for _ in range(int(min(self.pace.steps_due(now), SLICE_STEPS))):
                self._step()
                if self.asking or self.now.result:
                    break
            else:
                return self.pace.due
        self.pace.hold()
        return inf

    def draw(self, frame: Frame) -> None:
        now, name = self.now, self.reading.name
        scene = run_scene(self.search.solver.lesson, now, name, self.search.rule)
        score = self.score
        scene.header = scene.header._replace(status=f"{score.right} of {score.asked} right")
        # The call stack's own panel names each frame's next direction, which would be a hint.
        scene.panel, scene.panel_width = partial(stack.panel, now), stack.STACK.panel_width
        if now.result:
            scene.sentence = f"{self.score}. {self.score.advice()}"
        elif self.asking:
            scene.notice = (
                f" The walker is on {cell_name(now.cell)}. What happens next? ",
                Role.MARKED,
            )
        if self._feedback and not now.result:
            scene.sentence = self._feedback
        elif now.step == 0 and self.reading.assumed and not now.result:
            scene.sentence += f" Read as: {self.reading.assumed}."
        draw_scene(frame, scene)

    def farewell(self) -> str:
        if not (self.score.asked or self.now.result):
            return ""
        early = "" if self.now.result else f", stopped at step {self.now.step}"
        return f"{self.score}{early}. {self.score.advice()}"

    def _answer(self, key: str) -> None:
        if not self.asking:
            return
        mistake = judge(self.now, MOVES.get(key))
        self.score.record(self.now.step, mistake)
        if mistake:
            self._feedback = f"No: {mistake.detail}. Try again."
        else:
            self._step()
            self._feedback = f"Yes. {self.search.solver.lesson.explain(self.now)}"

    def _step(self) -> None:
        self.now = self.now.at(self.now.timeline.reach(self.now.step + 1))
        self._feedback = ""
