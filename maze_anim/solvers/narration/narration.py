"""What a screen or a worksheet needs to know about an algorithm on a maze."""

from collections.abc import Callable
from dataclasses import dataclass

from ...moves import Cell
from ...scene.board import Board, Legend
from ...scene.code import Listing
from ...scene.panel import POPS_NEXT, Panel
from ...steps import PUSH
from ...timeline.moment import Moment
from ...wording import sentence
from .decision import Decision

Untried = Callable[[Moment, Moment], list[Cell]]  # now, from where an earlier step stood


def _entry_behind(moment: Moment) -> Cell:
    return moment.before.cell if moment.action is PUSH else moment.cell


@dataclass(frozen=True)
class Narration:
    explain: Callable[[Moment], Decision]
    board: Callable[[Moment], Board]
    panel: Callable[[Moment], Panel]
    legend: Legend
    pseudocode: Listing
    python: Listing
    widest_note: str = POPS_NEXT  # of the panel
    has_dead_ends: bool = True
    untried: Untried | None = None

    # For a worksheet: the rule in words; the cell that a step pushes, pops or takes; the last
    # column's title; and its answer, if that is not the panel.
    rule: str = ""
    entry: Callable[[Moment], Cell] = _entry_behind
    column: str = "Stack after the step, top first"
    answer: Callable[[Moment], str] | None = None

    def decide(self, moment: Moment) -> Decision:
        if moment.result and moment.result.reason:
            return Decision(sentence(moment.result.reason), (moment.result.outcome,))
        return self.explain(moment)
