"""What a command can be given to work on, a maze or a puzzle, and the options that go with it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, TextIO

from maze_anim.mazes.formats.meaning.guess import Choices, End
from maze_anim.mazes.moves import STRAIGHT, Order
from maze_anim.scene.run import Run

Progress = Callable[[int, int], object]  # gets the numbers of steps and of solutions so far


class SearchOptions(NamedTuple):
    # For a maze:
    solver: str = "backtrack"
    order: Order = STRAIGHT
    bug: str | None = None
    stack_limit: int | None = None
    start: End | None = None
    goals: Sequence[End] = ()
    walls: str | None = None
    board: int = 1
    # For a puzzle:
    wants_all: bool = False
    fewest_first: bool = False

    @property
    def choices(self) -> Choices:
        """These say how the file of a maze is to be read."""
        return Choices(self.walls, self.start, self.goals, self.order)


class Solution(NamedTuple):
    """The texts are made only as they are read, since a path can have millions of cells."""

    is_solved: bool
    text: Iterable[str]
    json: Iterable[str]


class Subject(Protocol):
    name: str
    assumed: str  # what was assumed in reading its file, in one line

    def run(self) -> Run:
        """Returns it as a run, for a page or a picture."""

    def quiz(self) -> Run:
        """Returns a run that asks questions, or raises MazeError to say why there is none."""

    def solve(self, progress: Progress) -> Solution:
        """Runs the search to its end, without recording it."""

    def write_trace(self, trace_format: str, file: TextIO) -> None:
        """Writes a line for each step."""
