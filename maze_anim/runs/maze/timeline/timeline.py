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
        self._tape, self._records = tape, records
        self.tree = Tree(tape)
        self.reach(0)

    @property
    def last(self) -> int:
        """The last step recorded so far."""
        return len(self._tape.cells) - 1

    @property
    def is_complete(self) -> bool:
        return self._tape.is_complete

    @property
    def result(self) -> Result | None:
        return self._tape.result

    def reach(self, step: float, deadline: float = inf) -> int:
        """Record up to `step`, or until the deadline, and return the nearest step that is ready."""
        # One step further, since a frame tells what happens next.
        while not self.is_complete and self.last <= step:
            wanted = self.last + int(min(step + 1 - self.last, BATCH))
            self._tape.extend(islice(self._records, wanted - self.last))
            self._tape.is_complete = self.last < wanted
            if monotonic() > deadline:
                break
        return int(min(step, self.last if self.is_complete else self.last - 1))

    def at(self, step: float) -> Moment:
        """That step, or the last one if the walk ends sooner."""
        return Moment(self._tape, self.reach(step))


def _with_stack(stack: RecordedStack, records: Iterator[Record]) -> Iterator[Record]:
    for step, record in enumerate(records):
        stack.note(step, record)
        yield record


def _with_result(tape: Tape, records: Records, counts_paths: bool) -> Iterator[Record]:
    ending = yield from records
    peak, paths = tape.depths[tape.peaks[-1]], len(tape.arrivals) if counts_paths else None
    tape.result = Result(*ending, len(tape.cells) - 1, len(tape.discoveries), peak, paths)
