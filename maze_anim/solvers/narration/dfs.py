from functools import partial

from ...scene.code import Pseudocode, Python
from ...scene.narration import Narration
from ...scene.panel import BOTTOM, TOP, Panel
from ...steps import NO_WAY, SOLVED, TAKE
from ...timeline.moment import Moment
from ..dfs import dfs
from . import waiting

SENTENCES = waiting.Sentences(
    added="{here} has put {cells} on the stack. Next, take {there} from the top.",
    dead_end="Dead end: {here} has no new neighbour. Next, take {there} from the top.",
)
PSEUDOCODE: Pseudocode = (
    ("put the start on the stack",),
    ("while the stack has cells:",),
    ("  cell = take the top one", TAKE),
    ("  if it is visited: skip it",),
    ("  mark cell visited",),
    ("  if it is a goal: stop", SOLVED),
    ("  for each unvisited neighbour,",),
    ("  from the last to the first:",),
    ("    put it on top",),
    ("stop, with no path", NO_WAY),
)


def panel(moment: Moment) -> Panel:
    shown = waiting.panel(moment, f"Stack ({moment.depth})", moment.waiting, (TOP, BOTTOM))
    return shown._replace(is_stack=True)


NARRATION = Narration(
    explain=partial(waiting.explain, SENTENCES),
    board=waiting.board,
    panel=panel,
    legend=waiting.LEGEND,
    pseudocode=PSEUDOCODE,
    python=Python((dfs,), {**waiting.LINES, TAKE: "stack.pop"}),
    rule="Take the top cell, and put its unexplored neighbours on the stack, the first on top. "
    f"One that waits already moves to the top. {waiting.STOP}",
)
