"""The one seam. Whatever can be watched is a `Run`, and screens and exports know nothing else."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple, Protocol

from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Text

from .board import Board, Legend
from .question import Options, Question
from .scene import Header, Scene

NO_CODE, PSEUDOCODE, PYTHON = range(3)


class Shown(NamedTuple):
    code: int = NO_CODE
    tree: bool = False
    next_step: bool = True  # a quiz hides it
    figures: bool = False


class Worksheet(NamedTuple):
    board: Board  # before the first step
    answer: Board  # for the key
    path: Sequence[Cell]
    rules: Sequence[Text]
    columns: Sequence[Phrase]
    rows: Sequence[Sequence[str]]  # the answers, from step 0


class Run(Protocol):
    header: Header
    legend: Legend
    has_dead_ends: bool
    has_tree: bool = True
    codes: Sequence[int] = (PSEUDOCODE, PYTHON)
    has_solutions: bool = False
    opens_with: Shown = Shown()
    lead: Sequence[str] = ()  # the verdict on a student's walk, for the top of its page
    stop: int | None = None  # a step at which playing pauses
    options: Sequence[Options] = ()  # none, if it asks no questions

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        """Get ready up to `step`, or until the deadline, and return the nearest step that is."""

    def is_last(self, step: int) -> bool: ...

    def is_dead_end(self, step: int) -> bool:
        """One that the search has just run into, and not one that it is backing out of."""

    def is_solution(self, step: int) -> bool:
        return False

    def scene(self, step: int, shown: Shown) -> Scene:
        """A run that has ended stays at its last step."""

    def summary(self) -> str:
        """How it ended, once it has been run to its end."""

    def question(self, step: int, is_forced: bool = False) -> Question | None:
        """Only where there is something to learn, unless it is forced."""
        return None

    def worksheet(self, last: int) -> Worksheet:
        raise MazeError("it has no worksheet; write a .html, .gif, .png or .cast file")
