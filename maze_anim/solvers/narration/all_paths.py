from dataclasses import replace
from functools import partial

from ...scene.board import Marks, search_board
from ...scene.code import Lines, Pseudocode, Python
from ...scene.decision import Decision, filled
from ...scene.panel import Panel
from ...steps import FOUND, NO_WAY, POP, PUSH, SOLVED
from ...timeline.moment import Moment
from ..all_paths import all_paths
from . import stack, unmark

GOAL = "{here} is a goal: that is path {number}. Next, unmark it and pop {there}."
SENTENCES = unmark.SENTENCES._replace(
    solved="Every way has been tried, and the stack is empty. The first path is shown."
)
PSEUDOCODE: Pseudocode = (
    ("cell = start; mark it visited",),
    ("repeat:",),
    ("  on a goal: count the path", FOUND),
    ("  if not, and a neighbour",),
    ("  after `tried` is unvisited:",),
    ("    push cell; tried = none", PUSH),
    ("    cell = that neighbour",),
    ("    mark cell visited",),
    ("  else if the stack has cells:",),
    ("    unmark cell",),
    ("    tried = cell; cell = pop", POP),
    ("  else: stop", SOLVED, NO_WAY),
)
LINES: Lines = {
    **unmark.NARRATION.python.lines,
    **dict.fromkeys((SOLVED, NO_WAY), "return first"),
    FOUND: "yield FOUND",
}


def explain(moment: Moment) -> Decision:
    if moment.on_goal and not moment.is_last:
        return Decision(filled(GOAL, moment, number=moment.arrivals), FOUND)
    return stack.explain(SENTENCES, moment, unmark.judge)


def path(moment: Moment) -> Moment | None:
    return moment.first_arrival if moment.is_last else moment if moment.on_goal else None


def panel(moment: Moment) -> Panel:
    return stack.panel(moment)._replace(notes=(f"paths so far: {moment.arrivals}",))


NARRATION = replace(
    unmark.NARRATION,
    explain=explain,
    board=partial(search_board, Marks(unmarks=True, path=path)),
    panel=panel,
    pseudocode=PSEUDOCODE,
    python=Python((all_paths,), LINES),
    rule="If a neighbour is open and not on the stack, push the current cell and move to the first "
    "such one. If none is, or on a goal, pop the stack, move to the popped cell, and go on with "
    "the direction after the one that you came back from. Stop when there is nothing to pop.",
)
