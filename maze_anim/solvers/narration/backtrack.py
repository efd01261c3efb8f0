from functools import partial

from ...scene.board import Marks, search_board
from ...scene.code import Lines, Pseudocode, Python
from ...scene.narration import Narration
from ...steps import NO_WAY, POP, PUSH, SOLVED
from ..backtrack import backtrack
from . import stack

SENTENCES = stack.Sentences(
    push="The first unvisited way is {way}. Next, push {here} and move to {there}.",
    pop="Dead end: every neighbour of {here} is a wall or visited. Next, pop {there}.",
    solved="{here} is a goal. The stack holds the path that leads to it.",
    no_way="Every neighbour of {here} is a wall or visited, and the stack is empty.",
)
PSEUDOCODE: Pseudocode = (
    ("cell = start; mark it visited",),
    ("while cell is not a goal:",),
    ("  if a neighbour is unvisited:",),
    ("    push cell", PUSH),
    ("    cell = that neighbour",),
    ("    mark cell visited",),
    ("  else if the stack has cells:",),
    ("    cell = pop", POP),
    ("  else: stop, with no path", NO_WAY),
    ("the path is stack + cell", SOLVED),
)
LINES: Lines = {PUSH: "stack.append", POP: "stack.pop", NO_WAY: "return None", SOLVED: "return ["}

NARRATION = Narration(
    explain=partial(stack.explain, SENTENCES),
    board=partial(search_board, Marks()),
    panel=stack.panel,
    legend=(*stack.ON_THE_STACK, *stack.POPPED, *stack.VISIT_COUNT),
    pseudocode=PSEUDOCODE,
    python=Python((backtrack,), LINES),
    rule="If a neighbour is open and unvisited, push the current cell and move to the first such "
    "one. If none is, pop the stack and move to the popped cell. Stop on a goal, or when there is "
    "nothing to pop.",
)
