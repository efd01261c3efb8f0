"""The lesson of recursion: the same stack, made of calls."""

from dataclasses import replace
from itertools import chain

from ..moves import NAMES, Order, cell_name, move_between
from ..search.state import POP, PUSH, START
from ..timeline.moment import Moment
from ..wording import sentence
from .panel import Panel, Row, abridged
from .stack import STACK, from_bottom, looked_at


def explain(moment: Moment) -> str:
    call = f"explore{cell_name(moment.cell)}"
    if moment.action is START:
        return f"The first call, {call}, is the only frame on the call stack."
    seen = looked_at(moment, _untried(moment.before, moment.before))
    if moment.action is PUSH:
        return sentence(f"{seen}: call {call}")
    return sentence(f"{seen}: explore{cell_name(moment.before.cell)} returns false to {call}")


def panel(moment: Moment, room: int) -> Panel:
    def row(frame: Moment) -> Row:
        moves = _untried(moment, frame)
        return Row(frame.cell, f"next: {NAMES[moves[0]] if moves else 'return'}")

    top, bottom = map(row, chain([moment], moment.trail())), map(row, from_bottom(moment))
    return Panel(f"Call stack ({moment.depth})", abridged(moment.depth, room, top, bottom))


def _untried(now: Moment, frame: Moment) -> Order:
    """The directions that a frame's loop has still to try."""
    if frame != now:
        tried = frame.after.move
    elif now.action is POP:
        tried = move_between(now.cell, now.before.cell)
    else:
        return () if now.cell in now.maze.goals else now.order
    return now.order[now.order.index(tried) + 1 :]


RULE = (
    "explore(cell) calls itself on each open, unvisited neighbour in turn, which pushes a frame. "
    "With none left it returns, which pops the frame. Stop on a goal."
)
CALLS = replace(
    STACK,
    explain=explain,
    panel=panel,
    rule=RULE,
    column="Call stack after the step, top first",
    panel_width=len("  next: down-right"),
)
