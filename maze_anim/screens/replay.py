"""One timeline, taught by one lesson."""

from typing import NamedTuple

from ..lessons.lesson import Lesson, current_lines
from ..roles import Legend
from ..search.state import Pseudocode
from ..solvers import Search
from ..timeline.moment import Moment
from ..timeline.tape import Timeline
from ..view.frame import Frame
from ..view.run import run_scene
from ..view.scene import Scene, draw_scene, layout
from ..view.viewport import Viewport
from .playback import Playback


class Script(NamedTuple):
    lesson: Lesson
    pseudocode: Pseudocode
    name: str
    rule: str
    opening: str = ""

    @classmethod
    def of(cls, search: Search, name: str, opening: str = "") -> "Script":
        return cls(search.solver.lesson, search.solver.pseudocode, name, search.rule, opening)


class Replay(Playback):
    def __init__(self, timeline: Timeline, script: Script, delay: float, stepping: bool) -> None:
        super().__init__([timeline], delay, stepping)
        self.script = script
        self.has_dead_ends = script.lesson.dead_end is not None

    @property
    def moment(self) -> Moment:
        return self.moments[0]

    def scene(self) -> Scene:
        lesson, pseudocode, name, rule, opening = self.script
        scene = run_scene(lesson, self.moment, name, rule, opening)
        scene.header = scene.header._replace(status=self.status)
        scene.camera = self.camera
        if self.show_code:
            scene.code = current_lines(pseudocode, self.moment)
        return scene

    def draw(self, frame: Frame) -> None:
        draw_scene(frame, self.scene())

    def legend(self) -> Legend:
        return self.script.lesson.full_legend

    def viewport(self) -> Viewport:
        return layout(self.size, self.scene())[0]

    def at_dead_end(self) -> bool:
        return self.script.lesson.is_dead_end(self.moment)

    def farewell(self) -> str:
        result = self.timelines[0].result
        return result.summary if result else ""
