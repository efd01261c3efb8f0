"""What the walker sees from where it stands, and what it will do about it."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from maze_anim.mazes.directions import DIRECTIONS, INITIAL
from maze_anim.mazes.moves import Cell, Move, Order, cell_name, move_between, moved
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Pointer, Sight
from maze_anim.words.language import Phrase, Worded

# Three ways to say what lies in one direction, from the longest to the shortest.
SIGHT_FORMS = (
    Phrase("{turn} {way}: {finding}"),
    Phrase("{way}: {finding}"),
    Phrase("{initial}: {finding}"),
)


class Finding(Worded):
    """A finding is what the walker makes of one neighbour."""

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
    cues: tuple[Hashable, ...] = ()  # they choose the lines of code to mark; see `Listing`
    sights: tuple[Sight, ...] = ()  # what the walker sees in each direction
    is_dead_end: bool = False


Judge = Callable[[Cell], Finding]  # It is asked about each open neighbour that is not chosen.


def look_round(
    moment: Moment, moves: Order, judge: Judge, chosen: Move | None
) -> tuple[Sight, ...]:
    """Returns what the walker sees in each direction in turn, up to the chosen one."""
    here = moment.cell
    sights = []
    for turn, move in enumerate(moves, start=1):
        cell = moved(here, move)
        if move == chosen:
            finding = Finding.CHOSEN
        elif moment.maze.is_open(cell):
            finding = judge(cell)
        else:
            finding = Finding.WALL
        pointer = POINTERS.get(finding, Pointer.CROSS)
        sights.append(Sight(cell, pointer, move, _words(turn, move, finding)))
        if move == chosen:
            break
    return tuple(sights)


def _words(turn: int, move: Move, finding: Finding) -> tuple[str, ...]:
    gaps = {"turn": turn, "way": DIRECTIONS[move], "initial": INITIAL[move], "finding": finding}
    return tuple(form.format(**gaps) for form in SIGHT_FORMS)


def way_back(moment: Moment) -> Sight:
    """Returns the arrow of the next pop. Put it last, so that it replaces that cell's cross."""
    return Sight(moment.after.cell, Pointer.POP, moment.after.move)


def filled(template: Phrase, moment: Moment, **more: object) -> str:
    """Returns the sentence with its gaps filled.

    `{here}` is the walker's cell, `{there}` is its next one, and `{way}` is the move between them.
    """
    here = moment.cell
    there = here if moment.is_last else moment.after.cell
    way = DIRECTIONS.get(move_between(here, there))
    return template.format(here=cell_name(here), there=cell_name(there), way=way, **more)
