"""What the solvers that push and pop have in common."""

from collections.abc import Callable
from typing import NamedTuple

from ...moves import Cell
from ...scene.board import ACROSS, FIXTURES, PATH, SIGHTS
from ...scene.decision import Decision, Finding, filled, look_round
from ...scene.panel import Panel, stack_panel
from ...scene.roles import Legend, Look, Role
from ...steps import NO_WAY, POP, PUSH, SOLVED
from ...timeline.moment import Moment

ON_THE_STACK: Legend = (
    *FIXTURES,
    (Look(Role.TRAIL, None, ACROSS), "on the stack"),
    (Look(Role.NEW), "just pushed"),
    *SIGHTS,
    *PATH,
)
POPPED: Legend = ((Look(Role.DONE), "popped"),)
VISIT_COUNT: Legend = ((Look(Role.TEXT, 2), "a cell's visit count"),)


class Sentences(NamedTuple):
    push: str
    pop: str
    solved: str
    no_way: str


def explain(
    sentences: Sentences,
    moment: Moment,
    judge: Callable[[Moment, Cell], Finding] = lambda moment, cell: Finding.VISITED,
) -> Decision:
    if moment.result and moment.result.path:
        return Decision(filled(sentences.solved, moment), SOLVED)
    chosen = moment.after.move if not moment.is_last and moment.after.action is PUSH else None
    sights = look_round(moment, moment.order, lambda cell: judge(moment, cell), chosen)
    if chosen:
        return Decision(filled(sentences.push, moment), PUSH, sights)
    if moment.is_last:
        return Decision(filled(sentences.no_way, moment), NO_WAY, sights)
    return Decision(filled(sentences.pop, moment), POP, sights, is_dead_end=True)


def panel(moment: Moment) -> Panel:
    return stack_panel(
        moment.length,
        lambda: (below.cell for below in moment.trail()),
        moment.at(0).cell,
        is_pushed=moment.action is PUSH and not moment.on_goal,
        popped=moment.cell if moment.action is POP else None,
    )
