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

# Given the present step and an earlier one at a fork, it returns the fork's untried branches.
Untried = Callable[[Moment, Moment], list[Cell]]


def _pushed_or_popped_cell(moment: Moment) -> Cell:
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

    # The rest is for a worksheet.
    rule: Text = ""  # the algorithm in words
    entry: Callable[[Moment], Cell] = _pushed_or_popped_cell
    column: Phrase = Phrase("Stack after the step, top first")  # the last column's title
    answer: Callable[[Moment], str] | None = None  # for that column, if it is not the panel

    def decide(self, moment: Moment) -> Decision:
        """Returns what happens next, or else why the walk was stopped."""
        result = moment.result
        if result and result.reason:
            return Decision(sentence(result.reason), (result.outcome,))
        return self.explain(moment)
