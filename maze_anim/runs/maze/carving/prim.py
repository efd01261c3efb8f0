"""What the screen says and shows for Prim's generator."""

from dataclasses import replace
from functools import partial

from maze_anim.algorithms.generators.prim import prim
from maze_anim.algorithms.generators.rooms import Rooms
from maze_anim.algorithms.steps import START, TAKE
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Look
from maze_anim.scene.code import Listing
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase

from . import carving

SENTENCES = {
    START: Phrase("Open the first room, {cell}. The rooms beside it are the frontier."),
    TAKE: Phrase("Chance picks {cell} from the frontier: join it to an open room beside it."),
}
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "open the first room",
        "while the frontier has rooms:",
        "  take one at random, and",
        "  join it to an open room",
        "  add the closed rooms beside",
    ),
    {START: "0", TAKE: "1y 2-4"},
)
PYTHON = Listing((prim,), {START: "3-5", TAKE: "13n 15-20 7 8 12"})


def on_the_frontier(moment: Moment, cell: Cell) -> Look | None:
    """Returns the look of a closed room that lies beside an open one, or None for other cells."""
    row, col = cell
    is_room = row % 2 == 1 and col % 2 == 1
    if is_room and not moment.has_changed(cell):
        beside = Rooms(moment.maze.rows, moment.maze.cols).beside(cell)
        if any(map(moment.has_changed, beside)):
            return Look(Role.WAITING)
    return None


NARRATION = replace(
    carving.narration_with_a_count(SENTENCES, Phrase("Frontier ({size})"), PSEUDOCODE, PYTHON),
    board=partial(carving.board, on_the_frontier),
    legend=(*carving.LEGEND, (Look(Role.WAITING), Phrase("on the frontier", "legend"))),
)
