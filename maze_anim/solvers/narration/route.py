from dataclasses import replace

from ...scene.code import Python
from ...scene.decision import Decision, Finding, Sight, filled
from ...steps import PUSH, SOLVED
from ...timeline.moment import Moment
from ..route import route
from . import backtrack

ONWARD = "The shortest path goes {way}. Next, push {here} and move to {there}."


def explain(moment: Moment) -> Decision:
    if moment.is_last:
        return Decision(filled(backtrack.SENTENCES.solved, moment), SOLVED)
    ahead = Sight(moment.after.cell, Finding.CHOSEN, moment.after.move)
    return Decision(filled(ONWARD, moment), PUSH, (ahead,))


NARRATION = replace(
    backtrack.NARRATION,
    explain=explain,
    pseudocode=(("find a shortest path by bfs",), ("walk along it", PUSH, SOLVED)),
    python=Python((route,), {PUSH: "yield PUSH", SOLVED: "return path"}),
    has_dead_ends=False,
)
