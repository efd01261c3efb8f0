"""What `dfs`, `bfs` and `astar` have in common: cells wait, and one of them is taken next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from maze_anim.algorithms.steps import FOUND, NO_WAY, PUT, SOLVED, TAKE
from maze_anim.mazes.moves import Cell, Order, cell_name
from maze_anim.runs.maze.timeline.moment import Entry, Moment
from maze_anim.scene.board import Legend, Look, Pointer, Sight
from maze_anim.scene.panel import Panel, Row
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Plural, Text

from .board import FIXTURES, PATH, RULED_OUT, Marks, search_board
from .decision import Decision, Finding, filled, look_round

GOAL = Phrase("{here} is a goal. The way that led to it is the path.")
NOTHING_WAITS = Phrase("{here} has no new neighbour, and no cell is waiting.")
JUST_TAKEN, JUST_ADDED = Phrase("taken", "beside the queue"), Phrase("+ new", "beside the queue")
STOP = Phrase("Stop when a goal is taken, or when no cell waits.")
LEGEND: Legend = (
    *FIXTURES,
    (Look(Role.WAITING), Phrase("waiting", "legend")),
    (Look(Role.WAITING, pointer=Pointer.ADDED), Phrase("just added", "legend")),
    *RULED_OUT,
    (Look(Role.WAITING, pointer=Pointer.PUSH), Phrase("taken next", "legend")),
    (Look(Role.DONE), Phrase("explored", "legend")),
    *PATH,
    (Look(Role.TEXT, 2), Phrase("moves from the start", "legend")),
)

board = partial(search_board, Marks(has_stack=False, counts_moves=True))


class WaitingSentences(NamedTuple):
    added: Plural
    dead_end: Phrase


def explain(sentences: WaitingSentences, moment: Moment, **more: object) -> Decision:
    if moment.on_goal:
        return Decision(filled(GOAL, moment), (SOLVED,))
    added = moment.added

    def judge(cell: Cell) -> Finding:
        if cell in added:
            return Finding.ADDED
        return Finding.VISITED if moment.last_visit(cell) else Finding.WAITING

    sights = look_round(moment, moment.order, judge, None)
    if moment.is_last:
        return Decision(filled(NOTHING_WAITS, moment), (NO_WAY,), sights)
    template = sentences.added if added else sentences.dead_end
    text = filled(template, moment, n=len(added), **more)
    then = moment.after
    cues = (FOUND,) if then.on_goal else (TAKE, PUT) if then.added else (TAKE,)
    return Decision(text, cues, (*sights, Sight(then.cell, Pointer.PUSH)), not added)


def notes(figures: str, *ends: Phrase) -> Callable[[Order], list[str]]:
    """The longest that can stand beside an entry."""
    return lambda order: [_note(figures, end, JUST_ADDED) for end in ends]


def _note(*parts: Text) -> str:
    return " ".join(filter(None, map(str, parts)))


def panel(
    moment: Moment,
    title: str,
    entries: Callable[[bool], Iterator[Entry]],
    ends: tuple[Text, Text],
    figures: Callable[[Entry], str] = lambda entry: "",
) -> Panel:
    """`entries(True)` begins with the one that is taken next, and `entries(False)` ends with it."""

    def row(entry: Entry, place: int) -> Row:
        end = ends[0] if place == 1 else ends[1] if place == moment.depth else ""
        own = figures(entry)
        note = _note(own, end, JUST_ADDED if entry.is_new else "")
        return Row(cell_name(entry.cell), note, Role.WAITING, own or str(end))

    return Panel(
        title,
        moment.depth,
        lambda: map(row, entries(True), range(1, moment.depth + 1)),
        row(next(entries(False)), moment.depth) if moment.depth else None,
        Row(cell_name(moment.cell), JUST_TAKEN, Role.WALKER),
    )
