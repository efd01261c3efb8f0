"""The table of generators, and a recipe: one of them, with a size and a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from maze_anim.algorithms.generators.backtracker import backtracker
from maze_anim.algorithms.generators.division import division
from maze_anim.algorithms.generators.kruskal import kruskal
from maze_anim.algorithms.generators.prim import prim
from maze_anim.algorithms.generators.rooms import FIRST_ROOM, Carving, Rooms, draw
from maze_anim.algorithms.generators.wilson import wilson
from maze_anim.mazes.maze import GOAL, OPEN, WALL, Maze, check_size, walled_tiles
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase


class Generator(NamedTuple):
    """Its words are in the file of the same name, in `carving/`."""

    carve: Callable[[Rooms, Random], Carving]
    title: Phrase
    begins_as: int = WALL


GENERATORS = {
    "backtracker": Generator(backtracker, Phrase("backtracker", "generator")),
    "prim": Generator(prim, Phrase("prim", "generator")),
    "kruskal": Generator(kruskal, Phrase("kruskal", "generator")),
    "wilson": Generator(wilson, Phrase("wilson", "generator")),
    "division": Generator(division, Phrase("division", "generator"), begins_as=OPEN),
}
REPORT_EVERY = 2**14  # steps


@dataclass(frozen=True)
class Recipe:
    down: int  # in rooms
    across: int
    seed: int
    algorithm: str = "backtracker"
    loops: int = 0

    def __post_init__(self) -> None:
        if min(self.down, self.across) < 1 or self.down * self.across < 2:
            raise MazeError(
                "the smallest size is 1x2 or 2x1: a room for the start, one for the goal"
            )
        check_size(*self.rooms)
        if self.loops > (spare := (self.down - 1) * (self.across - 1)):
            raise MazeError(f"--loops can be {spare} at most for this size: no more walls are left")

    @property
    def rooms(self) -> Rooms:
        return Rooms.counting(self.down, self.across)

    @property
    def title(self) -> Phrase:
        return GENERATORS[self.algorithm].title

    def blank(self) -> Maze:
        """The board before the first step."""
        tiles = walled_tiles(*self.rooms, inside=GENERATORS[self.algorithm].begins_as)
        return Maze(bytes(tiles), self.rooms.cols, FIRST_ROOM)

    def steps(self) -> Carving:
        return GENERATORS[self.algorithm].carve(self.rooms, Random(self.seed))

    def maze(self, progress: Callable[[float], object] = lambda share: None) -> Maze:
        rows, cols = self.rooms
        tiles = bytearray(self.blank().tiles)
        changes, expected = 0, rows * cols / 2  # every generator changes about half the cells
        for step, (_, _, changed, _) in enumerate(self.steps(), 1):
            for row, col in changed:
                tiles[row * cols + col] ^= OPEN
                changes += 1
            if step % REPORT_EVERY == 0:
                progress(changes / expected)
        if self.loops:
            rng = Random(self.seed + 1)
            walls = [row * cols + col for row, col in self.rooms.inner_walls()]
            walls = [index for index in walls if tiles[index] == WALL]
            for _ in range(self.loops):
                tiles[draw(rng, walls)] = OPEN
        tiles[-cols - 2] = GOAL
        return Maze(bytes(tiles), cols, FIRST_ROOM)
