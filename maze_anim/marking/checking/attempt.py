"""An output held against one set of rules: how far it is right, and whether that is sure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.narration.mistakes import Mistake
from maze_anim.runs.maze.search import Search

from .conventions import Conventions
from .trace import Claim, Trace

MOST_CELLS = 10_000  # after a wrong step


@dataclass
class Attempt:
    search: Search
    conventions: Conventions
    trace: Trace
    step: int = 0  # the last one that is right
    is_right: bool = False
    last: Claim | None = None  # what the output says about that step
    wrong: Claim | None = None  # and about the next, unless it ends there
    is_over: bool = False  # the right walk has ended
    is_sure: bool = True
    # For a path alone:
    path: list[Cell] | None = None  # as far as it is right
    rest: list[Cell] = field(default_factory=list)
    mistake: Mistake | None = None
    wanted: Cell | None = None
    is_drawn: bool = False
    is_all: bool = True  # the output has no other walk or path before it

    @property
    def has_steps(self) -> bool:
        return bool(self.last or self.wrong or self.is_drawn)

    def cells_after(self) -> list[Cell]:
        """What the output gives from its first wrong step on."""
        if self.path is not None or not self.wrong:
            return self.rest
        return [*islice(self.trace.cells(self.wrong.entry), MOST_CELLS)]


def without_retreats(cells: Iterable[Cell]) -> Iterator[Cell]:
    trail: dict[Cell, None] = {}
    for cell in cells:
        while cell in trail:
            trail.popitem()
        trail[cell] = None
    return iter(trail)
