from dataclasses import replace
from functools import partial

from ...moves import Cell
from ...scene.board import Marks, search_board
from ...scene.code import Pseudocode, Python
from ...scene.decision import Finding
from ...steps import NO_WAY, POP, PUSH, SOLVED
from ...timeline.moment import Moment
from ..unmark import unmark
from . import backtrack, stack

SENTENCES = backtrack.SENTENCES._replace(
    push="The first untried way is {way}. Next, push {here} and move to {there}.",
    pop="Dead end: {here} has no untried way. Next, unmark it and pop {there}.",
    no_way="Every way from {here} has been tried, and the stack is empty.",
)
PSEUDOCODE: Pseudocode = (
    ("cell = start; mark it visited",),
    ("while cell is not a goal:",),
    ("  if a neighbour that comes",),
    ("  after `tried` is unvisited:",),
    ("    push cell; tried = none", PUSH),
    ("    cell = that neighbour",),
    ("    mark cell visited",),
    ("  else if the stack has cells:",),
    ("    unmark cell",),
    ("    tried = cell; cell = pop", POP),
    ("  else: stop, with no path", NO_WAY),
    ("the path is stack + cell", SOLVED),
)


def judge(moment: Moment, cell: Cell) -> Finding:
    return Finding.VISITED if moment.is_stacked(cell) else Finding.TRIED


NARRATION = replace(
    backtrack.NARRATION,
    explain=partial(stack.explain, SENTENCES, judge=judge),
    board=partial(search_board, Marks(unmarks=True)),
    legend=(*stack.ON_THE_STACK, *stack.VISIT_COUNT),
    pseudocode=PSEUDOCODE,
    python=Python((unmark,), {**backtrack.LINES, POP: "visited[cell] = False"}),
    rule="If a neighbour is open and not on the stack, push the current cell and move to the first "
    "such one. If none is, pop the stack, move to the popped cell, and go on with the direction "
    "after the one that you came back from. Stop on a goal, or when there is nothing to pop.",
)
