"""Watching a maze being made."""

from ..carve.rooms import FIRST_ROOM
from ..formats.reader import Reading
from ..generators import Recipe
from ..maze import Maze
from ..moves import STRAIGHT
from ..roles import Role
from ..search.state import NO_WAY, Walk
from ..solvers import Search
from ..timeline.tape import Timeline
from ..view.board import maze_board
from ..view.scene import Scene
from ..wording import count
from .replay import Replay, Script
from .screen import Key
from .watch import Watch


class Carve(Replay):
    def __init__(self, recipe: Recipe, made: Reading, delay: float, stepping: bool) -> None:
        generator, self.recipe, self.made = recipe.generator, recipe, made
        rule = f"{recipe.down}x{recipe.across} rooms, seed {recipe.seed}"
        script = Script(generator.lesson, generator.pseudocode, recipe.algorithm, rule)
        timeline = Timeline(
            Maze(recipe.blank(), FIRST_ROOM, frozenset()), STRAIGHT, _as_walk(recipe)
        )
        super().__init__(timeline, script, delay, stepping)

    def keys(self) -> list[Key]:
        hint = "s solve" if self.finished else ""
        return [Key("s", self._solve, "solve the maze, once it is made", hint), *super().keys()]

    def scene(self) -> Scene:
        scene = super().scene()
        if self.finished:
            loops = f", then {count(self.recipe.loops, 'loop')} opened" if self.recipe.loops else ""
            scene.notice = f"Made in {count(self.step, 'step')}{loops}", Role.GOOD
            scene.sentence = "Every room is joined to every other. Press s to solve this maze."
            scene.board = maze_board(self.made.maze)._replace(finished=True)
            pseudocode = self.script.pseudocode if self.show_code else ()
            scene.code = [(line, "done" in tags) for line, tags in pseudocode]
        return scene

    def farewell(self) -> str:
        return ""

    def _solve(self, key: str) -> None:
        if not self.finished:
            self.other(key)
            return
        self.child = Watch(Search(self.made.maze), self.made, self.pace.delay, self.stepping)


def _as_walk(recipe: Recipe) -> Walk:
    yield from recipe.steps()
    return NO_WAY  # like a search with no goal, it ends when nothing is left to try
