"""What the screen says and shows for depth-first search with a stack of waiting cells."""

from functools import partial

from maze_anim.algorithms.solvers.dfs import dfs
from maze_anim.algorithms.steps import FOUND, NO_WAY, PUT, SOLVED, TAKE
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import BOTTOM, STACK, TOP, Panel
from maze_anim.words.language import Lines, Phrase, Plural

from . import waiting
from .narration import Narration

SENTENCES = waiting.WaitingSentences(
    added=Plural(
        "{here} has put {n} cell on the stack. Next, take {there} from the top.",
        "{here} has put {n} cells on the stack. Next, take {there} from the top.",
    ),
    dead_end=Phrase("Dead end: {here} has no new neighbour. Next, take {there} from the top."),
)
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "put the start on the stack",
        "while the stack has cells:",
        "  cell = take the top one",
        "  if it is visited: skip it",
        "  mark cell visited",
        "  if it is a goal: stop",
        "  for each unvisited neighbour,",
        "  from the last to the first:",
        "    put it on top",
        "stop, with no path",
    ),
    {TAKE: "1y 2 3n 4 5n 6 7", PUT: "8", FOUND: "1y 2 3n 4 5y", SOLVED: "5y", NO_WAY: "1n 9"},
)
PYTHON = Listing(
    (dfs,),
    {
        TAKE: "4y 5 6n 8 9 10n 12 13n",
        PUT: "13y 14-16",
        FOUND: "4y 5 6n 8 9 10y",
        SOLVED: "10y 11",
        NO_WAY: "4n 17",
    },
)


def panel(moment: Moment) -> Panel:
    title = STACK.format(size=moment.depth)
    shown = waiting.panel(moment, title, entries=moment.waiting, end_names=(TOP, BOTTOM))
    return shown._replace(is_stack=True)


NARRATION = Narration(
    explain=partial(waiting.explain, SENTENCES),
    board=waiting.board,
    panel=panel,
    legend=waiting.LEGEND,
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    row_notes=waiting.notes("", TOP, BOTTOM),
    rule=Phrase(
        "Take the top cell, and put its unexplored neighbours on the stack, the first on top. "
        "One that waits already moves to the top. {stop}",
        stop=waiting.STOP,
    ),
)
