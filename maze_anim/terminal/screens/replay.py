"""The screen that plays one run, on the whole page."""

from maze_anim.scene.board import Legend
from maze_anim.scene.run import Run
from maze_anim.scene.scene import Scene
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.layout import layout
from maze_anim.terminal.view.page import draw_scene
from maze_anim.terminal.view.viewport import Viewport

from .playback import Playback


class Replay(Playback):
    def __init__(self, run: Run, delay: float, stepping: bool) -> None:
        super().__init__([run], delay, stepping)

    def scene(self) -> Scene:
        return self.scenes()[0]

    def draw(self, frame: Frame) -> None:
        view = draw_scene(frame, self.scene(), self.camera)
        self.is_board_whole = view.whole

    def legend(self) -> Legend:
        return self.runs[0].legend

    def viewport(self) -> Viewport:
        return layout(self.size, self.scene(), self.camera).view

    def exit_message(self) -> str:
        return self.runs[0].summary()
