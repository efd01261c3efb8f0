"""What the screen says and shows for the backtracker. Several other solvers build on this."""

from functools import partial

from maze_anim.algorithms.solvers.backtrack import backtrack
from maze_anim.algorithms.steps import NO_WAY, POP, PUSH, SOLVED
from maze_anim.scene.code import Listing
from maze_anim.words.language import Lines, Phrase

from . import stack
from .board import Marks, search_board
from .narration import Narration

SENTENCES = stack.StackSentences(
    push=Phrase("The first unvisited way is {way}. Next, push {here} and move to {there}."),
    pop=Phrase("Dead end: every neighbour of {here} is a wall or visited. Next, pop {there}."),
    solved=Phrase("{here} is a goal. The stack holds the path that leads to it."),
    no_way=Phrase("Every neighbour of {here} is a wall or visited, and the stack is empty."),
)
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "cell = start; mark it visited",
        "while cell is not a goal:",
        "  if a neighbour is unvisited:",
        "    push cell",
        "    cell = that neighbour",
        "    mark cell visited",
        "  else if the stack has cells:",
        "    cell = pop",
        "  else: stop, with no path",
        "the path is stack + cell",
    ),
    {PUSH: "1y 2y 3-5", POP: "1y 2n 6y 7", NO_WAY: "1y 2n 6n 8", SOLVED: "1n 9"},
)
PYTHON = Listing(
    (backtrack,),
    {PUSH: "6y 7 8y 9-12", POP: "6y 7 8n 13y 14 15", NO_WAY: "6y 7 8n 13n 16 17", SOLVED: "6n 18"},
)

NARRATION = Narration(
    explain=partial(stack.explain, SENTENCES),
    board=partial(search_board, Marks()),
    panel=stack.panel,
    legend=(*stack.ON_THE_STACK, *stack.POPPED, *stack.VISIT_COUNT),
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    untried=stack.unvisited,
    rule=Phrase(
        "If a neighbour is open and unvisited, push the current cell and move to the first such "
        "one. If none is, pop the stack and move to the popped cell. Stop on a goal, or when there "
        "is nothing to pop."
    ),
)
