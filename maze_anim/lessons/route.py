"""A known path, walked from end to end."""

from dataclasses import replace

from ..moves import NAMES, Cell
from ..search.state import PUSH, START, Stack, Walk, solved, state
from ..timeline.moment import Moment
from . import stack

PSEUDOCODE = (("find a shortest path by bfs", "start"), ("walk along it", "push solved"))


def along(path: list[Cell]) -> Walk:
    trail: Stack = None
    for depth, cell in enumerate(path):
        yield state(PUSH if depth else START, cell, 1, depth, trail)
        trail = (cell, trail)
    return solved(trail)


def explain(moment: Moment) -> str:
    if moment.action is START:
        return stack.explain(moment)
    return f"The shortest path goes {NAMES[moment.move]}: {stack.stack_change(moment)}."


ROUTE = replace(stack.STACK, explain=explain)
