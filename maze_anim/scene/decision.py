"""What the walker sees from where it stands, and what it will do about it."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from ..moves import NAMES, Cell, Move, Order, cell_name, move_between, moved
from ..steps import Action, Detail, Outcome
from ..timeline.moment import Moment

Event = Action | Detail | Outcome


class Finding(StrEnum):
    WALL = "wall"
    VISITED = "visited"
    TRIED = "tried"  # and unmarked again
    WAITING = "waiting"
    NO_NEARER = "no nearer"
    TOO_LONG = "too long"
    ADDED = "added"
    CHOSEN = "chosen"
    WRONG = "wrong"  # a student's move


class Sight(NamedTuple):
    cell: Cell  # perhaps off the board
    finding: Finding
    move: Move | None = None  # None for a cell that is not beside the walker
    turn: int = 0  # its place in the order, from 1


class Decision(NamedTuple):
    sentence: str
    event: Event | None = None  # what happens next, or how the walk has ended
    sights: tuple[Sight, ...] = ()
    is_dead_end: bool = False


Judge = Callable[[Cell], Finding]  # of an open cell


def look_round(
    moment: Moment, moves: Order, judge: Judge, chosen: Move | None
) -> tuple[Sight, ...]:
    """Each direction in turn, up to the chosen one."""
    sights: list[Sight] = []
    for turn, move in enumerate(moves, 1):
        cell = moved(moment.cell, move)
        if move == chosen:
            return (*sights, Sight(cell, Finding.CHOSEN, move, turn))
        finding = judge(cell) if moment.maze.is_open(cell) else Finding.WALL
        sights.append(Sight(cell, finding, move, turn))
    return tuple(sights)


def filled(template: str, moment: Moment, **more: object) -> str:
    """`{here}` is the walker's cell, `{there}` its next one, and `{way}` the move between them."""
    here, there = moment.cell, moment.cell if moment.is_last else moment.after.cell
    way = NAMES.get(move_between(here, there))
    gaps = {"here": cell_name(here), "there": cell_name(there), "way": way}
    return template.format_map(gaps | more)
