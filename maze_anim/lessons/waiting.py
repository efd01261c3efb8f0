"""The lesson of the container: `dfs`, `bfs` and `astar` differ only in who waits for whom."""

from collections.abc import Callable, Iterator
from dataclasses import replace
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
from .lesson import Lesson
from .looks import FIXTURES, PATH, board_look
from .panel import Panel, Row, abridged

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
    def rows(newest_first: bool) -> Iterator[Row]:
        return (Row(entry.cell) for entry in moment.timeline.waiting.at(moment.step, newest_first))

    shown = abridged(moment.depth, room, rows(True), rows(False), ("top", "bottom"))
    return Panel(f"Stack ({moment.depth})", shown, Role.WAITING)


def queue_panel(moment: Moment, room: int) -> Panel:
    def rows(newest_first: bool) -> Iterator[Row]:
        for entry in moment.timeline.waiting.at(moment.step, newest_first):
            yield Row(entry.cell, f"d={_distance(moment, entry)}")

    shown = abridged(moment.depth, room, rows(False), rows(True), ("front", "back"))
    return Panel(f"Queue ({moment.depth})", shown, Role.WAITING)


def priority_panel(moment: Moment, room: int) -> Panel:
    h = _heuristic(moment.timeline)

    def row(entry: Entry) -> Row:
        return Row(entry.cell, f"g={_distance(moment, entry)} h={h(entry.cell)}")

    oldest_first = moment.timeline.waiting.at(moment.step)
    queue = sorted(oldest_first, key=lambda e: priority(_distance(moment, e), h(e.cell)))
    shown = abridged(moment.depth, room, map(row, queue), map(row, reversed(queue)))
    return Panel(f"Queue ({moment.depth}) by g+h", shown, Role.WAITING)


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


STOP = " Stop when a goal is taken, or when no cell waits."

WAITING_STACK = Lesson(
    explain=partial(explain, lambda _: " from the top", "on the stack"),
    panel=stack_panel,
    look=look,
    legend=(*FIXTURES, (WAITING, "waiting"), (Look(Role.DONE, 2), "explored"), *PATH),
    dead_end=lambda moment: not moment.added,
    numbers="the moves from the start",
    panel_width=len("  bottom"),
    shows_trail=False,
    rule="Take the top cell, and put its unexplored neighbours on the stack, the first on top. "
    "One that waits already moves to the top." + STOP,
)
QUEUE = replace(
    WAITING_STACK,
    explain=partial(explain, lambda m: f" from the front, at distance {m.length}", "at the back"),
    panel=queue_panel,
    panel_width=len("  d=100  front"),
    rule="Take the front cell, and put its neighbours at the back, unless explored or waiting."
    + STOP,
    column="Queue after the step, front first",
)
PRIORITY_QUEUE = replace(
    QUEUE,
    explain=partial(explain, _lowest, "in the queue"),
    panel=priority_panel,
    rule="Take the cell with the lowest g+h, then the lowest h, then the oldest; g is the moves to "
    "it, and h its distance from a goal, ignoring walls. Put in each neighbour that gets a lower g."
    + STOP,
)
