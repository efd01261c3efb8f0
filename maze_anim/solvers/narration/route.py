from dataclasses import replace

from ...language import Lines, Phrase
from ...scene.board import Pointer, Sight
from ...scene.code import Listing
from ...steps import PUSH, SOLVED
from ...timeline.moment import Moment
from ..route import route
from . import backtrack
from .decision import Decision, filled

ONWARD = Phrase("The shortest path goes {way}. Next, push {here} and move to {there}.")


def explain(moment: Moment) -> Decision:
    if moment.is_last:
        return Decision(filled(backtrack.SENTENCES.solved, moment), (SOLVED,))
    ahead = Sight(moment.after.cell, Pointer.PUSH, moment.after.move)
    return Decision(filled(ONWARD, moment), (PUSH,), (ahead,))


NARRATION = replace(
    backtrack.NARRATION,
    explain=explain,
    pseudocode=Listing(Lines("find a shortest path by bfs", "walk along it"), {PUSH: "1"}),
    python=Listing((route,), {PUSH: "6 7", SOLVED: "6 8"}),
    untried=None,
    has_dead_ends=False,
)
