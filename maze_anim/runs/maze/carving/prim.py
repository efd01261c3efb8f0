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
PYTHON = Listing((prim,), {START: "3", TAKE: "11n 13-16 5 6 10"})


def on_the_frontier(moment: Moment, cell: Cell) -> Look | None:
    if cell[0] % 2 and cell[1] % 2 and not moment.has_changed(cell):
        beside = Rooms(moment.maze.rows, moment.maze.cols).beside(cell)
        if any(map(moment.has_changed, beside)):
            return Look(Role.WAITING)
    return None


NARRATION = replace(
    carving.counting(SENTENCES, Phrase("Frontier ({size})"), PSEUDOCODE, PYTHON),
    board=partial(carving.board, on_the_frontier),
    legend=(*carving.LEGEND, (Look(Role.WAITING), Phrase("on the frontier", "legend"))),
)
