"""What the screen says and shows for the backtracker that looks for a shortest path."""

from dataclasses import replace
from functools import partial

from maze_anim.algorithms.solvers.shortest import shortest
from maze_anim.algorithms.steps import FOUND, NO_WAY, POP, PUSH, SOLVED
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Look
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase

from . import backtrack, stack
from .board import Marks, search_board
from .decision import Decision, Finding, filled, way_back

# These cues mark the lines that look at the neighbours, and the two ways to prune one.
LOOKS = "looks"
NO_NEARER = Finding.NO_NEARER
TOO_LONG = Finding.TOO_LONG

BEST = Phrase("best so far: {moves}")
NONE_YET = Phrase("no path so far")
GOAL = Phrase("{here} is a goal, at depth {depth}: keep this path. Next, pop {there}.")
SENTENCES = stack.StackSentences(
    push=Phrase("The first way worth trying is {way}. Next, push {here} and move to {there}."),
    pop=Phrase("Dead end: no way from {here} is worth trying. Next, pop {there}."),
    solved=Phrase("Nothing is left that could beat the best path, so it is a shortest one."),
    no_way=Phrase("No way from {here} is worth trying, and the stack is empty."),
)
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "cell = start; repeat:",
        "  mark cell with its depth",
        "  on a goal: keep the path",
        "  if a neighbour would get a",
        "  lower mark, and could beat",
        "  the best path:",
        "    push cell; move there",
        "  else if the stack has cells:",
        "    cell = pop",
        "  else: stop, with the best",
    ),
    {
        PUSH: "1 2n 3 4 5y 6",
        POP: "1 2n 3 4 5n 7y 8",
        FOUND: "2y",
        SOLVED: "1 2n 3 4 5n 7n 9",
        NO_WAY: "1 2n 3 4 5n 7n 9",
    },
)
PYTHON = Listing(
    (shortest,),
    {
        LOOKS: "8 9 10n 14 15",
        FOUND: "10y 11-13",
        NO_NEARER: "16y 17",
        TOO_LONG: "16n 18n",
        PUSH: "16n 18y 19-22",
        POP: "23 24n 26 27",
        SOLVED: "23 24y 25",
        NO_WAY: "23 24y 25",
    },
)


def judge(moment: Moment, cell: Cell) -> Finding:
    """Returns why the walker passes over this open neighbour."""
    if moment.is_stacked(cell):
        return Finding.VISITED
    visit = moment.last_visit(cell)
    if visit and visit.length <= moment.length + 1:
        return Finding.NO_NEARER
    return Finding.TOO_LONG


def _pruning_cues(moment: Moment, chosen: Cell | None) -> list[Finding]:
    """Returns a cue for each neighbour that is pruned before the chosen one."""
    cues = []
    for cell in moment.maze.neighbours(moment.cell, moment.order):
        if cell == chosen:
            break
        cues.append(TOO_LONG if judge(moment, cell) is TOO_LONG else NO_NEARER)
    return cues


def explain(moment: Moment) -> Decision:
    decision = stack.explain(SENTENCES, moment, judge)
    chosen = moment.after.cell if PUSH in decision.cues else None
    cues = (LOOKS, *_pruning_cues(moment, chosen), *decision.cues)
    if moment.on_goal and not moment.is_last:
        text = filled(GOAL, moment, depth=moment.length)
        return Decision(text, (*cues, FOUND), (way_back(moment),))
    return decision._replace(cues=cues)


def panel(moment: Moment) -> Panel:
    note = BEST.format(moves=moment.arrival.length) if moment.arrival else str(NONE_YET)
    return stack.panel(moment)._replace(notes=(note,))


NARRATION = replace(
    backtrack.NARRATION,
    explain=explain,
    board=partial(search_board, Marks(counts_moves=True)),
    panel=panel,
    panel_notes=(BEST.filled(moves=100), NONE_YET),
    legend=(
        *stack.ON_THE_STACK,
        *stack.POPPED,
        (Look(Role.TEXT, 2), Phrase("a cell's best depth", "legend")),
    ),
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    untried=stack.not_yet_taken,
    rule=Phrase(
        "Push and move to the first neighbour that is reached sooner than ever before, and "
        "whose depth plus its distance from a goal, ignoring walls, beats the best path so far. "
        "If there is none, pop. On a goal, keep the path and go on."
    ),
)
