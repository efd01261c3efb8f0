"""The lesson of the stack: `backtrack`, and what its relatives share with it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from ..moves import NAMES, Cell, Move, Order, cell_name, moved
from ..roles import ARROWS, Legend, Look, LookAt, Role
from ..search.state import POP, PUSH, START
from ..timeline.moment import Moment
from ..timeline.tape import CODES
from ..wording import listed, sentence
from .lesson import Lesson
from .looks import FIXTURES, PATH, board_look
from .panel import Panel, stack_panel

Finding = tuple[str, str]  # said of one direction, and of several
IS_WALL: Finding = ("is a wall", "are walls")
WAS_VISITED: Finding = ("was visited", "were visited")
Judge = Callable[[Moment, Cell], Finding]


def passed_over(moment: Moment, moves: Order, chosen: Move | None, judge: Judge) -> list[str]:
    """Why each direction before the chosen one was no good, such as `up and left are walls`."""
    groups: dict[Finding, list[str]] = {}
    for move in takewhile(lambda move: move != chosen, moves):
        cell = moved(moment.cell, move)
        finding = judge(moment, cell) if moment.maze.is_open(cell) else IS_WALL
        groups.setdefault(finding, []).append(NAMES[move])
    return [f"{listed(names)} {finding[len(names) > 1]}" for finding, names in groups.items()]


def looked_at(moment: Moment, moves: Order, judge: Judge = lambda *_: WAS_VISITED) -> str:
    """What the walker saw in these directions before it made this step."""
    if moment.action is POP:
        return ", ".join(passed_over(moment.before, moves, None, judge)) or "no direction is left"
    reasons = passed_over(moment.before, moves, moment.move, judge)
    return ", ".join([*reasons, f"{NAMES[moment.move]} is open"])


def stack_change(moment: Moment) -> str:
    if moment.action is PUSH:
        return f"push {cell_name(moment.before.cell)}, move to {cell_name(moment.cell)}"
    return f"pop {cell_name(moment.cell)} and move back there"


def explain(moment: Moment) -> str:
    if moment.action is START:
        return f"The walker stands on the start, {cell_name(moment.cell)}. The stack is empty."
    verdict = "dead end, so " if moment.action is POP else ""
    return sentence(f"{looked_at(moment, moment.order)}: {verdict}{stack_change(moment)}")


def from_bottom(moment: Moment) -> Iterator[Moment]:
    """The trail the other way round: each cell was last left for the next one up."""
    step = moment.last_step_on(*moment.timeline.cell(0))
    while step != moment.step:
        yield moment.at(step)
        step = moment.last_step_on(*moment.timeline.cell(step + 1))


def panel(moment: Moment, room: int) -> Panel:
    top, start = (m.cell for m in moment.trail()), (m.cell for m in from_bottom(moment))
    return stack_panel(moment.length, room, top, start)


def is_stacked(moment: Moment, step: int) -> bool:
    """Whether the cell that this step stood on, for the last time so far, was then pushed."""
    return step < moment.step and moment.timeline.actions[step + 1] == CODES[PUSH]


def look(moment: Moment, numbers: Sequence[int] | None = None) -> LookAt:
    timeline = moment.timeline
    shown = timeline.visits if numbers is None else numbers

    def visited(step: int) -> Look:
        if not is_stacked(moment, step):
            return Look(Role.DONE, shown[step])
        (row, col), (r, c) = timeline.cell(step), timeline.cell(step + 1)
        return Look(Role.TRAIL, shown[step], ARROWS[r - row, c - col])

    return board_look(moment, visited)


def dead_end(moment: Moment) -> bool:
    """The walker has just walked in, and its next step is a pop."""
    walked_in = moment.action is PUSH and moment.cell not in moment.maze.goals
    return walked_in and not moment.result and moment.after.action is POP


LEGEND: Legend = (
    *FIXTURES,
    (Look(Role.TRAIL, 1, ">"), "on the stack"),
    (Look(Role.DONE, 2), "popped"),
    *PATH,
)
RULE = (
    "If a neighbour is open and unvisited, push the current cell and move to the first such one. "
    "If none is, pop the stack and move to the popped cell. Stop on a goal, or when there is "
    "nothing to pop."
)
STACK = Lesson(explain, panel, look, LEGEND, dead_end, "a cell's visit count", rule=RULE)
