"""One timeline, with its narration."""

from ..scene.narration import Narration
from ..scene.roles import Legend
from ..scene.scene import Header, Scene
from ..timeline.moment import Moment
from ..timeline.timeline import Timeline
from ..view.frame import Frame
from ..view.layout import layout
from ..view.page import draw_scene
from ..view.viewport import Viewport
from .playback import Playback, Run


class Replay(Playback):
    def __init__(
        self,
        timeline: Timeline,
        narration: Narration,
        header: Header,
        delay: float,
        stepping: bool,
        opening: str = "",
    ) -> None:
        super().__init__([Run(timeline, narration, header, opening)], delay, stepping)

    @property
    def moment(self) -> Moment:
        return self.moments[0]

    def scene(self) -> Scene:
        return self.scenes()[0]

    def draw(self, frame: Frame) -> None:
        draw_scene(frame, self.scene(), self.camera)

    def legend(self) -> Legend:
        return self.runs[0].narration.legend

    def viewport(self) -> Viewport:
        return layout(self.size, self.scene(), self.camera).view

    def exit_message(self) -> str:
        result = self.runs[0].timeline.result
        return result.summary if result else ""
