"""What the generators have in common: a board whose walls change."""

from collections.abc import Callable, Mapping
from functools import partial

from maze_anim.algorithms.generators.rooms import rooms_beside_wall, wall_between
from maze_anim.algorithms.steps import Action
from maze_anim.mazes.directions import DIRECTIONS
from maze_anim.mazes.moves import Cell, Move, cell_name, move_between
from maze_anim.runs.maze.narration.board import ACROSS
from maze_anim.runs.maze.narration.decision import Decision
from maze_anim.runs.maze.narration.narration import Narration
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import OPEN, WALL, Board, Legend, Look
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

LEGEND: Legend = (
    (Look(Role.WALKER), Phrase("where the work is", "legend")),
    (WALL, Phrase("a wall", "legend")),
    (OPEN, Phrase("open", "legend")),
)
WITH_STACK: Legend = (*LEGEND, (Look(Role.TRAIL, None, ACROSS), Phrase("on the stack", "legend")))

# An overlay gives a special look to some cells, and None to the others.
Overlay = Callable[[Moment, Cell], Look | None]


def board(overlay: Overlay | None, moment: Moment) -> Board:
    uncarved = moment.maze
    walker = moment.cell

    def look(cell: Cell) -> Look:
        if cell == walker:
            return Look(Role.WALKER)
        special = overlay(moment, cell) if overlay else None
        if special:
            return special
        is_open = uncarved.is_open(cell)
        if moment.has_changed(cell):
            is_open = not is_open
        return OPEN if is_open else WALL

    return Board(uncarved.rows, uncarved.cols, look, walker)


def on_the_stack(moment: Moment, cell: Cell) -> Look | None:
    """Returns the look of a room on the stack, or of the wall through which that room was left."""
    row, col = cell
    if row % 2 == 0 and col % 2 == 0:  # a corner, where walls meet
        return None
    if row % 2 == 1 and col % 2 == 1:  # a room
        links = _links_of(moment, cell)
        return Look(Role.TRAIL, None, links) if links else None
    for room in rooms_beside_wall(cell):
        if room not in moment.maze:
            continue
        links = _links_of(moment, room)
        if links and links[-1] == move_between(room, cell):  # the last link is the way onward
            return Look(Role.TRAIL, None, (move_between(cell, room), links[-1]))
    return None


def _links_of(moment: Moment, room: Cell) -> tuple[Move, ...]:
    """Returns the ways in which the stack's line leaves a room. Off the stack, there are none."""
    visit = moment.visit_to(room)
    if not visit:
        return ()
    _, _, links = visit
    return links


def fill_in(template: Phrase, origin: Cell, cell: Cell) -> str:
    """Returns the sentence for a step that goes from `origin` to `cell`."""
    first_move = move_between(origin, wall_between(origin, cell))
    way = DIRECTIONS.get(first_move)
    return template.format(cell=cell_name(cell), origin=cell_name(origin), way=way)


def explain(sentences: Mapping[Action, Phrase], moment: Moment) -> Decision:
    """Returns what this step has done. A solver's frame tells of the next step instead."""
    origin = moment.before.cell if moment.step > 0 else moment.cell
    text = fill_in(sentences[moment.action], origin, moment.cell)
    return Decision(text, (moment.action,))


def narration_with_a_count(
    sentences: Mapping[Action, Phrase], title: Phrase, pseudocode: Listing, python: Listing
) -> Narration:
    """Returns a narration whose panel is only a title with a count, such as "Regions (12)"."""
    return Narration(
        explain=partial(explain, sentences),
        board=partial(board, None),
        panel=lambda moment: Panel(title.format(size=moment.depth)),
        legend=LEGEND,
        pseudocode=pseudocode,
        python=python,
        has_dead_ends=False,
    )
