"""What a command can be given to work on, a maze or a puzzle, and the options that go with it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TextIO

from maze_anim.mazes.formats.meaning.guess import Choices, End
from maze_anim.mazes.moves import STRAIGHT, Order

if TYPE_CHECKING:  # `solve` draws nothing, and starts sooner without these
    from maze_anim.scene.run import Run
    from maze_anim.scene.scene import Header

Progress = Callable[[int, int], object]  # gets the numbers of steps and of solutions so far


class SearchOptions(NamedTuple):
    """What the user has chosen about reading a subject and searching it."""

    # For a maze:
    solver: str = "backtrack"
    solvers: Sequence[str] = ()  # for a race, in place of the one solver
    order: Order = STRAIGHT
    bug: str | None = None
    stack_limit: int | None = None
    start: End | None = None
    goals: Sequence[End] = ()
    walls: str | None = None
    board: int = 1  # for a Sudoku too

    # For a puzzle:
    wants_all: bool = False
    fewest_first: bool = False
    no_pruning: bool = False

    @property
    def choices(self) -> Choices:
        """Returns the options that say how the file of a maze is to be read."""
        return Choices(self.walls, self.start, self.goals, self.order)


class Solution(NamedTuple):
    """What `solve` prints.

    The texts come in pieces, which are made as they are read: a path can have millions of cells.
    """

    is_solved: bool
    text: Iterable[str]
    json: Iterable[str]


class Lineup(NamedTuple):
    """What the screen of `compare` shows."""

    runs: Sequence["Run"]
    header: "Header"
    table: Callable[[], str]  # sums up the runs, once they have ended
    advice: tuple[str, ...] = ()  # for when only some have ended; the same thing, ever shorter


class Race(Protocol):
    """Several searches of one subject, which `compare` puts side by side."""

    def lineup(self) -> Lineup:
        """Returns the searches as runs, to be played on one clock."""

    def table(self, progress: Progress) -> str:
        """Runs each search to its end, and returns a table with a row for each."""

    def json(self, progress: Progress) -> Iterable[str]:
        """Runs each search to its end, and returns the pieces of a JSON list."""


class Subject(Protocol):
    """A maze or a puzzle that has been opened, with its options."""

    name: str
    assumed: str  # what was assumed in reading its file, in one line

    def run(self) -> "Run":
        """Returns it as a run, for a page or a picture."""

    def quiz(self) -> "Run":
        """Returns a run that asks questions, or raises MazeError to say why there is none."""

    def race(self) -> Race:
        """Returns the searches that its options ask to compare."""

    def solve(self, progress: Progress) -> Solution:
        """Runs the search to its end without recording it, and returns what it found."""

    def write_trace(self, trace_format: str, file: TextIO) -> None:
        """Writes a line for each step."""
