"""A puzzle's worksheet: the rules in words, and a table with a row for each step."""

from maze_anim.algorithms.steps import POP, PUSH, START
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.scene.roles import Role
from maze_anim.scene.run import Worksheet
from maze_anim.words.language import Phrase, Text

from .narration.narration import CHOSEN, PuzzleNarration
from .position import Position, position_at
from .problem import Problem
from .tape import PuzzleTape

COLUMNS = (
    Phrase("Step", "heading"),
    Phrase("Push or pop", "heading"),
    Phrase("Choice", "heading"),
    Phrase("Choices passed over first: ruled out, or tried", "heading"),
)
RULE = Phrase(
    "A step pushes the first untried choice that is not ruled out. If there is none, it pops."
)
WITHOUT_PRUNING = Phrase(
    "But here there is no pruning. A step pushes the first untried choice, even one that would be "
    "ruled out. If there is none, it pops. Only a full stack is tested, and it is no solution if "
    "any of its choices would have been ruled out."
)
TO_THE_FIRST = Phrase("Stop at a solution.")
TO_THE_END = Phrase("After a solution, pop and go on.")
CELLS = Phrase("Cells are (row,col).")


def worksheet_for(problem: Problem, tape: PuzzleTape, last: int) -> Worksheet:
    """Returns the worksheet up to the step `last`. Its key shows the first solution, if any."""
    narration = problem.narration
    rows = [["0", str(ACTION_WORDS[START]), "", ""]]
    for step in range(last):
        before = position_at(tape, problem.puzzle, tape.reach(step))
        rows.append(_row(narration, step + 1, before))

    answer_step = tape.found_at[0] if tape.solutions(last) else last
    empty_board = narration.board([], Role.TRAIL)
    answer = narration.board(tape.stack_at(answer_step), Role.PATH)
    return Worksheet(empty_board, answer, (), _rules(problem), COLUMNS, rows)


def _rules(problem: Problem) -> list[Text]:
    narration = problem.narration
    rules: list[Text] = [narration.worksheet_rule()]
    rules.append(RULE if narration.prunes else WITHOUT_PRUNING)
    rules.append(TO_THE_END if problem.wants_all else TO_THE_FIRST)
    if narration.names_cells:
        rules.append(CELLS)
    return rules


def _row(narration: PuzzleNarration, step: int, before: Position) -> list[str]:
    """Returns the row of a step, given the position before it."""
    if before.chosen:
        action = PUSH
        choice = narration.label(before.stack, before.chosen.choice)
    else:
        action = POP
        choice = narration.top_label(before.stack)
    passed_over = [
        narration.label(before.stack, considered.choice)
        for considered in before.considered
        if considered.standing is not CHOSEN
    ]
    return [str(step), str(ACTION_WORDS[action]), choice, ", ".join(passed_over)]
