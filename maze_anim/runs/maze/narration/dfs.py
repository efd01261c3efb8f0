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
        TAKE: "3y 4 5n 7 8 9n 11 12n",
        PUT: "12y 13-15",
        FOUND: "3y 4 5n 7 8 9y",
        SOLVED: "9y 10",
        NO_WAY: "3n 16",
    },
)


def panel(moment: Moment) -> Panel:
    shown = waiting.panel(moment, STACK.format(size=moment.depth), moment.waiting, (TOP, BOTTOM))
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
