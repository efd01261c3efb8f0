"""The result of comparing an output with one set of rules."""

from dataclasses import dataclass, field
from itertools import islice

from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.narration.mistakes import Mistake
from maze_anim.runs.maze.search import Search

from .claims import Claim
from .conventions import Conventions
from .printed_walk import PrintedWalk

MOST_CELLS_AFTER = 10_000  # after a wrong step; nobody would watch more
MOST_CELLS_STUDIED = 100_000  # to find a loop or an order of moves, which shows early


@dataclass
class Attempt:
    """How far the output is right under these rules, and whether that is sure."""

    search: Search
    conventions: Conventions
    printed: PrintedWalk
    step: int = 0  # the last one that is right
    is_right: bool = False
    last: Claim | None = None  # what the output says about that step
    wrong: Claim | None = None  # what it says about the next step, unless it ends there
    wanted: Cell | None = None  # where the next step should go
    is_over: bool = False  # the right walk has ended
    is_sure: bool = True

    # These are only for an answer that is a path.
    path: list[Cell] | None = None  # as far as it is right
    rest: list[Cell] = field(default_factory=list)  # from its first wrong cell on
    mistake: Mistake | None = None
    is_drawn: bool = False
    is_whole_output: bool = True  # the output has no other walk or path before it

    @property
    def is_path(self) -> bool:
        return self.path is not None

    @property
    def has_steps(self) -> bool:
        return bool(self.last or self.wrong or self.is_drawn)

    @property
    def extra_depth(self) -> int:
        """Returns what the output's convention adds to the solver's depth."""
        if "depth" not in self.conventions:
            return 0
        # The recursive solver counts the walker already, so the other convention leaves it out.
        return -1 if self.search.name == "recursive" else 1

    def cells_after(self) -> list[Cell]:
        """Returns the cells that the output gives from its first wrong step on."""
        if self.is_path or not self.wrong:
            return self.rest
        return list(islice(self.printed.cells(self.wrong.entry), MOST_CELLS_AFTER))
