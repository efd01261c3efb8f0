"""What the walker sees from where it stands, and what it will do about it."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from maze_anim.mazes.directions import DIRECTIONS, INITIAL
from maze_anim.mazes.moves import Cell, Move, Order, cell_name, move_between, moved
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Pointer, Sight
from maze_anim.words.language import Phrase, Worded

SIGHT_FORMS = (
    Phrase("{turn} {way}: {finding}"),
    Phrase("{way}: {finding}"),
    Phrase("{initial}: {finding}"),
)


class Finding(Worded):
    WALL = Phrase("wall", "a neighbour")
    VISITED = Phrase("visited", "a neighbour")
    MARKED = Phrase("marked", "a neighbour")  # though it was never visited
    TRIED = Phrase("tried", "a neighbour")  # and unmarked again
    WAITING = Phrase("waiting", "a neighbour")
    NO_NEARER = Phrase("no nearer", "a neighbour")
    TOO_LONG = Phrase("too long", "a neighbour")
    ADDED = Phrase("added", "a neighbour")
    CHOSEN = Phrase("chosen", "a neighbour")


POINTERS = {Finding.CHOSEN: Pointer.PUSH, Finding.ADDED: Pointer.ADDED}


class Decision(NamedTuple):
    sentence: str
    cues: tuple[Hashable, ...] = ()  # what happens next, or how the walk has ended, for the code
    sights: tuple[Sight, ...] = ()
    is_dead_end: bool = False


Judge = Callable[[Cell], Finding]  # of an open cell


def look_round(
    moment: Moment, moves: Order, judge: Judge, chosen: Move | None
) -> tuple[Sight, ...]:
    """Each direction in turn, up to the chosen one."""
    sights: list[Sight] = []
    for turn, move in enumerate(moves, 1):
        cell, finding = moved(moment.cell, move), Finding.CHOSEN
        if move != chosen:
            finding = judge(cell) if moment.maze.is_open(cell) else Finding.WALL
        sights.append(
            Sight(cell, POINTERS.get(finding, Pointer.CROSS), move, _words(turn, move, finding))
        )
        if move == chosen:
            break
    return tuple(sights)


def _words(turn: int, move: Move, finding: Finding) -> tuple[str, ...]:
    gaps = {"turn": turn, "way": DIRECTIONS[move], "initial": INITIAL[move], "finding": finding}
    return tuple(form.format(**gaps) for form in SIGHT_FORMS)


def way_back(moment: Moment) -> Sight:
    """It comes after the others, so that its arrow takes the place of that cell's cross."""
    return Sight(moment.after.cell, Pointer.POP, moment.after.move)


def filled(template: Phrase, moment: Moment, **more: object) -> str:
    """`{here}` is the walker's cell, `{there}` its next one, and `{way}` the move between them."""
    here, there = moment.cell, moment.cell if moment.is_last else moment.after.cell
    way = DIRECTIONS.get(move_between(here, there))
    gaps = {"here": cell_name(here), "there": cell_name(there), "way": way}
    return template.format(**gaps, **more)
