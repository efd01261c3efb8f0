"""Watching a maze being made."""

from ..formats.reader import Reading
from ..generators.table import Recipe
from ..language import Phrase, Plural, say
from ..scene.roles import Role
from ..scene.scene import Header, Scene
from ..solvers.narration.board import maze_board
from ..solvers.narration.run import MazeRun
from ..solvers.table import Search
from ..timeline.carving import CarvingTimeline
from ..wording import STEP_COUNT
from .replay import Replay
from .screen import Key
from .watch import Watch

MADE, MADE_WITH_LOOPS = Phrase("Made in {steps}"), Phrase("Made in {steps}, then {loops} opened")
SIZE = Phrase("{down}x{across} rooms, seed {seed}")
LOOPS = Plural("{n} loop", "{n} loops")
JOINED = Phrase("Every room is joined to every other. Press s to solve this maze.")


class Generate(Replay):
    def __init__(self, recipe: Recipe, made: Reading, delay: float, stepping: bool) -> None:
        self.recipe, self.made = recipe, made
        header = Header(str(recipe.title), (SIZE.format(**vars(recipe)),))
        timeline = CarvingTimeline(recipe.blank(), recipe.steps())
        run = MazeRun(timeline, recipe.narration, header)
        run.has_tree = False
        super().__init__(run, delay, stepping)

    def keys(self) -> list[Key]:
        hint = ("s", say("solve", "footer")) if self.finished else None
        return [
            Key("s", self._solve, say("solve the maze, once it is made"), hint),
            *super().keys(),
        ]

    def scene(self) -> Scene:
        scene, loops = super().scene(), self.recipe.loops
        if self.finished:
            made = MADE_WITH_LOOPS if loops else MADE
            text = made.format(steps=STEP_COUNT.format(n=self.step), loops=LOOPS.format(n=loops))
            scene.notice, scene.sentence = (text, Role.GOOD), str(JOINED)
            scene.board = maze_board(self.made.maze)._replace(finished=True)
            scene.code = scene.code and scene.code._replace(marked={})
        return scene

    def _solve(self, key: str) -> None:
        if not self.finished:
            self.other(key)
            return
        self.child = Watch(Search(self.made.maze), self.made, self.pace.delay, self.stepping)
