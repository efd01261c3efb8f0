"""What the screen says and shows for A* search."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.solvers.astar import astar
from maze_anim.algorithms.solvers.heuristic import heuristic
from maze_anim.algorithms.steps import FOUND, NO_WAY, PUT, SOLVED, TAKE
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.timeline.moment import Entry, Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel
from maze_anim.words.language import Lines, Phrase, Plural

from . import bfs, waiting
from .decision import Decision

REMEMBERED_GUESSES = 2**16  # Each frame sorts the whole queue, and asks for the same ones again.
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
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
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
        TAKE: "8y 9 10n 12 13 14n 16 17 18n",
        PUT: "18y 19-24",
        FOUND: "8y 9 10n 12 13 14y",
        SOLVED: "14y 15",
        NO_WAY: "8n 25",
    },
)


@lru_cache(maxsize=4)
def _heuristic_of(graph: Graph) -> Callable[[Cell], int]:
    """Returns a function that gives h for a (row, col)."""
    guess = heuristic(graph)

    @lru_cache(maxsize=REMEMBERED_GUESSES)
    def h(cell: Cell) -> int:
        return guess(graph.number(cell))

    return h


def explain(moment: Moment) -> Decision:
    taken = moment if moment.is_last else moment.after
    h = _heuristic_of(moment.graph)
    return waiting.explain(SENTENCES, moment, g=taken.length, h=h(taken.cell))


def panel(moment: Moment) -> Panel:
    h = _heuristic_of(moment.graph)

    def rank(entry: Entry) -> tuple[int, int]:
        moves_left = h(entry.cell)
        return entry.length + moves_left, moves_left

    queue = sorted(moment.waiting(), key=rank)
    return waiting.panel(
        moment,
        TITLE.format(size=moment.depth),
        entries=lambda from_front: iter(queue) if from_front else reversed(queue),
        end_names=("", ""),
        figures=lambda entry: f"g={entry.length} h={h(entry.cell)}",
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
