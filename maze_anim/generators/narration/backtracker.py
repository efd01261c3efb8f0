from functools import partial

from ...scene.code import Pseudocode, Python
from ...scene.decision import Decision
from ...scene.narration import Narration
from ...scene.panel import Panel, stack_panel
from ...steps import POP, PUSH
from ...timeline.moment import Moment
from ..backtracker import backtracker
from ..rooms import FIRST_ROOM
from . import carving

SENTENCES = {
    PUSH: "Of the closed rooms, chance picks {way}. Next, push {origin} and carve to {cell}.",
    POP: "Dead end: no closed room lies beside {origin}. Next, pop {cell}.",
}
PSEUDOCODE: Pseudocode = (
    ("open the first room",),
    ("repeat:",),
    ("  if a room beside is closed:",),
    ("    push, and open one of them", PUSH),
    ("  else if the stack has rooms:",),
    ("    pop, and move back", POP),
    ("  else: stop", None),
)


def explain(moment: Moment) -> Decision:
    if moment.is_last:
        return Decision("")
    action = moment.after.action
    text = carving.told(SENTENCES[action], moment.cell, moment.after.cell)
    return Decision(text, action, is_dead_end=action is POP)


def panel(moment: Moment) -> Panel:
    popped = moment.cell if moment.action is POP else None
    return stack_panel(
        moment.depth, lambda: (below.cell for below in moment.trail()), FIRST_ROOM, popped=popped
    )


NARRATION = Narration(
    explain=explain,
    board=partial(carving.board, carving.on_the_stack),
    panel=panel,
    legend=carving.WITH_STACK,
    pseudocode=PSEUDOCODE,
    python=Python((backtracker,), {PUSH: "stack.append", POP: "stack.pop"}),
)
