"""What the screen says and shows for the backtracker that unmarks a cell when it leaves."""

from dataclasses import replace
from functools import partial

from maze_anim.algorithms.solvers.unmark import unmark
from maze_anim.algorithms.steps import NO_WAY, POP, PUSH, SOLVED
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.words.language import Lines, Phrase

from . import backtrack, stack
from .board import Marks, search_board
from .decision import Finding

SENTENCES = backtrack.SENTENCES._replace(
    push=Phrase("The first untried way is {way}. Next, push {here} and move to {there}."),
    pop=Phrase("Dead end: {here} has no untried way. Next, unmark it and pop {there}."),
    no_way=Phrase("Every way from {here} has been tried, and the stack is empty."),
)
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "cell = start; mark it visited",
        "while cell is not a goal:",
        "  if a neighbour that comes",
        "  after `tried` is unvisited:",
        "    push cell; tried = none",
        "    cell = that neighbour",
        "    mark cell visited",
        "  else if the stack has cells:",
        "    unmark cell",
        "    tried = cell; cell = pop",
        "  else: stop, with no path",
        "the path is stack + cell",
    ),
    {PUSH: "1y 2 3y 4-6", POP: "1y 2 3n 7y 8 9", NO_WAY: "1y 2 3n 7n 10", SOLVED: "1n 11"},
)
PYTHON = Listing(
    (unmark,),
    {
        PUSH: "7y 8 9y 10-14",
        POP: "7y 8 9n 15y 16-19",
        NO_WAY: "7y 8 9n 15n 20 21",
        SOLVED: "7n 22",
    },
)


def judge(moment: Moment, cell: Cell) -> Finding:
    """Returns why the walker passes over this open neighbour."""
    return Finding.VISITED if moment.is_stacked(cell) else Finding.TRIED


NARRATION = replace(
    backtrack.NARRATION,
    explain=partial(stack.explain, SENTENCES, judge=judge),
    board=partial(search_board, Marks(unmarks=True)),
    legend=(*stack.ON_THE_STACK, *stack.VISIT_COUNT),
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    untried=stack.not_yet_taken,
    rule=Phrase(
        "If a neighbour is open and not on the stack, push the current cell and move to the first "
        "such one. If none is, pop the stack, move to the popped cell, and go on with the "
        "direction after the one that you came back from. Stop on a goal, or when there is nothing "
        "to pop."
    ),
)
