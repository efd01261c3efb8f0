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
        TAKE: "4y 5 6 7n 9 10n",
        PUT: "10y 11-14",
        FOUND: "4y 5 6 7y",
        SOLVED: "7y 8",
        NO_WAY: "4n 15",
    },
)


def panel(moment: Moment) -> Panel:
    return waiting.panel(
        moment,
        TITLE.format(size=moment.depth),
        lambda from_front: moment.waiting(newest_first=not from_front),
        (FRONT, BACK),
        lambda entry: f"d={entry.length}",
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
