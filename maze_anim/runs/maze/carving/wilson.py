"""What the screen says and shows for Wilson's generator."""

from functools import partial

from maze_anim.algorithms.generators.wilson import wilson
from maze_anim.algorithms.steps import MOVE, POP, PUSH, START, TAKE
from maze_anim.runs.maze.narration.board import panel_of
from maze_anim.runs.maze.narration.narration import Narration
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel
from maze_anim.words.language import Lines, Phrase

from . import carving

SENTENCES = {
    START: Phrase("Open one room, {cell}. It is the whole maze so far."),
    MOVE: Phrase("{cell} is still closed: start a random walk there."),
    PUSH: Phrase("Chance picks {way}: push {origin}, walk to {cell}."),
    POP: Phrase("The walk met itself: erase the loop, and pop {cell}."),
    TAKE: Phrase("The walk has met the maze: pop {cell}, and open the way to it."),
}
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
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
        MOVE: "11 12n 14-17",
        PUSH: "18y 19 20n 25y 26-29",
        POP: "21y 22-24",
        TAKE: "30y 31-33",
    },
)


def panel(moment: Moment) -> Panel:
    stack = [below.cell for below in moment.trail()]
    stack.reverse()
    return panel_of(stack)


NARRATION = Narration(
    explain=partial(carving.explain, SENTENCES),
    board=partial(carving.board, carving.on_the_stack),
    panel=panel,
    legend=carving.WITH_STACK,
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    has_dead_ends=False,
)
