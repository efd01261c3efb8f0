"""Checks what a row of a table or a worksheet says about the stack or the queue.

Each check returns what is wrong, or nothing if the row is right or has no such column.
"""

from itertools import islice
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import cell_name
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.runs.maze.run import LONGEST_STACK, narration_of
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.words.language import Phrase

from .attempt import Attempt
from .claims import Claim
from .output import NOT_GIVEN

CELLS_SHOWN = 6  # of the right stack

OTHER_ENTRY = {
    PUSH: Phrase("this step pushes {cell}, not {said}"),
    POP: Phrase("this step pops {cell}, not {said}"),
}
NO_ACTION = Phrase('the action of this step is "{action}", and that word is not in its row')
OTHER_DEPTH = Phrase("on {there} the depth is {depth}, not {said}")
OTHER_STACK = Phrase("on {there} it holds {cells}, from the top")
NOTHING = Phrase("nothing", "on the stack")


class ShortMistakes(NamedTuple):
    """What can be wrong in the last two columns of a long worksheet."""

    other_top: Phrase
    no_top: Phrase
    is_empty: Phrase
    other_depth: Phrase
    no_depth: Phrase


IN_A_STACK = ShortMistakes(
    other_top=Phrase("on {there} the top of the stack is {cell}, not {said}"),
    no_top=Phrase("on {there} the top of the stack is {cell}, but its row does not give one cell"),
    is_empty=Phrase("on {there} the stack is empty, so it has no top"),
    other_depth=OTHER_DEPTH,
    no_depth=Phrase("on {there} the depth is {depth}, but its row gives no number"),
)
IN_A_QUEUE = ShortMistakes(
    other_top=Phrase("on {there} the front of the queue is {cell}, not {said}"),
    no_top=Phrase(
        "on {there} the front of the queue is {cell}, but its row does not give one cell"
    ),
    is_empty=Phrase("on {there} the queue is empty, so it has no front"),
    other_depth=Phrase("on {there} the length of the queue is {depth}, not {said}"),
    no_depth=Phrase("on {there} the length of the queue is {depth}, but its row gives no number"),
)


def has_wrong_column(attempt: Attempt, claim: Claim, moment: Moment) -> bool:
    checks = (wrong_action_column, wrong_stack, wrong_top, wrong_size)
    return any(check(attempt, claim, moment) for check in checks)


def wrong_action_column(attempt: Attempt, claim: Claim, moment: Moment) -> Phrase | None:
    """Returns what is wrong with a worksheet's action. It must be given, and may name its cell."""
    cells = attempt.printed.output.action_cells.get(claim.line)
    if cells is None or moment.action not in (PUSH, POP):
        return None
    if not claim.action:
        return NO_ACTION.filled(action=ACTION_WORDS[moment.action])
    right = narration_of(attempt.search).entry(moment)
    if cells and attempt.printed.maze_cell(cells[0]) != right:
        return OTHER_ENTRY[moment.action].filled(cell=cell_name(right), said=cell_name(cells[0]))
    return None


def wrong_top(attempt: Attempt, claim: Claim, moment: Moment) -> Phrase | None:
    """Returns what is wrong with a long worksheet's top. Only an empty stack's may be blank."""
    numbers = attempt.printed.output.tops.get(claim.line)
    if numbers is None:
        return None
    mistakes = _mistakes_for(attempt, moment)
    there = cell_name(moment.cell)
    held = _top_cells(attempt, moment, 2)
    # Whoever counts the walker the other way may mean the stack so too, or only the depth.
    right_answers = [held[:1], _as_counted(attempt, moment, held)[:1]]

    if not numbers and [] in right_answers:
        return None
    if len(numbers) == 2:
        row, col = numbers
        if [cell_name(attempt.printed.maze_cell((row, col)))] in right_answers:
            return None
        if held:
            return mistakes.other_top.filled(there=there, cell=held[0], said=cell_name((row, col)))
    if held:
        return mistakes.no_top.filled(there=there, cell=held[0])
    return mistakes.is_empty.filled(there=there)


def wrong_size(attempt: Attempt, claim: Claim, moment: Moment) -> Phrase | None:
    """Returns what is wrong with a long worksheet's depth, or with the length of its queue."""
    depth = moment.depth + attempt.extra_depth
    if claim.line not in attempt.printed.output.needs_depth or claim.depth == depth:
        return None
    mistakes = _mistakes_for(attempt, moment)
    there = cell_name(moment.cell)
    if claim.depth == NOT_GIVEN:
        return mistakes.no_depth.filled(there=there, depth=depth)
    return mistakes.other_depth.filled(there=there, depth=depth, said=claim.depth)


def wrong_stack(attempt: Attempt, claim: Claim, moment: Moment) -> Phrase | None:
    """Returns what the stack should hold. It may be given from either end, or cut short if long."""
    cells = attempt.printed.output.stacks.get(claim.line)
    if cells is None:
        return None
    said = [cell_name(attempt.printed.maze_cell(cell)) for cell in cells]
    # One more cell shows that the row has too few, and one more may be the walker's.
    held = _as_counted(attempt, moment, _top_cells(attempt, moment, len(said) + 2))
    is_cut_short = len(said) >= LONGEST_STACK and held[: len(said)] == said
    if held in (said, said[::-1]) or is_cut_short:
        return None

    shown = " ".join(held[:CELLS_SHOWN])
    if len(held) > CELLS_SHOWN:
        shown += " ..."
    return OTHER_STACK.filled(there=cell_name(moment.cell), cells=shown or NOTHING)


def _mistakes_for(attempt: Attempt, moment: Moment) -> ShortMistakes:
    is_stack = narration_of(attempt.search).panel(moment).is_stack
    return IN_A_STACK if is_stack else IN_A_QUEUE


def _top_cells(attempt: Attempt, moment: Moment, count: int) -> list[str]:
    """Returns the names of that many cells, from the top of the right stack."""
    rows = narration_of(attempt.search).panel(moment).rows()
    return [row.label for row in islice(rows, count)]


def _as_counted(attempt: Attempt, moment: Moment, held: list[str]) -> list[str]:
    """Returns the cells with or without the walker's own, as the output's convention has it."""
    if attempt.extra_depth > 0:
        return [cell_name(moment.cell), *held]
    if attempt.extra_depth < 0:
        return held[1:]
    return held
