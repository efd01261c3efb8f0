"""The lesson of a shortest path, replayed."""

from dataclasses import replace

from ..moves import NAMES
from ..search.state import START
from ..timeline.moment import Moment
from . import stack


def explain(moment: Moment) -> str:
    if moment.action is START:
        return stack.explain(moment)
    return f"The shortest path goes {NAMES[moment.move]}: {stack.stack_change(moment)}."


ROUTE = replace(stack.STACK, explain=explain)
