"""Three kinds of lesson for a generator: with a count, with a frontier, or with a stack."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..carve.rooms import Rooms, rooms_parted_by, wall_between
from ..moves import NAMES, Cell, Move, cell_name, move_between
from ..roles import ARROWS, OPEN, WALL, Legend, Look, LookAt, Role
from ..timeline.moment import Moment
from ..timeline.tape import NEVER
from . import stack
from .lesson import Lesson
from .panel import Panel, panel_of

LEGEND: Legend = ((Look(Role.WALKER), "where the work is"), (WALL, "a wall"), (OPEN, "open"))
Sentences = dict[str, str]  # for each action, and perhaps "unchanged" for an idle step
Overlay = Callable[[Moment, Cell], Look | None]


def look(overlay: Overlay | None, moment: Moment) -> LookAt:
    """The timeline's maze is the board before step 0. Each cell changes once at most."""
    floor, cols, since = moment.maze.floor, moment.maze.cols, moment.timeline.waiting.since
    walker = moment.cell

    def look_at(row: int, col: int) -> Look:
        if (row, col) == walker:
            return Look(Role.WALKER)
        is_open = floor[row][col] != (since[row * cols + col] <= moment.step)
        return (overlay and overlay(moment, (row, col))) or (OPEN if is_open else WALL)

    return look_at


def _on_trail(moment: Moment, cell: Cell) -> Look | None:
    """A room on the stack, or the wall through which it was left."""
    row, col = cell
    is_room = row % 2 and col % 2
    if not (row % 2 or col % 2):
        return None  # a post
    for room in [cell] if is_room else rooms_parted_by(cell):
        step = moment.last_step_on(*room) if room in moment.maze else NEVER
        if step != NEVER and stack.is_stacked(moment, step):
            down, across = _way(room, moment.timeline.cell(step + 1))
            if is_room or (room[0] + down, room[1] + across) == cell:
                return Look(Role.TRAIL, None, ARROWS[down, across])
    return None


def _way(room: Cell, other: Cell) -> Move:
    return move_between(room, wall_between(room, other))


def _on_frontier(moment: Moment, cell: Cell) -> Look | None:
    if cell[0] % 2 and cell[1] % 2 and not moment.last_visit(cell):
        beside = Rooms(moment.maze.rows, moment.maze.cols).beside(cell)
        if any(moment.last_step_on(*room) != NEVER for room in beside):
            return Look(Role.WAITING)
    return None


def _explain(sentences: Sentences, moment: Moment) -> str:
    origin = moment.before.cell if moment.step else moment.cell
    way = NAMES.get(_way(origin, moment.cell), "elsewhere")
    is_idle = "unchanged" in sentences and moment.step and not moment.added
    text = sentences["unchanged" if is_idle else moment.action]
    return text.format(cell=cell_name(moment.cell), origin=cell_name(origin), way=way)


def counting(sentences: Sentences, what: str) -> Lesson:
    """Its panel shows only the state's depth, under this name."""
    return Lesson(
        explain=partial(_explain, sentences),
        panel=lambda moment, _: Panel(f"{what} ({moment.depth})", []),
        look=partial(look, None),
        legend=LEGEND,
        dead_end=None,
        panel_width=10,
        shows_trail=False,
    )


def with_frontier(sentences: Sentences) -> Lesson:
    legend = (*LEGEND, (Look(Role.WAITING), "on the frontier"))
    return replace(counting(sentences, "Frontier"), look=partial(look, _on_frontier), legend=legend)


def with_stack(sentences: Sentences, from_first_room: bool = True) -> Lesson:
    """A stack that always rests on the first room can be shown without listing all of it."""
    return Lesson(
        explain=partial(_explain, sentences),
        panel=stack.panel if from_first_room else _whole_stack,
        look=partial(look, _on_trail),
        legend=(*LEGEND, (Look(Role.TRAIL, None, ">"), "on the stack")),
        dead_end=stack.dead_end,
    )


def _whole_stack(moment: Moment, room: int) -> Panel:
    return panel_of([below.cell for below in moment.trail()][::-1], room)
