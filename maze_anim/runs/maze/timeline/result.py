"""A whole walk, summed up."""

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
HEADLINES = {  # by whether it has a path, and whether it has counted some
    (True, True): Phrase("Solved in {steps}: {paths} in all"),
    (False, True): Phrase("{verdict} after {steps} and {paths}"),
    (True, False): Phrase("Solved in {steps}: the path has {moves}"),
    (False, False): Phrase("{verdict} after {steps}"),
}
WITH_REASON = Phrase("{headline}: {reason}")
WAITED, STOOD = 1, 2


class Path(Sequence[Cell]):
    """A list of cells in 4 bytes each, where pairs would take over 100."""

    def __init__(self, graph: Graph, numbers: Sequence[int]) -> None:
        self._graph, self._numbers = graph, array("i", numbers)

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
    outcome: Outcome
    path: Sequence[Cell] | None = None
    reason: str = ""


def ending_of(graph: Graph, stop: StopIteration | Stopped) -> Ending:
    if isinstance(stop, Stopped):
        return Ending(stop.outcome, reason=str(stop))
    return Ending(SOLVED, Path(graph, stop.value)) if stop.value else Ending(NO_WAY)


class Result(NamedTuple):
    outcome: Outcome
    path: Sequence[Cell] | None  # from the start to a goal
    reason: str  # why it gave up or overflowed
    steps: int
    visited: int  # distinct cells
    peak: int  # the most that the stack or queue held
    paths: int | None = None  # how many it found, if it counts them

    @property
    def headline(self) -> str:
        template = HEADLINES[bool(self.path), bool(self.paths)]
        return template.format(
            verdict=VERDICTS[self.outcome],
            steps=STEP_COUNT.format(n=self.steps),
            paths=PATH_COUNT.format(n=self.paths or 0),
            moves=MOVE_COUNT.format(n=len(self.path or ()) - 1),
        )

    @property
    def summary(self) -> str:
        whole = WITH_REASON.format(headline=self.headline, reason=self.reason)
        return sentence(whole if self.reason else self.headline)


def totals(graph: Graph, walk: Walk, counts_paths: bool = False) -> Result:
    """Run a walk to its end. This is three times as quick as recording it."""
    status = graph.flags()
    first, cell = next(walk)
    status[cell] = STOOD
    steps = paths = 0
    depth = peak = int(first is PUSH)
    try:
        while True:
            event, cell = next(walk)
            if event is PUT:
                if status[cell]:
                    continue
                status[cell] = WAITED
            elif event is FOUND:
                paths += 1
                continue
            else:
                status[cell] = STOOD
                steps += 1
                if event is not PUSH:
                    depth -= event is POP or event is TAKE
                    continue
            depth += 1
            if depth > peak:
                peak = depth
    except (StopIteration, Stopped) as stop:
        ending = ending_of(graph, stop)
    return Result(*ending, steps, status.count(STOOD), peak, paths if counts_paths else None)
