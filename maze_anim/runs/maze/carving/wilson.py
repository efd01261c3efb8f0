from functools import partial

from maze_anim.algorithms.generators.wilson import wilson
from maze_anim.algorithms.steps import MOVE, POP, PUSH, START, TAKE
from maze_anim.runs.maze.narration.board import panel_of
from maze_anim.runs.maze.narration.narration import Narration
from maze_anim.scene.code import Listing
from maze_anim.words.language import Lines, Phrase

from . import carving

SENTENCES = {
    START: Phrase("Open one room, {cell}. It is the whole maze so far."),
    MOVE: Phrase("{cell} is still closed: start a random walk there."),
    PUSH: Phrase("Chance picks {way}: push {origin}, walk to {cell}."),
    POP: Phrase("The walk met itself: erase the loop, and pop {cell}."),
    TAKE: Phrase("The walk has met the maze: pop {cell}, and open the way to it."),
}
PSEUDOCODE = Listing(
    Lines(
        "open one room",
        "for each closed room:",
        "  walk from it at random",
        "  erase any loop",
        "  on meeting the maze, open",
        "  the way that was walked",
    ),
    {START: "0", MOVE: "1", PUSH: "2", POP: "3", TAKE: "4 5"},
)
PYTHON = Listing(
    (wilson,),
    {
        START: "5",
        MOVE: "11 12n 14-16",
        PUSH: "17y 18 19n 24y 25-28",
        POP: "20y 21-23",
        TAKE: "29y 30 31",
    },
)

NARRATION = Narration(
    explain=partial(carving.explain, SENTENCES),
    board=partial(carving.board, carving.on_the_stack),
    panel=lambda moment: panel_of([below.cell for below in moment.trail()][::-1]),
    legend=carving.WITH_STACK,
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    has_dead_ends=False,
)
