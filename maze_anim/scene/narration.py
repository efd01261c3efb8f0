"""What a screen or a worksheet needs to know about an algorithm."""

from collections.abc import Callable
from dataclasses import dataclass

from ..moves import Cell
from ..steps import PUSH
from ..timeline.moment import Moment
from ..wording import sentence
from .board import Board
from .code import Pseudocode, Python
from .decision import Decision, Sight
from .panel import START_PUSHED, Panel
from .roles import Legend


def _entry_behind(moment: Moment) -> Cell:
    return moment.before.cell if moment.action is PUSH else moment.cell


@dataclass(frozen=True)
class Narration:
    explain: Callable[[Moment], Decision]
    board: Callable[[Moment, tuple[Sight, ...]], Board]
    panel: Callable[[Moment], Panel]
    legend: Legend
    pseudocode: Pseudocode
    python: Python
    note_width: int = len(START_PUSHED)  # of the panel's longest note
    has_dead_ends: bool = True
    faulty: frozenset[int] = frozenset()  # the lines of pseudocode that hold a bug

    # For a worksheet: the rule in words; the cell that a step pushes, pops or takes; the last
    # column's title; and its answer, if that is not the panel.
    rule: str = ""
    entry: Callable[[Moment], Cell] = _entry_behind
    column: str = "Stack after the step, top first"
    answer: Callable[[Moment], str] | None = None

    def decide(self, moment: Moment) -> Decision:
        if moment.result and moment.result.reason:
            return Decision(sentence(moment.result.reason), moment.result.outcome)
        return self.explain(moment)
