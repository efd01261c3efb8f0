"""Watching a maze being made."""

from maze_anim.mazes.formats.reader import Reading
from maze_anim.runs.maze.carving.table import NARRATIONS
from maze_anim.runs.maze.narration.board import maze_board
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.runs.maze.run import MazeRun
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.carving import CarvingTimeline
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Header, Scene
from maze_anim.words.language import Phrase, Plural, say
from maze_anim.words.wording import STEP_COUNT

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
        run = MazeRun(timeline, NARRATIONS[recipe.algorithm], header)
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
