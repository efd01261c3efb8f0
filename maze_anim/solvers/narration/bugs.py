"""`backtrack`'s words and code under each bug, with the line that is missing pointed out."""

from dataclasses import replace
from functools import partial

from ...scene.board import Marks, search_board
from ...scene.code import Pseudocode, Python
from ...scene.decision import Decision, filled
from ...scene.narration import Narration
from ...steps import GAVE_UP, PUSH
from ...timeline.moment import Moment
from ..backtrack import backtrack
from ..bugs import die_on_return
from . import stack
from .backtrack import LINES, PSEUDOCODE, SENTENCES
from .backtrack import NARRATION as BACKTRACK

AGAIN = "{there} has no mark, so it looks unvisited. Next, push {here} and go there."
UNNOTICED = "{here} is a goal, but nothing tests for one. The walker goes on."
NOTHING_LEFT = "The stack is empty. The walker has passed a goal, but reports no path."


def explain(moment: Moment) -> Decision:
    decision = stack.explain(SENTENCES, moment)
    if moment.is_last:
        is_missed = moment.arrivals and not moment.on_goal
        return decision._replace(sentence=NOTHING_LEFT) if is_missed else decision
    if moment.on_goal:
        return decision._replace(sentence=filled(UNNOTICED, moment))
    if moment.after.action is PUSH and moment.after.visits > 1:
        return decision._replace(sentence=filled(AGAIN, moment))
    return decision


def _with(pseudocode: dict[int, str], python: dict[int, str], rule: str) -> Narration:
    """The lines of these numbers, from 0, are the ones that differ."""
    lines: Pseudocode = tuple(
        (pseudocode.get(n, line[0]), *line[1:]) for n, line in enumerate(PSEUDOCODE)
    )
    return replace(
        BACKTRACK,
        explain=explain,
        board=partial(search_board, Marks(path=lambda now: now if _is_solved(now) else None)),
        pseudocode=lines,
        faulty=frozenset(pseudocode),
        python=Python((backtrack,), LINES, python),
        rule=f"{BACKTRACK.rule} {rule}",
    )


def _is_solved(moment: Moment) -> bool:
    return bool(moment.result and moment.result.path)


_NO_POP = _with(
    {7: "    stop  MISSING: cell = pop"},
    {14: "            return  # MISSING: cell = stack.pop()"},
    "But this walker has a bug: it stops at a dead end, and never pops.",
)

NARRATIONS = {
    "no-marks": _with(
        {0: "cell = start  MISSING: mark it", 5: "    MISSING: mark cell visited"},
        {
            4: "    # MISSING: visited[cell] = True",
            11: "            # MISSING: visited[cell] = True",
        },
        "But this walker has a bug: it marks nothing, so every open cell counts as unvisited.",
    ),
    "start-unmarked": _with(
        {0: "cell = start  MISSING: mark it"},
        {4: "    # MISSING: visited[cell] = True"},
        "But this walker has a bug: the start counts as unvisited until a push leads on to it.",
    ),
    "no-pop": replace(
        _NO_POP,
        pseudocode=tuple(
            (line[0], GAVE_UP) if n == 7 else line for n, line in enumerate(_NO_POP.pseudocode)
        ),
        python=_NO_POP.python._replace(lines={**LINES, GAVE_UP: "stack.pop"}),
    ),
    "past-goal": _with(
        {1: "repeat:  MISSING: the goal test"},
        {6: "    while True:  # MISSING: not graph.is_goal[cell]"},
        "But this walker has a bug: it does not stop on a goal.",
    ),
    "die-on-return": replace(
        BACKTRACK,
        pseudocode=(*PSEUDOCODE[:8], ("    if cell is the start: die", GAVE_UP), *PSEUDOCODE[8:]),
        faulty=frozenset({8}),
        python=Python((backtrack, die_on_return), {**LINES, GAVE_UP: "raise Stopped"}),
        rule=f"{BACKTRACK.rule} Any return to the start ends the walk.",
    ),
}
