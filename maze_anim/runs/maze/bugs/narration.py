"""`backtrack`'s words and code under each bug, with the faulty line pointed out.

The numbers here are lines of `backtrack` or of its pseudocode, counted from 0. "1y 2n 6-8" means
that the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
"""

from collections.abc import Hashable, Mapping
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
        has_passed_a_goal = moment.arrivals > 0 and not moment.on_goal
        if has_passed_a_goal:
            return decision._replace(sentence=str(NOTHING_LEFT))
        return decision
    if moment.on_goal:
        return decision._replace(sentence=filled(UNNOTICED, moment))
    if moment.after.action is PUSH and moment.after.visits > 1:
        return decision._replace(sentence=filled(AGAIN, moment))
    return decision


def _with_bug(
    bug: Phrase,
    pseudocode_lines: Mapping[int, Phrase],
    python_lines: Mapping[int, Phrase],
    pseudocode_runs: Mapping[Hashable, str] = {},
    python_runs: Mapping[Hashable, str] = {},
) -> Narration:
    """Returns `backtrack`'s narration, with the given lines replaced by faulty ones.

    The `runs` are needed only for the kinds of step that now run other lines.
    """
    return replace(
        BACKTRACK,
        explain=explain,
        board=partial(search_board, Marks(path=_arrival_if_solved)),
        pseudocode=Listing(
            PSEUDOCODE.source, {**PSEUDOCODE.runs, **pseudocode_runs}, pseudocode_lines
        ),
        python=Listing(PYTHON.source, {**PYTHON.runs, **python_runs}, python_lines),
        rule=WITH_A_BUG.filled(rule=BACKTRACK.rule, bug=bug),
    )


def _missing(code: str, lost: str) -> Phrase:
    return Phrase("{code}# MISSING: {lost}", code=code, lost=lost)


def _wrong(code: str, right: Text) -> Phrase:
    return Phrase("{code}  # SHOULD BE: {right}", code=code, right=right)


def _arrival_if_solved(moment: Moment) -> Moment | None:
    """Returns the moment if the walk ends there with a path. Passing a goal is not enough."""
    if moment.result and moment.result.path:
        return moment
    return None


def _untried_without_marks(now: Moment, fork: Moment) -> list[Cell]:
    """Returns every neighbour of the fork, except the one that the walker has gone to."""
    taken = fork.after.cell if fork != now else None
    return [cell for cell in now.maze.neighbours(fork.cell, now.order) if cell != taken]


NO_MARKS = replace(
    _with_bug(
        Phrase("it marks nothing, so every open cell counts as unvisited"),
        pseudocode_lines={
            0: Phrase("cell = start  MISSING: mark it"),
            5: Phrase("    MISSING: mark cell visited"),
        },
        python_lines={
            4: _missing("    ", "visited[cell] = True"),
            11: _missing("            ", "visited[cell] = True"),
        },
        pseudocode_runs={PUSH: "1y 2y 3 4"},
        python_runs={PUSH: "6y 7 8y 9 10 12"},
    ),
    untried=_untried_without_marks,
)

START_UNMARKED = _with_bug(
    Phrase("the start counts as unvisited until a push leads on to it"),
    pseudocode_lines={0: Phrase("cell = start  MISSING: mark it")},
    python_lines={4: _missing("    ", "visited[cell] = True")},
)

NO_POP = _with_bug(
    Phrase("it stops at a dead end, and never pops"),
    pseudocode_lines={7: Phrase("    stop  MISSING: cell = pop")},
    python_lines={14: _missing("            return  ", "cell = stack.pop()")},
    pseudocode_runs={GAVE_UP: "1y 2n 6y 7"},
    python_runs={GAVE_UP: "6y 7 8n 13y 14"},
)

PAST_GOAL = _with_bug(
    Phrase("it does not stop on a goal"),
    pseudocode_lines={1: Phrase("repeat:  MISSING: the goal test")},
    python_lines={6: _missing("    while True:  ", "is_goal[cell]")},
    pseudocode_runs={PUSH: "2y 3-5", POP: "2n 6y 7", NO_WAY: "2n 6n 8", SOLVED: ""},
)

# This bug adds a line, where the others change one. Its Python follows that of `backtrack`.
DIE_ON_RETURN = replace(
    BACKTRACK,
    pseudocode=Listing(
        PSEUDOCODE.source,
        runs={**PSEUDOCODE.runs, NO_WAY: "1y 2n 6n 9", SOLVED: "1n 10", GAVE_UP: "8y"},
        faulty={8: Phrase("    if cell is the start: die")},
        inserts=True,
    ),
    python=Listing((backtrack, die_on_return), {**PYTHON.runs, GAVE_UP: "26y 27"}),
    rule=WITH_A_BUG.filled(
        rule=BACKTRACK.rule, bug=Phrase("any return to the start ends the walk")
    ),
)

PUSH_NEW = replace(
    _with_bug(
        Phrase("it pushes the cell that it moves to, and not the one that it leaves"),
        pseudocode_lines={3: Phrase("    push that neighbour  WRONG")},
        python_lines={9: _wrong("            stack.append(ahead)", "stack.append(cell)")},
        pseudocode_runs={GAVE_UP: PSEUDOCODE.runs[SOLVED]},
        python_runs={GAVE_UP: PYTHON.runs[SOLVED]},
    ),
    explain=wrong_stack.explain_push_new,
    board=wrong_stack.board,
    panel=wrong_stack.push_new_panel,
    legend=wrong_stack.LEGEND,
    entry=lambda moment: moment.cell,
)

POP_FRONT = replace(
    _with_bug(
        Phrase("it pops from the bottom of the stack, as a queue does"),
        pseudocode_lines={7: Phrase("    cell = pop the bottom  WRONG")},
        python_lines={14: _wrong("            cell = stack.pop(0)", "stack.pop()")},
        pseudocode_runs={GAVE_UP: PSEUDOCODE.runs[SOLVED]},
        python_runs={GAVE_UP: PYTHON.runs[SOLVED]},
    ),
    explain=wrong_stack.explain_pop_front,
    board=wrong_stack.board,
    panel=wrong_stack.pop_front_panel,
    legend=wrong_stack.LEGEND,
)

SHARED_ROWS = replace(
    _with_bug(
        Phrase("a mark on a cell is a mark on every cell of its column"),
        pseudocode_lines={
            0: Phrase("cell = start; mark its column"),
            5: Phrase("    mark cell's column  WRONG"),
        },
        python_lines={
            2: _wrong("    visited = [[False] * cols] * rows", Phrase("a new list for each row"))
        },
    ),
    explain=shared_rows.explain,
    board=shared_rows.board,
    legend=shared_rows.LEGEND,
    untried=shared_rows.untried,
)

NARRATIONS = {
    "no-marks": NO_MARKS,
    "start-unmarked": START_UNMARKED,
    "no-pop": NO_POP,
    "past-goal": PAST_GOAL,
    "die-on-return": DIE_ON_RETURN,
    "push-new": PUSH_NEW,
    "pop-front": POP_FRONT,
    "shared-rows": SHARED_ROWS,
}
