"""The table of generators, and a recipe: one of them, with a size and a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from .carve import backtracker, division, kruskal, prim, wilson
from .carve.rooms import FIRST_ROOM, Carving, Rooms, draw
from .errors import MazeError
from .lessons.carving import counting, with_frontier, with_stack
from .lessons.lesson import Lesson
from .maze import Floor, Maze, check_size, walled_floor
from .search.state import Pseudocode


class Generator(NamedTuple):
    carve: Callable[[Rooms, Random], Carving]
    pseudocode: Pseudocode
    lesson: Lesson
    starts_open: bool = False  # it adds walls, where the others take them away


GENERATORS = {
    "backtracker": Generator(
        backtracker.backtracker, backtracker.PSEUDOCODE, with_stack(backtracker.SENTENCES)
    ),
    "prim": Generator(prim.prim, prim.PSEUDOCODE, with_frontier(prim.SENTENCES)),
    "kruskal": Generator(
        kruskal.kruskal, kruskal.PSEUDOCODE, counting(kruskal.SENTENCES, "Regions")
    ),
    "wilson": Generator(
        wilson.wilson, wilson.PSEUDOCODE, with_stack(wilson.SENTENCES, from_first_room=False)
    ),
    "division": Generator(
        division.division,
        division.PSEUDOCODE,
        counting(division.SENTENCES, "Chambers"),
        starts_open=True,
    ),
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
    def generator(self) -> Generator:
        return GENERATORS[self.algorithm]

    def blank(self) -> Floor:
        """The board before the first step."""
        return walled_floor(*self.rooms, is_open=self.generator.starts_open)

    def steps(self) -> Carving:
        return self.generator.carve(self.rooms, Random(self.seed))

    def maze(self, progress: Callable[[float], object] = lambda share: None) -> Maze:
        rows, cols = self.rooms
        floor = list(map(bytearray, self.blank()))
        changes, expected = 0, rows * cols / 2  # every generator changes about half the cells
        for step, state in enumerate(self.steps(), 1):
            for row, col in state.added:
                floor[row][col] ^= 1
                changes += 1
            if step % REPORT_EVERY == 0:
                progress(changes / expected)
        if self.loops:
            dice = Random(self.seed + 1)
            walls = [(row, col) for row, col in self.rooms.inner_walls() if not floor[row][col]]
            for row, col in (draw(dice, walls) for _ in range(self.loops)):
                floor[row][col] = 1
        return Maze(tuple(map(bytes, floor)), FIRST_ROOM, frozenset({(rows - 2, cols - 2)}))
