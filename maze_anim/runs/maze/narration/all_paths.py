from dataclasses import replace
from functools import partial

from maze_anim.algorithms.solvers.all_paths import all_paths
from maze_anim.algorithms.steps import FOUND, NO_WAY, POP, PUSH, SOLVED
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel
from maze_anim.words.language import Lines, Phrase

from . import stack, unmark
from .board import Marks, search_board
from .decision import Decision, filled, way_back

SO_FAR = Phrase("paths so far: {number}")
GOAL = Phrase("{here} is a goal: that is path {number}. Next, unmark it and pop {there}.")
SENTENCES = unmark.SENTENCES._replace(
    solved=Phrase("Every way has been tried, and the stack is empty. The first path is shown.")
)
PSEUDOCODE = Listing(
    Lines(
        "cell = start; mark it visited",
        "repeat:",
        "  on a goal: count the path",
        "  if not, and a neighbour",
        "  after `tried` is unvisited:",
        "    push cell; tried = none",
        "    cell = that neighbour",
        "    mark cell visited",
        "  else if the stack has cells:",
        "    unmark cell",
        "    tried = cell; cell = pop",
        "  else: stop",
    ),
    {
        PUSH: "2n 3 4y 5-7",
        POP: "2n 3 4n 8y 9 10",
        FOUND: "2y",
        **dict.fromkeys((SOLVED, NO_WAY), "2n 3 4n 8n 11"),
    },
)
PYTHON = Listing(
    (all_paths,),
    {
        PUSH: "6 7 8n 12y 13-16",
        POP: "6 7 8n 12n 17y 18-20",
        FOUND: "8y 9-11",
        **dict.fromkeys((SOLVED, NO_WAY), "6 7 8n 12n 17n 21 22"),
    },
)


def explain(moment: Moment) -> Decision:
    if moment.on_goal and not moment.is_last:
        return Decision(
            filled(GOAL, moment, number=moment.arrivals), (POP, FOUND), (way_back(moment),)
        )
    return stack.explain(SENTENCES, moment, unmark.judge)


def path(moment: Moment) -> Moment | None:
    return moment.first_arrival if moment.is_last else moment if moment.on_goal else None


def panel(moment: Moment) -> Panel:
    return stack.panel(moment)._replace(notes=(SO_FAR.format(number=moment.arrivals),))


NARRATION = replace(
    unmark.NARRATION,
    explain=explain,
    board=partial(search_board, Marks(unmarks=True, path=path)),
    panel=panel,
    panel_notes=(SO_FAR.filled(number=100),),
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    rule=Phrase(
        "If a neighbour is open and not on the stack, push the current cell and move to the first "
        "such one. If none is, or on a goal, pop the stack, move to the popped cell, and go on "
        "with the direction after the one that you came back from. Stop when there is nothing to "
        "pop."
    ),
)
