"""A grid, a list and a function's calls, each as it was at any time."""

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property
from operator import itemgetter

from maze_anim.mazes.moves import Cell
from maze_anim.runs.branches import Branches

from .log import Candidate, Change

STRIDE = 256  # changes between two copies of a list
STACK, QUEUE, LIST = "stack", "queue", "list"


class GridHistory:
    def __init__(self, candidate: Candidate) -> None:
        self.candidate, self.name = candidate, candidate.name
        self.writes = [change for change in candidate.changes if change.what[1]]
        # A shape that it only passed through, as it was being read in, takes no room.
        begun = [beginning[0] for beginning in candidate.beginnings]
        used = {bisect_right(begun, change.time - 1) - 1 for change in candidate.changes} | {-1}
        shapes = [
            (len(values) // cols, cols)
            for _, cols, values in (candidate.beginnings[n] for n in used)
        ]
        self.shape = self.rows, self.cols = max(r for r, _ in shapes), max(c for _, c in shapes)

    def value(self, cell: Cell, time: int) -> str | None:
        """None where the grid has no such cell at that time."""
        began, first = self.first(cell, time)
        past = self._past.get(cell, ())
        last = bisect_right(past, time, key=itemgetter(0))
        return past[last - 1][1] if last and past[last - 1][0] > began else first

    def has(self, change: Change) -> bool:
        changes = self.candidate.changes
        done = bisect_right(changes, change.time, key=itemgetter(0))
        return done > 0 and changes[done - 1] is change

    def first(self, cell: Cell, time: int) -> tuple[int, str | None]:
        """When the grid took its present shape, and what the cell then held."""
        beginnings = self.candidate.beginnings
        if not (latest := bisect_right(beginnings, time, key=itemgetter(0))):
            return 0, None
        began, cols, values = beginnings[latest - 1]
        index = cell[0] * cols + cell[1]
        return began, values[index] if cell[1] < cols and index < len(values) else None

    @cached_property
    def written(self) -> set[Cell]:
        """One cell at a time. A line that changes many, as a reset does, shows nothing of them."""
        return {
            write[:2]
            for change in self.writes
            if len(change.what[0]) <= 2
            for write in change.what[0]
        }

    @cached_property
    def _past(self) -> dict[Cell, list[tuple[int, str]]]:
        past = defaultdict(list)
        for change in self.candidate.changes:
            for row, col, value in change.what[0]:
                past[row, col].append((change.time, value))
        return past


class ListHistory:
    def __init__(self, candidate: Candidate) -> None:
        self.candidate, self.name = candidate, candidate.name
        ends, size = defaultdict[str, float](float), len(candidate.beginnings[0][1])
        for change in candidate.changes:
            start, removed, added, is_in_place = change.what
            if removed > len(added) and is_in_place:
                end = (
                    LIST
                    if added
                    else STACK
                    if start + removed == size
                    else LIST
                    if start
                    else QUEUE
                )
                ends[end] += 1 if size > removed else 0.001  # the only entry is at both ends
            size += len(added) - removed
        self.shrinks = sum(c.what[3] and c.what[1] > len(c.what[2]) for c in candidate.changes)
        self.renewals = sum(not change.what[3] for change in candidate.changes)
        self.kind = max(ends, key=ends.__getitem__, default=LIST)

    def at(self, time: int) -> list[str]:
        changes = self.candidate.changes
        if time < self.candidate.beginnings[0][0]:
            return []
        done = bisect_right(changes, time, key=itemgetter(0))
        entries = list(self._copies[done // STRIDE])
        for change in changes[done // STRIDE * STRIDE : done]:
            _apply(change, entries)
        return entries

    @cached_property
    def _copies(self) -> list[tuple[str, ...]]:
        entries = list(self.candidate.beginnings[0][1])
        copies = [tuple(entries)]
        for done, change in enumerate(self.candidate.changes, 1):
            _apply(change, entries)
            copies += [tuple(entries)] if done % STRIDE == 0 else []
        return copies

    def entered(self) -> list[tuple[int, str]]:
        """Each entry, with the time at which it came."""
        began, first = self.candidate.beginnings[0]
        later = [
            (change.time, text) for change in self.candidate.changes for text in change.what[2]
        ]
        return [(began, text) for text in first] + later


def _apply(change: Change, entries: list[str]) -> None:
    start, removed, added, _ = change.what
    entries[start : start + removed] = added


class CallHistory:
    def __init__(self, candidate: Candidate) -> None:
        self.candidate, self.name = candidate, candidate.name
        changes = candidate.changes
        while changes[-1].kind == "return" and changes[-1].what[0] == "raises":
            changes.pop()  # so that an error shows the calls that led to it
        self.calls = [change for change in changes if change.kind == "call"]
        self.own_calls = sum(change.what[1] for change in self.calls)

    def done(self, time: int) -> int:
        """A step of `branches`."""
        return bisect_right(self.candidate.changes, time, key=itemgetter(0))

    def running(self, time: int) -> list[int]:
        return self.branches.branch(self.branches.node_at[self.done(time)])

    def arguments(self, change: Change) -> str:
        """Without those that are always too long to show, such as the grid."""
        return ", ".join(text or "..." for n, text in enumerate(change.what[0]) if n in self._short)

    @cached_property
    def _short(self) -> set[int]:
        short = {n for call in self.calls for n, text in enumerate(call.what[0]) if text}
        return short if self._varying <= self._lists else short - self._lists

    @cached_property
    def _lists(self) -> set[int]:
        """They crowd out the numbers, so they show only where nothing else changes."""
        return {n for call in self.calls for n, text in enumerate(call.what[0]) if text[:1] == "["}

    def short(self, change: Change) -> str:
        """The arguments that tell one call from another."""
        texts = enumerate(change.what[0])
        return ", ".join(text or "..." for n, text in texts if n in self._varying)

    def entered(self) -> list[tuple[int, str]]:
        return [(change.time, self.short(change)) for change in self.calls]

    @cached_property
    def branches(self) -> Branches:
        branches = Branches()
        for change in self.candidate.changes:
            (branches.push if change.kind == "call" else branches.pop)()
        return branches

    @cached_property
    def _varying(self) -> set[int]:
        columns = zip(*(call.what[0] for call in self.calls), strict=False)
        varying = {n for n, texts in enumerate(columns) if len({*texts}) > 1}
        return varying - self._lists or varying
