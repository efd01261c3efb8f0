"""A walk that is recorded only as far as someone has looked."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from time import monotonic

from maze_anim.algorithms.graph import Graph

from .moment import Moment
from .recorder import Record, Records
from .result import Result
from .stack import Pushed, RecordedStack
from .tape import Tape
from .tree import Tree

BATCH = 256  # steps between two looks at the clock


class Timeline:
    """The steps of a walk. It has no current step, so any step can be asked for at any time."""

    def __init__(
        self,
        graph: Graph,
        records: Records,
        counts_paths: bool = False,
        pushed: Pushed | None = None,
    ) -> None:
        """Give `pushed` for a walk whose pops do not retrace its pushes."""
        tape = Tape(graph)
        steps = _with_result(tape, records, counts_paths)
        if pushed:
            tape.stack = RecordedStack(graph, pushed)
            steps = _with_stack(tape.stack, steps)
        self._begin(tape, steps)

    def _begin(self, tape: Tape, records: Iterator[Record]) -> None:
        self._tape = tape
        self._records = records
        self.tree = Tree(tape)
        self.reach(0)

    @property
    def last(self) -> int:
        """Returns the last step that has been recorded so far."""
        return len(self._tape.cells) - 1

    @property
    def is_complete(self) -> bool:
        return self._tape.is_complete

    @property
    def result(self) -> Result | None:
        return self._tape.result

    def reach(self, step: float, deadline: float = inf) -> int:
        """Records up to `step`, or until the deadline. Returns the nearest step that is ready."""
        # A frame tells what happens next, so a step is ready once the step after it is recorded.
        while not self.is_complete and self.last <= step:
            missing = step + 1 - self.last
            self._record(int(min(missing, BATCH)))
            if monotonic() > deadline:
                break
        last_ready = self.last if self.is_complete else self.last - 1
        return int(min(step, last_ready))

    def at(self, step: float) -> Moment:
        """Returns that step, or the last one if the walk ends sooner."""
        return Moment(self._tape, self.reach(step))

    def _record(self, count: int) -> None:
        expected_last = self.last + count
        self._tape.extend(islice(self._records, count))
        self._tape.is_complete = self.last < expected_last


def _with_stack(stack: RecordedStack, records: Iterator[Record]) -> Iterator[Record]:
    """Passes the records on, and notes each of them in the stack."""
    for step, record in enumerate(records):
        stack.note(step, record)
        yield record


def _with_result(tape: Tape, records: Records, counts_paths: bool) -> Iterator[Record]:
    """Passes the records on, and gives the tape its result when they end."""
    ending = yield from records
    deepest_step = tape.peaks[-1]
    tape.result = Result(
        outcome=ending.outcome,
        path=ending.path,
        reason=ending.reason,
        steps=len(tape.cells) - 1,
        visited=len(tape.discoveries),
        peak=tape.depths[deepest_step],
        paths=len(tape.arrivals) if counts_paths else None,
    )
