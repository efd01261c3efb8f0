"""The lesson of recursion: the same stack, made of calls."""

from dataclasses import replace
from itertools import chain

from ..moves import NAMES, Move, cell_name, move_between
from ..search.state import POP, PUSH, START
from ..timeline.moment import Moment
from ..wording import sentence
from .lesson import Panel, abridged
from .stack import STACK, from_bottom, looked_at


def explain(moment: Moment) -> str:
    call = f"explore{cell_name(moment.cell)}"
    if moment.action is START:
        return f"The first call, {call}, is the only frame on the call stack."
    if moment.action is PUSH:
        return sentence(f"{looked_at(moment)}: call {call}")
    callee = f"explore{cell_name(moment.before.cell)}"
    return sentence(f"{looked_at(moment)}: {callee} returns false to {call}")


def panel(moment: Moment, room: int) -> Panel:
    def line(frame: Moment) -> str:
        return f"{cell_name(frame.cell)}  next: {_next_try(moment, frame)}"

    top, bottom = map(line, chain([moment], moment.trail())), map(line, from_bottom(moment))
    return Panel(
        f"Call stack ({moment.depth})", abridged(moment.depth, room, top, bottom, ("", ""))
    )


def _next_try(now: Moment, frame: Moment) -> str:
    """Where the frame's loop over the directions goes on."""
    tried: Move | None = None
    if frame != now:
        tried = frame.after.move
    elif now.cell in now.maze.goals:
        return "return"
    elif now.action is POP:
        tried = move_between(now.cell, now.before.cell)
    rest = now.order[now.order.index(tried) + 1 :] if tried else now.order
    return NAMES[rest[0]] if rest else "return"


RULE = (
    "explore(cell) calls itself on each open, unvisited neighbour in turn, which pushes a frame. "
    "With none left it returns, which pops the frame. Stop on a goal."
)
CALLS = replace(
    STACK, explain=explain, panel=panel, rule=RULE, panel_width=len("  next: down-right")
)
