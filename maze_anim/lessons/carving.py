"""The lessons of the generators."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from ..carve.rooms import Rooms, rooms_parted_by, wall_between
from ..moves import NAMES, Cell, Move, cell_name, move_between
from ..roles import ARROWS, OPEN, WALL, Legend, Look, LookAt, Role
from ..search.state import MOVE, POP, PUSH, START, TAKE, Action
from ..timeline.moment import Moment
from ..timeline.tape import NEVER
from . import stack
from .lesson import Lesson, Panel

LEGEND: Legend = ((Look(Role.WALKER), "where the work is"), (WALL, "a wall"), (OPEN, "open"))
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
    for room in [cell] if is_room else rooms_parted_by(cell) if row % 2 or col % 2 else ():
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


def _explain(sentences: dict[Action, str], unchanged: str, moment: Moment) -> str:
    origin = moment.before.cell if moment.step else moment.cell
    way = NAMES.get(_way(origin, moment.cell))
    text = sentences[moment.action]
    if unchanged and moment.step and not moment.added:
        text = unchanged
    return text.format(cell=cell_name(moment.cell), origin=cell_name(origin), way=way)


def _trail_panel(moment: Moment, room: int) -> Panel:
    lines = [cell_name(below.cell) for below in islice(moment.trail(), room)]
    return Panel(f"Stack ({moment.depth})", lines or ["empty"])


def carving_lesson(
    sentences: dict[Action, str],
    panel: str | Callable[[Moment, int], Panel],
    overlay: Overlay | None = None,
    legend: Legend = (),
    unchanged: str = "",
) -> Lesson:
    """`panel` may be just the name of what the generator counts."""
    return Lesson(
        explain=partial(_explain, sentences, unchanged),
        panel=(lambda m, _: Panel(f"{panel} ({m.depth})", [])) if isinstance(panel, str) else panel,
        look=partial(look, overlay),
        legend=LEGEND + legend,
        dead_end=stack.dead_end,
        panel_width=10,
        shows_trail=overlay is _on_trail,
    )


ON_STACK: Legend = ((Look(Role.TRAIL, None, ">"), "on the stack"),)

BACKTRACKER = carving_lesson(
    {
        START: "Open the first room, {cell}. The stack is empty.",
        PUSH: "Of the closed rooms beside, chance picks {way}: push {origin}, carve to {cell}.",
        POP: "No closed room lies beside {origin}: dead end, so pop {cell} and move back there.",
    },
    stack.panel,
    _on_trail,
    ON_STACK,
)
PRIM = carving_lesson(
    {
        START: "Open the first room, {cell}. The rooms beside it are the frontier.",
        TAKE: "Chance picks {cell} from the frontier: join it to an open room beside it.",
    },
    "Frontier",
    _on_frontier,
    ((Look(Role.WAITING), "on the frontier"),),
)
KRUSKAL = carving_lesson(
    {
        START: "Every room is open, and is a region of its own.",
        TAKE: "The wall {cell} parts two regions: open it, and they become one.",
    },
    "Regions",
    unchanged="Both sides of the wall {cell} are in one region: leave it, or it would make a loop.",
)
WILSON = carving_lesson(
    {
        START: "Open one room, {cell}. It is the whole maze so far.",
        MOVE: "{cell} is still closed: start a random walk there.",
        PUSH: "Chance picks {way}: push {origin}, walk to {cell}.",
        POP: "The walk met itself: rub out the loop, and pop {cell}.",
        TAKE: "The walk has met the maze: pop {cell}, and open the way to it.",
    },
    _trail_panel,
    _on_trail,
    ON_STACK,
)
DIVISION = carving_lesson(
    {
        START: "The whole board is one open chamber.",
        TAKE: "Cut a chamber in two with a wall, and leave a door at {cell}.",
    },
    "Chambers",
)
