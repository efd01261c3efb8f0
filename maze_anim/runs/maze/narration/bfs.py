"""What the screen says and shows for breadth-first search."""

from functools import partial

from maze_anim.algorithms.solvers.bfs import bfs
from maze_anim.algorithms.steps import FOUND, NO_WAY, PUT, SOLVED, TAKE
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import BACK, FRONT, Panel
from maze_anim.words.language import Lines, Phrase, Plural

from . import waiting
from .narration import Narration

TITLE = Phrase("Queue ({size})")
SENTENCES = waiting.WaitingSentences(
    added=Plural(
        "{here} has put {n} cell at the back. Next, take {there} from the front.",
        "{here} has put {n} cells at the back. Next, take {there} from the front.",
    ),
    dead_end=Phrase("Dead end: {here} has no new neighbour. Next, take {there} from the front."),
)
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "mark the start visited",
        "put it in the queue",
        "while the queue has cells:",
        "  cell = take the front one",
        "  if it is a goal: stop",
        "  for each unvisited neighbour:",
        "    mark it visited",
        "    put it at the back",
        "stop, with no path",
    ),
    {TAKE: "2y 3 4n 5", PUT: "6 7", FOUND: "2y 3 4y", SOLVED: "4y", NO_WAY: "2n 8"},
)
PYTHON = Listing(
    (bfs,),
    {
        TAKE: "5y 6 7 8n 10 11n",
        PUT: "11y 12-15",
        FOUND: "5y 6 7 8y",
        SOLVED: "8y 9",
        NO_WAY: "5n 16",
    },
)


def panel(moment: Moment) -> Panel:
    return waiting.panel(
        moment,
        TITLE.format(size=moment.depth),
        entries=lambda from_front: moment.waiting(newest_first=not from_front),
        end_names=(FRONT, BACK),
        figures=lambda entry: f"d={entry.length}",
    )


NARRATION = Narration(
    explain=partial(waiting.explain, SENTENCES),
    board=waiting.board,
    panel=panel,
    legend=waiting.LEGEND,
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    row_notes=waiting.notes("d=100", FRONT, BACK),
    rule=Phrase(
        "Take the front cell, and put its neighbours at the back, unless explored or waiting. "
        "{stop}",
        stop=waiting.STOP,
    ),
    column=Phrase("Queue after the step, front first"),
)
