"""The lesson of no memory: the wall follower."""

from ..moves import NAMES, Move, cell_name
from ..roles import ARROWS, Look, LookAt, Role
from ..search.state import START
from ..search.wall import first_open, turns
from ..timeline.moment import Moment
from .lesson import Lesson
from .looks import FIXTURES, PATH, board_look
from .panel import Panel, Row

REASONS = (  # in the order of `turns`
    "No wall under the right hand: turn right",
    "A wall under the right hand, and open ahead: go straight on",
    "Walls on the right hand and ahead: turn left",
    "Walls on three sides: turn back",
)


def heading(moment: Moment) -> Move:
    if moment.action is not START:
        return moment.move
    walled_in = not moment.maze.neighbours(moment.cell, moment.order)
    return moment.order[0] if walled_in else first_open(moment.maze, moment.cell, moment.order)


def explain(moment: Moment) -> str:
    name, facing = cell_name(moment.cell), NAMES[heading(moment)]
    if moment.action is START:
        return f"The walker stands on the start, {name}, and faces {facing}."
    reason = REASONS[turns(heading(moment.before)).index(moment.move)]
    return f"{reason}, and move {facing} to {name}."


def panel(moment: Moment, room: int) -> Panel:
    facing = heading(moment)
    lines = ["no memory", "", f"heading: {NAMES[facing]}", f"hand: {NAMES[turns(facing)[0]]}"]
    return Panel("Stack (none)", [Row(None, line) for line in lines[:room]])


def look(moment: Moment) -> LookAt:
    visits, arrow = moment.timeline.visits, ARROWS[heading(moment)]
    return board_look(moment, lambda step: Look(Role.DONE, visits[step]), heading=arrow)


def dead_end(moment: Moment) -> bool:
    return len(moment.maze.neighbours(moment.cell, moment.order)) == 1


LEGEND = (*FIXTURES, (Look(Role.DONE, 2), "passed"), *PATH)
RULE = (
    "Face the first open neighbour. At each step, move to the first open cell of these: to your "
    "right, ahead, to your left, behind. Stop on a goal, or before you repeat your first move."
)
HAND = Lesson(
    explain,
    panel,
    look,
    LEGEND,
    dead_end,
    "a cell's visit count",
    rule=RULE,
    column="Heading after the step",
    answer=lambda moment: NAMES[heading(moment)],
    panel_width=9,
    shows_trail=False,
)
