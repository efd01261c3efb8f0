"""Other honest ways to write the same walk down."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import inf

from ..steps import PUSH
from ..timeline.moment import Moment
from ..timeline.timeline import Timeline
from .claims import Claim, Trace

CONVENTIONS = {
    "swapped": "x and y swapped",
    "one-based": "counting from 1",
    "first-visits": "first visits only",
    "path": "only the final path",
    "depth": "a depth that counts the walker",
    "any-order": "another order of moves",
}
Conventions = tuple[str, ...]


def combinations_of(names: Iterable[str], trace: Trace) -> Iterator[Conventions]:
    """Those that could matter to this trace, fewest first."""
    useless = {"swapped", "one-based"} if trace.of_moves else set()
    if all(claim.depth is None for claim in trace.claims):
        useless.add("depth")
    if len({claim.cell for claim in trace.claims}) < len(trace.claims):
        useless.add("path")  # which would cost a whole walk to rule out
    usable = [name for name in CONVENTIONS if name in set(names) - useless]
    for size in range(len(usable) + 1):
        yield from (c for c in combinations(usable, size) if not {"path", "first-visits"} <= set(c))


def in_our_terms(trace: Trace, conventions: Conventions, start: Moment) -> Iterator[Claim]:
    shift = 1 if "one-based" in conventions else 0
    # The recursive solver counts the walker already, so there the other convention leaves it out.
    offset = (1 if start.depth else -1) if "depth" in conventions else 0
    for index, ((row, col), action, visits, depth) in enumerate(trace.claims):
        cell = (
            (col - shift, row - shift) if "swapped" in conventions else (row - shift, col - shift)
        )
        if index or cell != start.cell:  # the start may come first, or be left out
            yield Claim(cell, action, visits, None if depth is None else depth + offset)


def expected_steps(timeline: Timeline, conventions: Conventions) -> Iterator[Moment]:
    """The steps of the walk that such a trace would list."""
    if "path" in conventions:
        end = timeline.at(inf)
        if end.arrival:
            yield from reversed([below.after for below in end.trail()])
            return
    step = 1
    while timeline.reach(step) == step:
        moment = timeline.at(step)
        if moment.action is PUSH or "first-visits" not in conventions:
            yield moment
        step += 1
