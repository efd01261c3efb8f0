"""What the generators have in common: a board whose walls change."""

from collections.abc import Callable, Mapping
from functools import partial

from maze_anim.algorithms.generators.rooms import rooms_beside_wall, wall_between
from maze_anim.algorithms.steps import Action
from maze_anim.mazes.directions import DIRECTIONS
from maze_anim.mazes.moves import Cell, cell_name, move_between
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

Overlay = Callable[[Moment, Cell], Look | None]


def board(overlay: Overlay | None, moment: Moment) -> Board:
    blank, walker = moment.maze, moment.cell

    def look(cell: Cell) -> Look:
        if cell == walker:
            return Look(Role.WALKER)
        is_open = blank.is_open(cell) != moment.has_changed(cell)
        return (overlay and overlay(moment, cell)) or (OPEN if is_open else WALL)

    return Board(blank.rows, blank.cols, look, walker)


def on_the_stack(moment: Moment, cell: Cell) -> Look | None:
    """A room on the stack, or the wall through which it was left."""
    row, col = cell
    if row % 2 and col % 2:
        visit = moment.visit_to(cell)
        return Look(Role.TRAIL, None, visit[2]) if visit and visit[2] else None
    for room in rooms_beside_wall(cell) if row % 2 or col % 2 else ():
        visit = moment.visit_to(room) if room in moment.maze else None
        if visit and visit[2][-1:] == (move_between(room, cell),):
            return Look(Role.TRAIL, None, (move_between(cell, room), visit[2][-1]))
    return None


def told(template: Phrase, origin: Cell, cell: Cell) -> str:
    way = DIRECTIONS.get(move_between(origin, wall_between(origin, cell)))
    return template.format(cell=cell_name(cell), origin=cell_name(origin), way=way)


def explain(sentences: Mapping[Action, Phrase], moment: Moment) -> Decision:
    """What this step has done."""
    origin = moment.before.cell if moment.step else moment.cell
    return Decision(told(sentences[moment.action], origin, moment.cell), (moment.action,))


def counting(
    sentences: Mapping[Action, Phrase], title: Phrase, pseudocode: Listing, python: Listing
) -> Narration:
    """Its panel is only a title, with a gap for the size of the generator's store."""
    return Narration(
        explain=partial(explain, sentences),
        board=partial(board, None),
        panel=lambda moment: Panel(title.format(size=moment.depth)),
        legend=LEGEND,
        pseudocode=pseudocode,
        python=python,
        has_dead_ends=False,
    )
