"""Finds the first wrong step in a trace, and any convention under which there is none."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import zip_longest
from typing import NamedTuple

from ..moves import Cell, Move, Order, cell_name, move_between
from ..solvers.table import Search
from ..steps import PUSH
from ..timeline.moment import Moment
from ..timeline.timeline import Timeline
from .claims import Claim, Trace
from .conventions import CONVENTIONS, Conventions, combinations_of, expected_steps, in_our_terms
from .mistakes import Kind, Mistake, diagnose


class Fault(NamedTuple):
    before: Moment  # the last step that was right
    mistake: Mistake
    claimed: Cell | None
    matched: int  # lines of the trace that were right

    @property
    def step(self) -> int:
        return self.before.step + 1


class Attempt(NamedTuple):
    conventions: Conventions
    order: Order
    fault: Fault | None


class Verdict(NamedTuple):
    graded: Attempt  # the best that the teacher's options allow
    alternative: Attempt | None  # for a wrong trace: one with no fault


def check(search: Search, trace: Trace, accepted: Collection[str] = ()) -> Verdict:
    timeline = lru_cache(maxsize=2)(lambda order: replace(search, order=order).timeline())
    attempts = []
    for conventions in combinations_of(accepted, trace):
        attempts.append(_attempt(timeline, search.order, trace, conventions))
        if not attempts[-1].fault:
            return Verdict(attempts[-1], None)
    furthest = max(attempts, key=lambda attempt: attempt.fault.matched if attempt.fault else 0)
    tried = {attempt.conventions for attempt in attempts}
    untried = (c for c in combinations_of(CONVENTIONS, trace) if c not in tried)
    others = (_attempt(timeline, search.order, trace, conventions) for conventions in untried)
    return Verdict(furthest, next((other for other in others if not other.fault), None))


def _attempt(
    timeline: Callable[[Order], Timeline], order: Order, trace: Trace, conventions: Conventions
) -> Attempt:
    """Under any-order, each wrong turn tells us that one move comes before another."""
    earlier: dict[Move, list[Move]] = {move: [] for move in order}
    while True:
        fault = _first_fault(timeline(order), trace, conventions)
        attempt = Attempt(conventions, order, fault)
        if not (fault and fault.claimed and "any-order" in conventions):
            return attempt
        if fault.mistake.kind not in (Kind.ORDER, Kind.OFF_PATH):
            return attempt
        ours, theirs = fault.before.after.move, move_between(fault.before.cell, fault.claimed)
        if theirs not in earlier or theirs in earlier[ours]:
            return attempt
        earlier[ours].append(theirs)
        try:
            order = tuple(TopologicalSorter(earlier).static_order())
        except CycleError:
            return attempt


def _first_fault(timeline: Timeline, trace: Trace, conventions: Conventions) -> Fault | None:
    claims = in_our_terms(trace, conventions, timeline.at(0))
    pairs = zip_longest(expected_steps(timeline, conventions), claims)
    for matched, (right, claim) in enumerate(pairs):
        if right is None:
            end = timeline.at(timeline.last)
            return Fault(end, _past_the_end(end, claim), claim.cell, matched)
        if mistake := _compare(right, claim, "path" in conventions):
            return Fault(right.before, mistake, claim and claim.cell, matched)
    return None


def _compare(right: Moment, claim: Claim | None, path_only: bool) -> Mistake | None:
    name = cell_name(right.cell)
    if claim is None:
        detail = f"the trace ends, but the walk goes on with a {right.action} to {name}"
        return Mistake(Kind.STOPPED, detail)
    if claim.cell != right.cell:
        mistake = diagnose(right.before, claim.cell, claim.action)
        if path_only and mistake.kind is Kind.VISITED and right.action is PUSH:
            return Mistake(
                Kind.OFF_PATH, f"the path goes on to {name}, not {cell_name(claim.cell)}"
            )
        return mistake
    if claim.action not in (None, right.action):
        return Mistake(Kind.ACTION, f"the move to {name} is a {right.action}, not a {claim.action}")
    if claim.visits not in (None, right.visits) and not path_only:
        return Mistake(Kind.VISITS, f"{name} has visit count {right.visits}, not {claim.visits}")
    if claim.depth not in (None, right.depth):
        return Mistake(Kind.DEPTH, f"on {name} the depth is {right.depth}, not {claim.depth}")
    return None


def _past_the_end(end: Moment, claim: Claim) -> Mistake:
    where = f"{cell_name(end.cell)}, but the trace goes on to {cell_name(claim.cell)}"
    if end.arrival:
        return Mistake(Kind.PAST_GOAL, f"the walk ends on the goal {where}")
    return Mistake(Kind.PAST_END, f"the walk ends on {where}")
