"""A run is anything that can be watched step by step: a maze, a puzzle or a program.

Screens and exports ask a `Run` for its scenes, and know nothing else about it. So they work the
same for every kind.
"""

from collections.abc import Collection, Sequence
from math import inf
from typing import NamedTuple, Protocol

from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Text

from .board import Board, Legend
from .question import Options, Question
from .scene import Header, Scene

# What the code pane shows.
NO_CODE = 0
PSEUDOCODE = 1
PYTHON = 2


class Shown(NamedTuple):
    """The optional parts that a scene is asked to have."""

    code: int = NO_CODE
    tree: bool = False
    next_step: bool = True  # a quiz hides it
    figures: bool = False

    def with_panes(self, panes: Collection[str], run: "Run") -> "Shown":
        """Returns this with more panes open: any of `code`, `python` and `tree`."""
        shown = self
        if "code" in panes:
            shown = shown._replace(code=run.codes[0])
        if "python" in panes:
            shown = shown._replace(code=run.codes[-1])
        if "tree" in panes:
            if not run.has_tree:
                raise MazeError("--show tree: this has no tree to show")
            shown = shown._replace(tree=True)
        return shown


class Worksheet(NamedTuple):
    """A table of steps for a student to fill in, with its answers."""

    board: Board  # before the first step
    answer: Board  # for the answer key
    path: Sequence[Cell]
    rules: Sequence[Text]
    columns: Sequence[Phrase]
    rows: Sequence[Sequence[str]]  # the answers, from step 0


class Run(Protocol):
    """A series of steps, numbered from 0. Any step can be asked for, in any order."""

    header: Header
    legend: Legend
    has_dead_ends: bool
    has_tree: bool = True
    codes: Sequence[int] = (PSEUDOCODE, PYTHON)
    has_solutions: bool = False
    opens_with: Shown = Shown()
    lead: Sequence[str] = ()  # the verdict on a student's walk, for the top of its page
    stop: int | None = None  # a step at which playing pauses
    options: Sequence[Options] = ()  # the answers to a quiz; empty if it asks no questions

    def reach(self, step: float, deadline: float = inf, with_tree: bool = False) -> int:
        """Works up to `step`, or until the deadline. Returns the nearest step that is ready."""

    def is_last(self, step: int) -> bool: ...

    def is_dead_end(self, step: int) -> bool:
        """Returns True if the search has just run into a dead end, but not as it backs out."""

    def is_solution(self, step: int) -> bool:
        return False

    def scene(self, step: int, shown: Shown) -> Scene:
        """Returns the scene of this step, or of the last step if the run ends sooner."""

    def summary(self) -> str:
        """Returns a sentence that says how the run ended, once it has reached its end."""

    def question(self, step: int, is_forced: bool = False) -> Question | None:
        """Returns a question about the next step.

        A step with nothing to learn from has no question, unless `is_forced` is set.
        """
        return None

    def worksheet(self, last: int) -> Worksheet:
        """Returns a worksheet for the steps up to `last`."""
        raise MazeError("it has no worksheet; write a .html, .gif, .png or .cast file")
