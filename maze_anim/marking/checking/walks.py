"""Compares a printed walk with a solver's walk, step by step."""

from itertools import islice
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.bugs.table import ROUNDS
from maze_anim.runs.maze.run import timeline_of
from maze_anim.runs.maze.search import Search

from .attempt import MOST_CELLS_STUDIED, Attempt
from .claims import UNKNOWN_CELL, Claim
from .conventions import Conventions
from .doubts import is_only_a_summary, is_sure
from .output import NOT_GIVEN
from .printed_walk import PrintedWalk
from .stack_columns import has_wrong_column

LONGEST_ROUND = 10_000  # steps; each length is tried, so there must be a limit


class Loop(NamedTuple):
    """The end of a walk that repeats itself."""

    steps_before: int
    cells: list[Cell]  # one round


def follow_walk(search: Search, conventions: Conventions, printed: PrintedWalk) -> Attempt:
    """Returns how far the printed steps are those of the search."""
    attempt = Attempt(search, conventions, printed)
    claims = printed.steps()
    cell_of = search.graph.cell
    first_visits_only = "first-visits" in conventions
    extra_depth = attempt.extra_depth
    # A timeline costs time and memory, and only a table that gives the stack needs one.
    timeline = timeline_of(search) if printed.output.has_stack_columns else None

    here = search.maze.start
    step = 0
    records = islice(search.records(), 1, None)  # the first record is the start
    for step, (action, to, visits, depth, behind, _) in enumerate(records, 1):
        if first_visits_only and action is not PUSH and (action is POP or visits > 1):
            continue
        cell = cell_of(to)
        claim = next(claims, None)

        # Each `break` is one way for a step to be wrong. `mistake_in` puts it into words.
        if claim is None:
            break
        if claim.cell != cell and not (claim.cell == UNKNOWN_CELL and action is PUSH):
            break
        names_other_action = claim.action is not None and claim.action != action
        if names_other_action and action in (PUSH, POP) and not first_visits_only:
            break
        if claim.visits not in (NOT_GIVEN, visits):
            break
        if claim.depth not in (NOT_GIVEN, depth + extra_depth):
            break
        leaves_other_cell = claim.origin is not None and claim.origin != here
        if leaves_other_cell and (action is POP or claim.origin != cell_of(behind)):
            break
        if timeline and has_wrong_column(attempt, claim, timeline.at(step)):
            break

        here = cell
        attempt.last = claim
    else:
        attempt.step = step
        attempt.is_over = True
        further = next(claims, None)
        if further is None or _may_follow_the_end(attempt, further, here):
            attempt.is_right = True
        else:
            attempt.wrong = further
        attempt.is_sure = is_sure(attempt, here)
        return attempt

    attempt.step = step - 1
    attempt.wrong = claim
    attempt.wanted = cell
    attempt.is_sure = is_sure(attempt, here)
    return attempt


def _may_follow_the_end(attempt: Attempt, further: Claim, end: Cell) -> bool:
    """Returns whether the output is right, though it goes on after the search's last step."""
    search = attempt.search
    printed = attempt.printed
    if search.bug == "no-marks":  # that walk never ends, and the search only gave up
        loop = loop_in(printed)
        return loop is not None and loop.steps_before < attempt.step
    if further.action is POP and end != search.maze.start:
        return False
    has_found = not search.bug or search.maze.is_goal(end)
    return is_only_a_summary(printed, printed.step_kinds, further.entry, end, has_found)


def loop_in(printed: PrintedWalk) -> Loop | None:
    """Returns the shortest loop that the steps go round several times at their end, if any."""
    cells = list(islice(printed.cells(), MOST_CELLS_STUDIED))
    longest = min(len(cells) // ROUNDS, LONGEST_ROUND)
    for length in range(1, longest + 1):
        begin = len(cells) - length
        while begin > 0 and cells[begin - 1] == cells[begin - 1 + length]:
            begin -= 1
        if len(cells) - begin >= ROUNDS * length:
            return Loop(begin, cells[begin : begin + length])
    return None
