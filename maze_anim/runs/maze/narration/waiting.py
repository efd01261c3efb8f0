"""What `dfs`, `bfs` and `astar` have in common: cells wait, and one of them is taken next."""

from collections.abc import Callable, Hashable, Iterator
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
JUST_TAKEN = Phrase("taken", "beside the queue")
JUST_ADDED = Phrase("+ new", "beside the queue")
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
    """Returns what this cell has added, and which one is taken next. `more` fills other gaps."""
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
    taken = moment.after
    sights = (*sights, Sight(taken.cell, Pointer.PUSH))
    return Decision(text, _cues_of(taken), sights, is_dead_end=not added)


def _cues_of(taken: Moment) -> tuple[Hashable, ...]:
    if taken.on_goal:
        return (FOUND,)
    if taken.added:
        return (TAKE, PUT)
    return (TAKE,)


def notes(figures: str, *end_names: Phrase) -> Callable[[Order], list[str]]:
    """Returns a function that gives the longest notes that can stand beside an entry."""
    return lambda order: [_note(figures, end_name, JUST_ADDED) for end_name in end_names]


def _note(*parts: Text) -> str:
    return " ".join([str(part) for part in parts if part])


def panel(
    moment: Moment,
    title: str,
    entries: Callable[[bool], Iterator[Entry]],
    end_names: tuple[Text, Text],
    figures: Callable[[Entry], str] = lambda entry: "",
) -> Panel:
    """Returns the panel of the waiting cells.

    `entries(True)` begins with the one that is taken next, and `entries(False)` ends with it.
    `end_names` are the words beside the first row and the last, such as "front" and "back".
    """
    size = moment.depth
    first_name, last_name = end_names

    def row(entry: Entry, position: int) -> Row:
        end_name: Text = ""
        if position == 1:
            end_name = first_name
        elif position == size:
            end_name = last_name
        numbers = figures(entry)
        note = _note(numbers, end_name, JUST_ADDED if entry.is_new else "")
        short_note = numbers or str(end_name)
        return Row(cell_name(entry.cell), note, Role.WAITING, short_note)

    def rows() -> Iterator[Row]:
        return map(row, entries(True), range(1, size + 1))

    last_row = None
    if size > 0:
        last_row = row(next(entries(False)), size)
    just_taken = Row(cell_name(moment.cell), JUST_TAKEN, Role.WALKER)
    return Panel(title, size, rows, last_row, just_taken)
