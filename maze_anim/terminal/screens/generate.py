"""The screen that shows a maze being made."""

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

from .keys import Key
from .replay import Replay
from .watch import Watch

MADE = Phrase("Made in {steps}")
MADE_WITH_LOOPS = Phrase("Made in {steps}, then {loops} opened")
SIZE = Phrase("{down}x{across} rooms, seed {seed}")
LOOPS = Plural("{n} loop", "{n} loops")
JOINED = Phrase("Every room is joined to every other. Press s to solve this maze.")


class Generate(Replay):
    def __init__(self, recipe: Recipe, made: Reading, delay: float, stepping: bool) -> None:
        self.recipe = recipe
        self.made = made
        size = SIZE.format(down=recipe.down, across=recipe.across, seed=recipe.seed)
        header = Header(str(recipe.title), rules=(size,))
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
        scene = super().scene()
        if self.finished:
            scene.notice = (self._summary(), Role.GOOD)
            scene.sentence = str(JOINED)
            scene.board = maze_board(self.made.maze)._replace(finished=True)
            if scene.code:
                scene.code = scene.code._replace(marked={})
        return scene

    def _summary(self) -> str:
        steps = STEP_COUNT.format(n=self.step)
        if self.recipe.loops:
            return MADE_WITH_LOOPS.format(steps=steps, loops=LOOPS.format(n=self.recipe.loops))
        return MADE.format(steps=steps)

    def _solve(self, key: str) -> None:
        if not self.finished:
            self.handle_other(key)
            return
        self.child = Watch(Search(self.made.maze), self.made, self.pace.delay, self.stepping)
