"""Rules that stop a walk early. Each follows a solver's walk, and passes its steps on."""

from collections.abc import Callable

from maze_anim.algorithms.solvers.wall import Circling
from maze_anim.algorithms.steps import (
    FOUND,
    MOST_STEPS,
    OVERFLOW,
    PUSH,
    Action,
    Detail,
    Stopped,
    Walk,
)
from maze_anim.words.language import Phrase

TOO_DEEP = Phrase("the next call would be frame {frame}, past the limit of {limit}")
TOO_LONG = Phrase("it stops at {limit:,} steps, since unmarking can take exponential time")
CIRCLING = Phrase(
    "it is about to repeat its first move, so it would circle for ever without passing a goal"
)

# A rule sees each step before anyone else does, and may raise Stopped.
Rule = Callable[[Action | Detail, int], None]


def obeying(rule: Rule, walk: Walk) -> Walk:
    """Passes on each step that the rule allows, and returns the walk's path."""
    while True:
        try:
            step = next(walk)
        except StopIteration as end:
            path: list[int] | None = end.value
            return path
        rule(*step)
        yield step


def stack_limit(limit: int) -> Rule:
    """Returns a rule that stops a recursive solver once it needs more than `limit` frames."""
    frames = 0

    def rule(action: Action | Detail, _cell: int) -> None:
        nonlocal frames
        if action is PUSH:
            frames += 1
        else:
            frames -= 1
        if frames > limit:
            raise Stopped(TOO_DEEP.format(frame=frames, limit=limit), OVERFLOW)

    return rule


def step_limit() -> Rule:
    """Returns a rule that stops a walk after MOST_STEPS steps."""
    steps = -1  # standing on the start is step 0

    def rule(action: Action | Detail, _cell: int) -> None:
        nonlocal steps
        if action is not FOUND:  # that is only a detail of the step before
            steps += 1
        if steps > MOST_STEPS:
            raise Stopped(TOO_LONG.format(limit=MOST_STEPS))

    return rule


def until_it_circles(walk: Walk) -> Walk:
    """Passes on the wall follower's steps, and says in words why it gives up."""
    try:
        return (yield from walk)
    except Circling:
        raise Stopped(CIRCLING) from None
