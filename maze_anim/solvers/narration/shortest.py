from dataclasses import replace
from functools import partial

from ...moves import Cell
from ...scene.board import Marks, search_board
from ...scene.code import Lines, Pseudocode, Python
from ...scene.decision import Decision, Finding, filled
from ...scene.panel import Panel
from ...scene.roles import Look, Role
from ...steps import FOUND, NO_WAY, POP, PUSH, SOLVED
from ...timeline.moment import Moment
from ..shortest import shortest
from . import backtrack, stack

GOAL = "{here} is a goal, at depth {depth}: keep this path. Next, pop {there}."
SENTENCES = stack.Sentences(
    push="The first way worth trying is {way}. Next, push {here} and move to {there}.",
    pop="Dead end: no way from {here} is worth trying. Next, pop {there}.",
    solved="Nothing is left that could beat the best path, so it is a shortest one.",
    no_way="No way from {here} is worth trying, and the stack is empty.",
)
PSEUDOCODE: Pseudocode = (
    ("cell = start; repeat:",),
    ("  mark cell with its depth",),
    ("  on a goal: keep the path", FOUND),
    ("  if a neighbour would get a",),
    ("  lower mark, and could beat",),
    ("  the best path:",),
    ("    push cell; move there", PUSH),
    ("  else if the stack has cells:",),
    ("    cell = pop", POP),
    ("  else: stop, with the best", SOLVED, NO_WAY),
)
LINES: Lines = {
    **backtrack.LINES,
    **dict.fromkeys((SOLVED, NO_WAY), "return best"),
    FOUND: "yield FOUND",
}


def judge(moment: Moment, cell: Cell) -> Finding:
    if moment.is_stacked(cell):
        return Finding.VISITED
    visit = moment.last_visit(cell)
    return Finding.NO_NEARER if visit and visit.length <= moment.length + 1 else Finding.TOO_LONG


def explain(moment: Moment) -> Decision:
    if moment.on_goal and not moment.is_last:
        return Decision(filled(GOAL, moment, depth=moment.length), FOUND)
    return stack.explain(SENTENCES, moment, judge)


def panel(moment: Moment) -> Panel:
    note = f"best so far: {moment.arrival.length}" if moment.arrival else "no path so far"
    return stack.panel(moment)._replace(notes=(note,))


NARRATION = replace(
    backtrack.NARRATION,
    explain=explain,
    board=partial(search_board, Marks(counts_moves=True)),
    panel=panel,
    legend=(*stack.ON_THE_STACK, *stack.POPPED, (Look(Role.TEXT, 2), "a cell's best depth")),
    pseudocode=PSEUDOCODE,
    python=Python((shortest,), LINES),
    rule="Push and move to the first neighbour that is reached sooner than ever before, and "
    "whose depth plus its distance from a goal, ignoring walls, beats the best path so far. "
    "If there is none, pop. On a goal, keep the path and go on.",
)
