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

Rule = Callable[[Action | Detail, int], None]  # it sees each step first, and may raise Stopped


def obeying(rule: Rule, walk: Walk) -> Walk:
    while True:
        try:
            step = next(walk)
        except StopIteration as end:
            path: list[int] | None = end.value
            return path
        rule(*step)
        yield step


def stack_limit(limit: int) -> Rule:
    frames = 0

    def rule(action: Action | Detail, _cell: int) -> None:
        nonlocal frames
        frames += 1 if action is PUSH else -1
        if frames > limit:
            raise Stopped(TOO_DEEP.format(frame=frames, limit=limit), OVERFLOW)

    return rule


def step_limit() -> Rule:
    steps = -1  # standing on the start is step 0

    def rule(action: Action | Detail, _cell: int) -> None:
        nonlocal steps
        steps += action is not FOUND
        if steps > MOST_STEPS:
            raise Stopped(TOO_LONG.format(limit=MOST_STEPS))

    return rule


def until_it_circles(walk: Walk) -> Walk:
    """Passes on the wall follower's steps, and says in words why it gives up."""
    try:
        return (yield from walk)
    except Circling:
        raise Stopped(CIRCLING) from None
