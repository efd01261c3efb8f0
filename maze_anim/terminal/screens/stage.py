"""One of the usual screens, as a lesson shows it."""

from dataclasses import replace

from maze_anim.lessons.slides import Exhibit
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import COUNTER, Header, Scene
from maze_anim.scene.tree import QuizTree
from maze_anim.terminal.view.compare import draw_comparison
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.page import draw_header, draw_scene

from .compare import Compare
from .keys import Key
from .playback import Playback
from .quiz import Quiz
from .watch import Watch

NO_NOTICE = ("", Role.TEXT)
# The keys that work in a lesson as they do outside one.
LENT_KEYS = {"p", "c", "t", "s", "d", "g", "e", "z", "+", "shift-right"}
HINTED_KEYS = {"c", "t"}


class Stage:
    """It holds a screen that plays runs, and can always bring it back to a step of the script."""

    def __init__(self, screen: Playback, delay: float | None) -> None:
        """`delay` is the command's own --delay, if it has one."""
        self.screen = screen
        self.exhibit = Exhibit(screen.runs, screen.shown, delay=delay)
        if isinstance(screen, Watch):
            screen.is_scratch = True

    def lent_keys(self) -> list[Key]:
        lent = []
        table = self.screen.keys()
        for key in table:
            names = set(key.names.split())
            if names & HINTED_KEYS:
                lent.append(key)
            elif names & LENT_KEYS:
                lent.append(key._replace(hint=None))
        return lent

    @property
    def is_edited(self) -> bool:
        return self.screen.runs is not self.exhibit.runs

    def is_at(self, step: int) -> bool:
        return self.screen.step == step and not self.is_edited and not self.screen.playing

    def go_to(self, step: int) -> None:
        """Shows this step of the lesson's own maze, since the answers are about that one."""
        if isinstance(self.screen, Watch) and self.is_edited:
            self.screen.forget_edits()
            self.screen.start(self.exhibit.runs)
        self.screen.go_to(step)

    def restore_panes(self) -> None:
        """Shows the command's own panes, since the questions are about those."""
        self.screen.shown = self.exhibit.shown

    def scenes(self, hides_next_step: bool) -> list[Scene]:
        shown = self.screen.shown._replace(next_step=not hides_next_step)
        scenes = [run.scene(self.screen.step, shown) for run in self.screen.runs]
        for scene in scenes:
            if hides_next_step and scene.tree:
                scene.tree = QuizTree(scene.tree, keeps_form=True)
            _, role = scene.notice
            if role is Role.TEXT:  # a map's description often tells what will happen
                scene.notice = NO_NOTICE
        return scenes

    def draw(self, frame: Frame, name: str, scenes: list[Scene]) -> None:
        """Draws the scenes under the name of the lesson's part."""
        if isinstance(self.screen, Compare):
            counter = COUNTER.format(step=self.screen.step)
            header = self.screen.lineup.header._replace(counter=counter)
            draw_header(frame, self._header(header, name))
            draw_comparison(frame, scenes, self.screen.camera)
        else:
            (scene,) = scenes
            scene.header = self._header(scene.header, name)
            draw_scene(frame, scene, self.screen.camera)

    def _header(self, header: Header, name: str) -> Header:
        status = self.screen.status_text() if self.screen.is_moving else ""
        return header._replace(name=name, status=status)


def without_words(scene: Scene) -> Scene:
    """Returns the scene with nothing written below its board, where a question is to go."""
    sights = tuple(sight._replace(words=()) for sight in scene.board.sights)
    return replace(scene, board=scene.board._replace(sights=sights), sentence="", facts=())


class QuizStage:
    """It holds a quiz, which has no script: it asks its own questions."""

    def __init__(self, screen: Quiz) -> None:
        self.screen = screen
        self.exhibit = Exhibit([screen.run], screen.shown, is_quiz=True)

    def lent_keys(self) -> list[Key]:
        """Returns the answers. Once it is over there are none, so the arrows turn slides again."""
        return [] if self.screen.finished else self.screen.keys()

    def draw(self, frame: Frame, name: str) -> None:
        scene = self.screen.scene()
        scene.header = scene.header._replace(name=name)
        draw_scene(frame, scene)
