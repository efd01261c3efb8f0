"""The lesson of the container: `dfs`, `bfs` and `astar` differ only in who waits for whom."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from ..moves import Cell, cell_name
from ..roles import OPEN, Look, LookAt, Role
from ..search.astar import priority
from ..search.heuristic import heuristic
from ..search.state import START
from ..timeline.moment import Moment
from ..timeline.tape import Timeline
from ..timeline.waiting import Entry
from ..wording import listed
from .lesson import Lesson, Panel, abridged
from .looks import FIXTURES, PATH, board_look

WAITING = Look(Role.WAITING)


def explain(taken: Callable[[Moment], str], where: str, moment: Moment) -> str:
    name = cell_name(moment.cell)
    first = (
        f"Explore the start, {name}" if moment.action is START else f"Take {name}{taken(moment)}"
    )
    if moment.cell in moment.maze.goals:
        return f"{first}: it is a goal."
    if not moment.added:
        return f"{first}: it has no new neighbour to add."
    return f"{first}: put {listed([cell_name(cell) for cell in moment.added])} {where}."


def stack_panel(moment: Moment, room: int) -> Panel:
    def names(newest_first: bool) -> Iterator[str]:
        return (cell_name(e.cell) for e in moment.timeline.waiting.at(moment.step, newest_first))

    lines = abridged(moment.depth, room, names(True), names(False), ("top", "bottom"))
    return Panel(f"Stack ({moment.depth})", lines or ["empty"], Role.WAITING)


def queue_panel(moment: Moment, room: int) -> Panel:
    def lines(newest_first: bool) -> Iterator[str]:
        for entry in moment.timeline.waiting.at(moment.step, newest_first):
            yield f"{cell_name(entry.cell)} d={_distance(moment, entry)}"

    shown = abridged(moment.depth, room, lines(False), lines(True), ("front", "back"))
    return Panel(f"Queue ({moment.depth})", shown or ["empty"], Role.WAITING)


def priority_panel(moment: Moment, room: int) -> Panel:
    h = _heuristic(moment.timeline)

    def line(entry: Entry) -> str:
        return f"{cell_name(entry.cell)} g={_distance(moment, entry)} h={h(entry.cell)}"

    oldest_first = moment.timeline.waiting.at(moment.step)
    queue = sorted(oldest_first, key=lambda e: priority(_distance(moment, e), h(e.cell)))
    shown = abridged(moment.depth, room, map(line, queue), map(line, reversed(queue)), ("", ""))
    return Panel(f"Queue ({moment.depth}) by g+h", shown or ["empty"], Role.WAITING)


def look(moment: Moment) -> LookAt:
    lengths, since, cols = moment.timeline.lengths, moment.timeline.waiting.since, moment.maze.cols
    return board_look(
        moment,
        lambda step: Look(Role.DONE, lengths[step]),
        lambda row, col: WAITING if since[row * cols + col] <= moment.step else OPEN,
    )


def _distance(moment: Moment, entry: Entry) -> int:
    return moment.timeline.lengths[entry.step] + 1


@lru_cache(maxsize=4)
def _heuristic(timeline: Timeline) -> Callable[[Cell], int]:
    return lru_cache(maxsize=2**16)(heuristic(timeline.maze, timeline.order))


def _lowest(moment: Moment) -> str:
    g, h = moment.length, _heuristic(moment.timeline)(moment.cell)
    return f", whose g+h = {g}+{h} = {g + h} is lowest"


def _lesson(
    taken: Callable[[Moment], str],
    where: str,
    panel: Callable[[Moment, int], Panel],
    width: int,
    rule: str,
) -> Lesson:
    return Lesson(
        explain=partial(explain, taken, where),
        panel=panel,
        look=look,
        legend=(
            *FIXTURES,
            (WAITING, "waiting to be explored"),
            (Look(Role.DONE, 2), "explored, with its distance"),
            *PATH,
        ),
        dead_end=lambda moment: not moment.added,
        rule=f"{rule} Stop when a goal is taken, or when no cell waits.",
        panel_width=width,
        shows_trail=False,
    )


WAITING_STACK = _lesson(
    lambda _: " from the top",
    "on the stack",
    stack_panel,
    8,
    "Take the top cell, and put its unexplored neighbours on the stack, the first on top. "
    "One that waits already moves to the top.",
)
QUEUE = _lesson(
    lambda m: f" from the front, at distance {m.length}",
    "at the back",
    queue_panel,
    13,
    "Take the front cell, and put its neighbours at the back, unless explored or waiting.",
)
PRIORITY_QUEUE = _lesson(
    _lowest,
    "in the queue",
    priority_panel,
    13,
    "Take the cell with the lowest g+h, then the lowest h, then the oldest; g is the moves to it, "
    "and h its distance from a goal, ignoring walls. Put in each neighbour that gets a lower g.",
)
