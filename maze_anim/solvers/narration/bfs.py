from functools import partial

from ...scene.code import Pseudocode, Python
from ...scene.narration import Narration
from ...scene.panel import Panel
from ...steps import NO_WAY, SOLVED, TAKE
from ...timeline.moment import Moment
from ..bfs import bfs
from . import waiting

SENTENCES = waiting.Sentences(
    added="{here} has put {cells} at the back. Next, take {there} from the front.",
    dead_end="Dead end: {here} has no new neighbour. Next, take {there} from the front.",
)
PSEUDOCODE: Pseudocode = (
    ("mark the start visited",),
    ("put it in the queue",),
    ("while the queue has cells:",),
    ("  cell = take the front one", TAKE),
    ("  if it is a goal: stop", SOLVED),
    ("  for each unvisited neighbour:",),
    ("    mark it visited",),
    ("    put it at the back",),
    ("stop, with no path", NO_WAY),
)


def panel(moment: Moment) -> Panel:
    return waiting.panel(
        moment,
        f"Queue ({moment.depth})",
        lambda from_front: moment.waiting(newest_first=not from_front),
        ("front", "back"),
        lambda entry: f"d={entry.length}",
    )


NARRATION = Narration(
    explain=partial(waiting.explain, SENTENCES),
    board=waiting.board,
    panel=panel,
    legend=waiting.LEGEND,
    pseudocode=PSEUDOCODE,
    python=Python((bfs,), {**waiting.LINES, TAKE: "queue.popleft"}),
    note_width=len("d=100 front + new"),
    rule="Take the front cell, and put its neighbours at the back, unless explored or waiting. "
    f"{waiting.STOP}",
    column="Queue after the step, front first",
)
