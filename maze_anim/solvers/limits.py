"""Rules that stop a walk early. Each follows a solver's walk, and passes its steps on."""

from collections.abc import Callable

from ..graph import NOWHERE, Graph
from ..moves import NAMES, cell_name, move_between
from ..steps import FOUND, OVERFLOW, POP, PUSH, Action, Detail, Stopped, Walk

MOST_STEPS = 5_000_000
DIED = "it died on its return to the start, with the branch going {way}, to {cell}, untried"
TOO_DEEP = "the next call would be frame {frame}, past the limit of {limit}"
TOO_LONG = "it stops at {limit:,} steps, since unmarking can take exponential time"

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


def die_on_return(maze: Graph) -> Rule:
    # The bug in a widely copied C program.
    back_on = NOWHERE

    def rule(action: Action | Detail, cell: int) -> None:
        nonlocal back_on
        if back_on == maze.start:
            raise Stopped(_untried(maze, cell))
        if action is POP:
            back_on = cell

    return rule


def _untried(maze: Graph, cell: int) -> str:
    way = NAMES[move_between(maze.board.start, maze.cell(cell))]
    return DIED.format(way=way, cell=cell_name(maze.cell(cell)))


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
