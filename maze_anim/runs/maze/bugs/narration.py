"""`backtrack`'s words and code under each bug, with the faulty line pointed out."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from maze_anim.algorithms.solvers.backtrack import backtrack
from maze_anim.algorithms.steps import GAVE_UP, NO_WAY, POP, PUSH, SOLVED
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.narration import stack
from maze_anim.runs.maze.narration.backtrack import NARRATION as BACKTRACK
from maze_anim.runs.maze.narration.backtrack import PSEUDOCODE, PYTHON, SENTENCES
from maze_anim.runs.maze.narration.board import Marks, search_board
from maze_anim.runs.maze.narration.decision import Decision, filled
from maze_anim.runs.maze.narration.narration import Narration
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.words.language import Phrase, Text

from . import shared_rows_narration as shared_rows
from . import wrong_stack_narration as wrong_stack
from .table import die_on_return

WITH_A_BUG = Phrase("{rule} But this walker has a bug: {bug}.")
AGAIN = Phrase("{there} has no mark, so it looks unvisited. Next, push {here} and go there.")
UNNOTICED = Phrase("{here} is a goal, but nothing tests for one. The walker goes on.")
NOTHING_LEFT = Phrase("The stack is empty. The walker has passed a goal, but reports no path.")


def explain(moment: Moment) -> Decision:
    decision = stack.explain(SENTENCES, moment)
    if moment.is_last:
        is_missed = moment.arrivals and not moment.on_goal
        return decision._replace(sentence=str(NOTHING_LEFT)) if is_missed else decision
    if moment.on_goal:
        return decision._replace(sentence=filled(UNNOTICED, moment))
    if moment.after.action is PUSH and moment.after.visits > 1:
        return decision._replace(sentence=filled(AGAIN, moment))
    return decision


def _with(
    pseudocode: dict[int, Phrase],
    python: dict[int, Phrase],
    bug: Phrase,
    *runs: dict[Hashable, str],
) -> Narration:
    """The lines of these numbers, from 0, are the ones that differ, and so may those that run."""
    first, second = runs or ({}, {})
    return replace(
        BACKTRACK,
        explain=explain,
        board=partial(search_board, Marks(path=lambda now: now if _is_solved(now) else None)),
        pseudocode=Listing(PSEUDOCODE.source, {**PSEUDOCODE.runs, **first}, pseudocode),
        python=Listing(PYTHON.source, {**PYTHON.runs, **second}, python),
        rule=WITH_A_BUG.filled(rule=BACKTRACK.rule, bug=bug),
    )


def _missing(code: str, lost: str) -> Phrase:
    return Phrase("{code}# MISSING: {lost}", code=code, lost=lost)


def _wrong(code: str, right: Text) -> Phrase:
    return Phrase("{code}  # SHOULD BE: {right}", code=code, right=right)


def _is_solved(moment: Moment) -> bool:
    return bool(moment.result and moment.result.path)


def _unmarked(now: Moment, fork: Moment) -> list[Cell]:
    taken = fork.after.cell if fork != now else None
    return [cell for cell in now.maze.neighbours(fork.cell, now.order) if cell != taken]


_DIES = Phrase("    if cell is the start: die")
NARRATIONS = {
    "no-marks": replace(
        _with(
            {
                0: Phrase("cell = start  MISSING: mark it"),
                5: Phrase("    MISSING: mark cell visited"),
            },
            {
                4: _missing("    ", "visited[cell] = True"),
                11: _missing("            ", "visited[cell] = True"),
            },
            Phrase("it marks nothing, so every open cell counts as unvisited"),
            {PUSH: "1y 2y 3 4"},
            {PUSH: "6y 7 8y 9 10 12"},
        ),
        untried=_unmarked,
    ),
    "start-unmarked": _with(
        {0: Phrase("cell = start  MISSING: mark it")},
        {4: _missing("    ", "visited[cell] = True")},
        Phrase("the start counts as unvisited until a push leads on to it"),
    ),
    "no-pop": _with(
        {7: Phrase("    stop  MISSING: cell = pop")},
        {14: _missing("            return  ", "cell = stack.pop()")},
        Phrase("it stops at a dead end, and never pops"),
        {GAVE_UP: "1y 2n 6y 7"},
        {GAVE_UP: "6y 7 8n 13y 14"},
    ),
    "past-goal": _with(
        {1: Phrase("repeat:  MISSING: the goal test")},
        {6: _missing("    while True:  ", "is_goal[cell]")},
        Phrase("it does not stop on a goal"),
        {PUSH: "2y 3-5", POP: "2n 6y 7", NO_WAY: "2n 6n 8", SOLVED: ""},
        {},
    ),
    "die-on-return": replace(
        BACKTRACK,
        pseudocode=Listing(
            PSEUDOCODE.source,
            {**PSEUDOCODE.runs, NO_WAY: "1y 2n 6n 9", SOLVED: "1n 10", GAVE_UP: "8y"},
            {8: _DIES},
            inserts=True,
        ),
        python=Listing((backtrack, die_on_return), {**PYTHON.runs, GAVE_UP: "26y 27"}),
        rule=WITH_A_BUG.filled(
            rule=BACKTRACK.rule, bug=Phrase("any return to the start ends the walk")
        ),
    ),
    "push-new": replace(
        _with(
            {3: Phrase("    push that neighbour  WRONG")},
            {9: _wrong("            stack.append(ahead)", "stack.append(cell)")},
            Phrase("it pushes the cell that it moves to, and not the one that it leaves"),
            {GAVE_UP: PSEUDOCODE.runs[SOLVED]},
            {GAVE_UP: PYTHON.runs[SOLVED]},
        ),
        explain=wrong_stack.explain_push_new,
        board=wrong_stack.board,
        panel=wrong_stack.push_new_panel,
        legend=wrong_stack.LEGEND,
        entry=lambda moment: moment.cell,
    ),
    "pop-front": replace(
        _with(
            {7: Phrase("    cell = pop the bottom  WRONG")},
            {14: _wrong("            cell = stack.pop(0)", "stack.pop()")},
            Phrase("it pops from the bottom of the stack, as a queue does"),
            {GAVE_UP: PSEUDOCODE.runs[SOLVED]},
            {GAVE_UP: PYTHON.runs[SOLVED]},
        ),
        explain=wrong_stack.explain_pop_front,
        board=wrong_stack.board,
        panel=wrong_stack.pop_front_panel,
        legend=wrong_stack.LEGEND,
    ),
    "shared-rows": replace(
        _with(
            {
                0: Phrase("cell = start; mark its column"),
                5: Phrase("    mark cell's column  WRONG"),
            },
            {2: _wrong("    visited = [[False] * cols] * rows", Phrase("a new list for each row"))},
            Phrase("a mark on a cell is a mark on every cell of its column"),
        ),
        explain=shared_rows.explain,
        board=shared_rows.board,
        legend=shared_rows.LEGEND,
        untried=shared_rows.untried,
    ),
}
