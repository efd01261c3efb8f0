from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.solvers.astar import astar
from maze_anim.algorithms.solvers.heuristic import heuristic
from maze_anim.algorithms.steps import FOUND, NO_WAY, PUT, SOLVED, TAKE
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel
from maze_anim.words.language import Lines, Phrase, Plural

from . import bfs, waiting
from .decision import Decision

TITLE = Phrase("Queue ({size}) by g+h")
SENTENCES = waiting.WaitingSentences(
    added=Plural(
        "{here} has queued {n} cell. Next, take {there}: g+h = {g}+{h} is lowest.",
        "{here} has queued {n} cells. Next, take {there}: g+h = {g}+{h} is lowest.",
    ),
    dead_end=Phrase(
        "Dead end: nothing new at {here}. Next, take {there}: g+h = {g}+{h} is lowest."
    ),
)
PSEUDOCODE = Listing(
    Lines(
        "queue the start, with g = 0",
        "while the queue has cells:",
        "  cell = take the lowest g+h",
        "  mark cell visited",
        "  if it is a goal: stop",
        "  for each neighbour:",
        "    if g+1 is its best g yet:",
        "      queue it, with that g",
        "stop, with no path",
    ),
    {TAKE: "1y 2 3 4n 5 6n", PUT: "6y 7", FOUND: "1y 2 3 4y", SOLVED: "4y", NO_WAY: "1n 8"},
)
PYTHON = Listing(
    (astar,),
    {
        TAKE: "6y 7 8n 10 11 12n 14 15 16n",
        PUT: "16y 17-21",
        FOUND: "6y 7 8n 10 11 12y",
        SOLVED: "12y 13",
        NO_WAY: "6n 22",
    },
)


@lru_cache(maxsize=4)
def _guesses(graph: Graph) -> Callable[[Cell], int]:
    guess = heuristic(graph)
    return lru_cache(maxsize=2**16)(lambda cell: guess(graph.number(cell)))


def explain(moment: Moment) -> Decision:
    taken = moment if moment.is_last else moment.after
    return waiting.explain(SENTENCES, moment, g=taken.length, h=_guesses(moment.graph)(taken.cell))


def panel(moment: Moment) -> Panel:
    h = _guesses(moment.graph)
    queue = sorted(moment.waiting(), key=lambda e: (e.length + h(e.cell), h(e.cell)))
    return waiting.panel(
        moment,
        TITLE.format(size=moment.depth),
        lambda from_front: iter(queue) if from_front else reversed(queue),
        ("", ""),
        lambda entry: f"g={entry.length} h={h(entry.cell)}",
    )


NARRATION = replace(
    bfs.NARRATION,
    explain=explain,
    panel=panel,
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    rule=Phrase(
        "Take the cell with the lowest g+h, then the lowest h, then the oldest; g is the moves to "
        "it, and h its distance from a goal, ignoring walls. Put in each neighbour that gets a "
        "lower g. {stop}",
        stop=waiting.STOP,
    ),
)
