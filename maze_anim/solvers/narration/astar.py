from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from ...graph import Graph
from ...moves import Cell
from ...scene.code import Pseudocode, Python
from ...scene.decision import Decision
from ...scene.panel import Panel
from ...steps import NO_WAY, SOLVED, TAKE
from ...timeline.moment import Moment
from ..astar import astar
from ..heuristic import heuristic
from . import bfs, waiting

SENTENCES = waiting.Sentences(
    added="{here} has queued {cells}. Next, take {there}: g+h = {g}+{h} is lowest.",
    dead_end="Dead end: nothing new at {here}. Next, take {there}: g+h = {g}+{h} is lowest.",
)
PSEUDOCODE: Pseudocode = (
    ("queue the start, with g = 0",),
    ("while the queue has cells:",),
    ("  cell = take the lowest g+h", TAKE),
    ("  mark cell visited",),
    ("  if it is a goal: stop", SOLVED),
    ("  for each unvisited neighbour:",),
    ("    if g+1 is its best g yet:",),
    ("      queue it, with that g",),
    ("stop, with no path", NO_WAY),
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
        f"Queue ({moment.depth}) by g+h",
        lambda from_front: iter(queue) if from_front else reversed(queue),
        ("", ""),
        lambda entry: f"g={entry.length} h={h(entry.cell)}",
    )


NARRATION = replace(
    bfs.NARRATION,
    explain=explain,
    panel=panel,
    pseudocode=PSEUDOCODE,
    python=Python((astar,), {**waiting.LINES, TAKE: "heappop"}),
    rule="Take the cell with the lowest g+h, then the lowest h, then the oldest; g is the moves to "
    "it, and h its distance from a goal, ignoring walls. Put in each neighbour that gets a lower "
    f"g. {waiting.STOP}",
)
