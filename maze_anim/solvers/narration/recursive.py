from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from ...moves import NAMES, Cell
from ...scene.board import Marks, search_board
from ...scene.code import Lines, Pseudocode, Python
from ...scene.panel import Panel, Row
from ...scene.roles import Role
from ...steps import NO_WAY, OVERFLOW, POP, PUSH, SOLVED
from ...timeline.moment import Moment
from ..recursive import recursive
from . import backtrack, stack

SENTENCES = stack.Sentences(
    push="The first unvisited way is {way}. Next, call explore{there}.",
    pop="Dead end: no unvisited way. Next, explore{here} returns false to {there}.",
    solved="explore{here} is on a goal, so it returns true. So does each call below it.",
    no_way="The first call, explore{here}, has no unvisited way, and returns false.",
)
PSEUDOCODE: Pseudocode = (
    ("explore(cell):",),
    ("  mark cell visited",),
    ("  if it is a goal: return true", SOLVED),
    ("  for each neighbour:",),
    ("    if it is unvisited:",),
    ("      found = explore(neighbour)", PUSH, OVERFLOW),
    ("      if found: return true",),
    ("  return false", POP, NO_WAY),
)
LINES: Lines = {
    **dict.fromkeys((PUSH, OVERFLOW), "yield from explore"),
    **dict.fromkeys((POP, NO_WAY), "return False"),
    SOLVED: "return True",
}
TRYING, RETURNS_TRUE, RETURNS_FALSE = "trying {way}", "returns true", "returns false"
RUNNING, JUST_PUSHED, JUST_POPPED = "@ running", "@ just pushed", "popped"


def panel(moment: Moment) -> Panel:
    outcome = moment.result and moment.result.outcome

    def row(frame: Moment) -> Row:
        if outcome is SOLVED:
            return Row(frame.cell, RETURNS_TRUE, Role.PATH)
        if frame != moment:
            return Row(frame.cell, TRYING.format(way=NAMES[frame.after.move]))
        note = RUNNING if moment.action is POP else JUST_PUSHED
        return Row(frame.cell, RETURNS_FALSE if outcome is NO_WAY else note, Role.WALKER)

    def rows() -> Iterator[Row]:
        return map(row, chain([moment], moment.trail()))

    bottom = row(moment.last_visit(moment.maze.start) or moment)
    gone = Row(moment.before.cell, JUST_POPPED, Role.DONE) if moment.action is POP else None
    return Panel(f"Call stack ({moment.depth})", moment.depth, rows, bottom, gone, is_stack=True)


def frame_of(moment: Moment) -> Cell:
    return moment.before.cell if moment.action is POP else moment.cell


NARRATION = replace(
    backtrack.NARRATION,
    explain=partial(stack.explain, SENTENCES),
    board=partial(search_board, Marks(pushes_behind=False)),
    panel=panel,
    legend=tuple(entry for entry in backtrack.NARRATION.legend if entry[0].role is not Role.NEW),
    pseudocode=PSEUDOCODE,
    python=Python((recursive,), LINES),
    note_width=len(TRYING.format(way="down-right")),
    rule="explore(cell) calls itself on each open, unvisited neighbour in turn, which pushes that "
    "neighbour's frame. With none left it returns, which pops its own frame. Stop on a goal.",
    entry=frame_of,
    column="Call stack after the step, top first",
)
