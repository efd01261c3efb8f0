"""Says what is wrong with the first wrong step of a walk."""

from maze_anim.algorithms.steps import POP, PUSH, Action
from maze_anim.mazes.moves import cell_name
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.runs.maze.narration.mistakes import Cause, Mistake, diagnose
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.runs.maze.timeline.timeline import Timeline
from maze_anim.words.language import Phrase

from .attempt import Attempt
from .claims import UNKNOWN_CELL, Claim
from .output import NOT_GIVEN
from .stack_columns import (
    OTHER_DEPTH,
    OTHER_STACK,
    wrong_action_column,
    wrong_size,
    wrong_stack,
    wrong_top,
)

ENDS_EARLY = {
    PUSH: Phrase("the output ends, but the walk goes on with a push to {cell}"),
    POP: Phrase("the output ends, but the walk goes on with a pop to {cell}"),
}
GOES_ON = Phrase("the output ends, but the walk goes on to {cell}")
LEAVES = Phrase("it leaves {cell}, but the walker is on {here}")
NO_PUSH = Phrase("the step from {here} is a {action}, not a push")
OTHER_ACTION = Phrase("the move to {there} is a {action}, not a {said}")
OTHER_VISITS = Phrase("{there} has visit count {visits}, not {said}")
UNNAMED = Phrase("a cell that it does not name")
PAST_GOAL = Phrase(
    "the walk ends on the goal {end}, but the output has a further step, to {further}"
)
PAST_END = Phrase("the walk ends on {end}, but the output has a further step, to {further}")


def mistake_in(attempt: Attempt, timeline: Timeline, meant: Action | None) -> Mistake:
    """Returns the mistake. `meant` is the wrong step's action, if that is known but not printed."""
    now = timeline.at(attempt.step)
    claim = attempt.wrong
    if not claim:
        words = ENDS_EARLY.get(now.after.action, GOES_ON)
        return Mistake(Cause.STOPPED, words.filled(cell=cell_name(now.after.cell)))
    if now.is_last:
        return _past_the_end(claim, now)
    return _wrong_move(attempt, claim, now, meant) or _wrong_detail(attempt, claim, now.after)


def _past_the_end(claim: Claim, now: Moment) -> Mistake:
    end = cell_name(now.cell)
    further = UNNAMED if claim.cell == UNKNOWN_CELL else cell_name(claim.cell)
    if now.on_goal:
        return Mistake(Cause.PAST_GOAL, PAST_GOAL.filled(end=end, further=further))
    return Mistake(Cause.PAST_END, PAST_END.filled(end=end, further=further))


def _wrong_move(
    attempt: Attempt, claim: Claim, now: Moment, meant: Action | None
) -> Mistake | None:
    """Returns what is wrong with the cell that it leaves, the cell that it enters or its action."""
    right = now.after
    here = cell_name(now.cell)
    first_visits_only = "first-visits" in attempt.conventions

    if claim.origin and claim.origin != now.cell:
        # If pops are not printed, a push leaves a cell that the walker went back to.
        leaves_the_top = right.action is not POP and claim.origin == right.top
        if not leaves_the_top:
            return Mistake(Cause.JUMP, LEAVES.filled(cell=cell_name(claim.origin), here=here))
    if claim.cell == UNKNOWN_CELL:
        return Mistake(Cause.ACTION, NO_PUSH.filled(here=here, action=ACTION_WORDS[right.action]))
    if claim.cell != right.cell:
        action = PUSH if first_visits_only else (claim.action or meant)
        return diagnose(now, claim.cell, action, attempt.search.solver.is_backtracker)

    has_action_to_check = right.action in (PUSH, POP) and not first_visits_only
    if has_action_to_check and claim.action and claim.action != right.action:
        words = OTHER_ACTION.filled(
            there=cell_name(right.cell),
            action=ACTION_WORDS[right.action],
            said=ACTION_WORDS[claim.action],
        )
        return Mistake(Cause.ACTION, words)
    return None


def _wrong_detail(attempt: Attempt, claim: Claim, right: Moment) -> Mistake:
    """Returns what is wrong with the things that are printed beside a right move."""
    there = cell_name(right.cell)
    depth = right.depth + attempt.extra_depth

    words = wrong_action_column(attempt, claim, right)
    if words:
        return Mistake(Cause.ACTION, words)
    if claim.visits not in (NOT_GIVEN, right.visits):
        words = OTHER_VISITS.filled(there=there, visits=right.visits, said=claim.visits)
        return Mistake(Cause.VISITS, words)
    words = wrong_top(attempt, claim, right)
    if words:
        return Mistake(Cause.STACK, words)
    words = wrong_size(attempt, claim, right)
    if words:
        return Mistake(Cause.DEPTH, words)
    if claim.depth not in (NOT_GIVEN, depth):
        return Mistake(Cause.DEPTH, OTHER_DEPTH.filled(there=there, depth=depth, said=claim.depth))
    words = wrong_stack(attempt, claim, right) or OTHER_STACK.filled(there=there, cells="")
    return Mistake(Cause.STACK, words)
