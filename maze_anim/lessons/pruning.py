"""The lesson of pruning: why `shortest` leaves a branch alone."""

from dataclasses import replace

from ..moves import Cell, cell_name
from ..search.state import START
from ..timeline.moment import Moment
from ..wording import count, sentence
from . import stack
from .panel import Panel, Row


def judge(moment: Moment, cell: Cell) -> stack.Finding:
    visit = moment.last_visit(cell)
    if visit and stack.is_stacked(moment, visit.step):
        return "is on the stack", "are on the stack"
    if visit and visit.length <= moment.length + 1:
        return "is no nearer this way", "are no nearer this way"
    assert moment.arrival  # the bound prunes nothing until there is a path to beat
    too_long = f"cannot beat {count(moment.arrival.length, 'move')}"
    return too_long, too_long


def explain(moment: Moment) -> str:
    if moment.action is START:
        return stack.explain(moment)
    change = stack.stack_change(moment)
    if moment.before.cell in moment.maze.goals:
        return f"Going on from a goal only makes a path longer: {change}."
    if moment.cell in moment.maze.goals:
        moves = count(moment.length, "move")
        return (
            f"{cell_name(moment.cell)} is a goal, at {moves}: keep this path, and look for better."
        )
    return sentence(f"{stack.looked_at(moment, moment.order, judge)}: {change}")


def panel(moment: Moment, room: int) -> Panel:
    title, rows, _ = stack.panel(moment, room - 1)
    best = moment.arrival.length if moment.arrival else "none"
    return Panel(title, [Row(None, f"best so far: {best}"), *rows])


PRUNING = replace(
    stack.STACK,
    explain=explain,
    panel=panel,
    look=lambda moment: stack.look(moment, moment.timeline.lengths),
    numbers="a cell's best depth",
    rule="Push and move to the first neighbour that is reached sooner than ever before, and "
    "whose depth plus its distance from a goal, ignoring walls, beats the best path so far. "
    "If there is none, pop. On a goal, keep the path and go on.",
    panel_width=12,
)
