"""What the screen says and shows for the solver that finds every path."""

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

FIRST_PATH = "first path"  # a cue for the lines that only the first path runs
SO_FAR = Phrase("paths so far: {number}")
GOAL = Phrase("{here} is a goal: that is path {number}. Next, unmark it and pop {there}.")
SENTENCES = unmark.SENTENCES._replace(
    solved=Phrase("Every way has been tried, and the stack is empty. The first path is shown.")
)
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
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
        SOLVED: "2n 3 4n 8n 11",
        NO_WAY: "2n 3 4n 8n 11",
    },
)
PYTHON = Listing(
    (all_paths,),
    {
        PUSH: "8 9 10n 15y 16-20",
        POP: "8 9 10n 15n 21y 22-25",
        FOUND: "10y 11n 13 14",
        FIRST_PATH: "11y 12",
        SOLVED: "8 9 10n 15n 21n 26 27",
        NO_WAY: "8 9 10n 15n 21n 26 27",
    },
)


def explain(moment: Moment) -> Decision:
    if moment.on_goal and not moment.is_last:
        text = filled(GOAL, moment, number=moment.arrivals)
        cues = (POP, FOUND, FIRST_PATH) if moment.arrivals == 1 else (POP, FOUND)
        return Decision(text, cues, (way_back(moment),))
    return stack.explain(SENTENCES, moment, unmark.judge)


def path(moment: Moment) -> Moment | None:
    """Returns the arrival at a goal whose path the board shows now, or None."""
    if moment.is_last:
        return moment.first_arrival
    if moment.on_goal:
        return moment
    return None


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
