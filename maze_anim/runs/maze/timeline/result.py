"""The result of a whole walk: how it ended, its path, and its totals."""

from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import (
    FOUND,
    GAVE_UP,
    NO_WAY,
    OVERFLOW,
    POP,
    PUSH,
    PUT,
    SOLVED,
    TAKE,
    Outcome,
    Stopped,
    Walk,
)
from maze_anim.mazes.moves import Cell
from maze_anim.words.language import Phrase
from maze_anim.words.wording import MOVE_COUNT, PATH_COUNT, STEP_COUNT, sentence

VERDICTS = {
    SOLVED: Phrase("Solved"),
    NO_WAY: Phrase("No way out"),
    GAVE_UP: Phrase("Gave up"),
    OVERFLOW: Phrase("Stack overflow"),
}
SOLVED_WITH_COUNT = Phrase("Solved in {steps}: {paths} in all")
UNSOLVED_WITH_COUNT = Phrase("{verdict} after {steps} and {paths}")
SOLVED_WITH_PATH = Phrase("Solved in {steps}: the path has {moves}")
UNSOLVED = Phrase("{verdict} after {steps}")
WITH_REASON = Phrase("{headline}: {reason}")

# What `totals` knows of a cell. It is 0 for a cell that the walk has not met.
ADDED = 1  # to a stack or queue of waiting cells
VISITED = 2


class Path(Sequence[Cell]):
    """A list of cells that takes 4 bytes for each. A (row, col) pair would take over 100."""

    def __init__(self, graph: Graph, numbers: Sequence[int]) -> None:
        self._graph = graph
        self._numbers = array("i", numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Cell]:
        return self._graph.cells(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Cell: ...
    @overload
    def __getitem__(self, index: slice) -> "Path": ...
    def __getitem__(self, index: int | slice) -> "Cell | Path":
        if isinstance(index, slice):
            return Path(self._graph, self._numbers[index])
        return self._graph.cell(self._numbers[index])


class Ending(NamedTuple):
    """How a walk ended."""

    outcome: Outcome
    path: Sequence[Cell] | None = None
    reason: str = ""


def ending_of(graph: Graph, stop: StopIteration | Stopped) -> Ending:
    """Returns the ending of a walk, given the exception with which it stopped."""
    if isinstance(stop, Stopped):
        return Ending(stop.outcome, reason=str(stop))
    path = stop.value  # what the solver returned
    if path:
        return Ending(SOLVED, Path(graph, path))
    return Ending(NO_WAY)


class Result(NamedTuple):
    """How a search ended, and how much work it did."""

    outcome: Outcome
    path: Sequence[Cell] | None  # from the start to a goal
    reason: str  # why it gave up or overflowed
    steps: int
    visited: int  # distinct cells
    peak: int  # the most that the stack or queue held
    paths: int | None = None  # how many it found, if it counts them

    @property
    def headline(self) -> str:
        """Returns the outcome and the number of steps, in one line."""
        verdict = VERDICTS[self.outcome]
        steps = STEP_COUNT.format(n=self.steps)
        if self.paths:
            template = SOLVED_WITH_COUNT if self.path else UNSOLVED_WITH_COUNT
            paths = PATH_COUNT.format(n=self.paths)
            return template.format(verdict=verdict, steps=steps, paths=paths)
        if self.path:
            moves = MOVE_COUNT.format(n=len(self.path) - 1)
            return SOLVED_WITH_PATH.format(steps=steps, moves=moves)
        return UNSOLVED.format(verdict=verdict, steps=steps)

    @property
    def summary(self) -> str:
        """Returns the headline as a sentence, with the reason if there is one."""
        if self.reason:
            return sentence(WITH_REASON.format(headline=self.headline, reason=self.reason))
        return sentence(self.headline)


def totals(graph: Graph, walk: Walk, counts_paths: bool = False) -> Result:
    """Runs a walk to its end, and returns its result.

    It keeps no steps, which makes it three times as quick as recording the walk.
    """
    status = graph.flags()
    first_event, cell = next(walk)
    status[cell] = VISITED
    steps = 0
    paths = 0
    depth = 1 if first_event is PUSH else 0  # a recursive solver's first call is a frame already
    peak = depth

    try:
        while True:
            event, cell = next(walk)
            if event is PUT:
                if not status[cell]:  # a cell that waits already is counted once
                    status[cell] = ADDED
                    depth += 1
            elif event is FOUND:
                paths += 1
            else:
                status[cell] = VISITED
                steps += 1
                if event is PUSH:
                    depth += 1
                elif event is POP or event is TAKE:
                    depth -= 1
            if depth > peak:
                peak = depth
    except (StopIteration, Stopped) as stop:
        ending = ending_of(graph, stop)

    return Result(
        outcome=ending.outcome,
        path=ending.path,
        reason=ending.reason,
        steps=steps,
        visited=status.count(VISITED),
        peak=peak,
        paths=paths if counts_paths else None,
    )
