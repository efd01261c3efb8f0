"""What a screen or a worksheet needs to know about an algorithm on a maze."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from maze_anim.algorithms.steps import PUSH
from maze_anim.mazes.moves import Cell, Order
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Board, Legend
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import STACK_NOTES, Panel
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import sentence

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
    # The longest words that the panel can have beside an entry, and under its title.
    row_notes: Callable[[Order], Sequence[Text]] = lambda order: STACK_NOTES
    panel_notes: Sequence[Phrase] = ()
    has_dead_ends: bool = True
    untried: Untried | None = None

    # For a worksheet: the rule in words; the cell that a step pushes, pops or takes; the last
    # column's title; and its answer, if that is not the panel.
    rule: Text = ""
    entry: Callable[[Moment], Cell] = _entry_behind
    column: Phrase = Phrase("Stack after the step, top first")
    answer: Callable[[Moment], str] | None = None

    def decide(self, moment: Moment) -> Decision:
        if moment.result and moment.result.reason:
            return Decision(sentence(moment.result.reason), (moment.result.outcome,))
        return self.explain(moment)
