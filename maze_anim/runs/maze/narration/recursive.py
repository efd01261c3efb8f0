"""What the screen says and shows for the recursive solver, whose stack holds calls."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import chain

from maze_anim.algorithms.solvers.recursive import recursive
from maze_anim.algorithms.steps import NO_WAY, OVERFLOW, POP, PUSH, SOLVED
from maze_anim.mazes.directions import DIRECTIONS
from maze_anim.mazes.moves import Cell, Order, cell_name
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import JUST_POPPED, JUST_PUSHED, Panel, Row
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase, Text

from . import backtrack, stack
from .decision import Decision

# These cues mark the lines around a call.
ENTERED = "entered"  # a call has just begun
RETURNED = "returned"  # a call has just returned false
LOOKS = "looks"  # the loop still has a neighbour to test
PASSED_ON = "passed on"  # each caller returns true in its turn

SENTENCES = stack.StackSentences(
    push=Phrase("The first unvisited way is {way}. Next, call explore{there}."),
    pop=Phrase("Dead end: no unvisited way. Next, explore{here} returns false to {there}."),
    solved=Phrase("explore{here} is on a goal, so it returns true. So does each call below it."),
    no_way=Phrase("The first call, explore{here}, has no unvisited way, and returns false."),
)
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "explore(cell):",
        "  mark cell visited",
        "  if it is a goal: return true",
        "  for each neighbour:",
        "    if it is unvisited:",
        "      found = explore(neighbour)",
        "      if found: return true",
        "  return false",
    ),
    {
        ENTERED: "2n",
        RETURNED: "6n",
        PUSH: "3 4y 5 1",
        POP: "3 4n 7",
        NO_WAY: "3 4n 7",
        OVERFLOW: "3 4y 5",
        SOLVED: "2y",
        PASSED_ON: "6y",
    },
)
PYTHON = Listing(
    (recursive,),
    {
        ENTERED: "9n",
        LOOKS: "12n",
        PUSH: "11 12y 13 6-8",
        POP: "11 16 17 13n 15",
        NO_WAY: "11 16 17 19 20",
        OVERFLOW: "11 12y 13",
        SOLVED: "9y 10 19 20",
        PASSED_ON: "13y 14",
    },
)
TITLE = Phrase("Call stack ({size})")
TRYING = Phrase("trying {way}")
RETURNS_TRUE = Phrase("returns true")
RETURNS_FALSE = Phrase("returns false")
RUNNING = Phrase("running")


def _has_a_neighbour_to_test(moment: Moment) -> bool:
    """Returns False on a goal, or if the call on the last neighbour has just returned."""
    neighbours = moment.maze.neighbours(moment.cell, moment.order)
    if moment.on_goal or not neighbours:
        return False
    if moment.action is POP:
        return moment.before.cell != neighbours[-1]
    return True


def explain(moment: Moment) -> Decision:
    decision = stack.explain(SENTENCES, moment)
    first_cue = RETURNED if moment.action is POP else ENTERED
    cues: list[Hashable] = [first_cue]
    if _has_a_neighbour_to_test(moment):
        cues.append(LOOKS)
    cues.extend(decision.cues)
    if moment.on_goal and moment.length > 0:
        cues.append(PASSED_ON)
    return decision._replace(cues=tuple(cues))


def panel(moment: Moment) -> Panel:
    outcome = moment.result.outcome if moment.result else None

    def row(frame: Moment) -> Row:
        name = cell_name(frame.cell)
        if outcome is SOLVED:
            return Row(name, RETURNS_TRUE, Role.PATH)
        if frame != moment:
            return Row(name, TRYING.format(way=DIRECTIONS[frame.after.move]))
        if outcome is NO_WAY:
            return Row(name, RETURNS_FALSE, Role.WALKER)
        if moment.action is POP:
            return Row(name, RUNNING, Role.WALKER)
        return Row(name, JUST_PUSHED, Role.WALKER)

    def rows() -> Iterator[Row]:
        return map(row, chain([moment], moment.trail()))

    bottom = row(moment.last_visit(moment.maze.start) or moment)
    gone = None
    if moment.action is POP:
        gone = Row(cell_name(moment.before.cell), JUST_POPPED, Role.DONE)
    return Panel(TITLE.format(size=moment.depth), moment.depth, rows, bottom, gone, is_stack=True)


def notes(order: Order) -> list[Text]:
    """Returns every note that can stand beside a call."""
    trying = (TRYING.filled(way=DIRECTIONS[move]) for move in order)
    return [*trying, RETURNS_TRUE, RETURNS_FALSE, RUNNING, JUST_PUSHED]


def frame_of(moment: Moment) -> Cell:
    """Returns the cell of the call that this step pushes or pops."""
    return moment.before.cell if moment.action is POP else moment.cell


NARRATION = replace(
    backtrack.NARRATION,
    explain=explain,
    panel=panel,
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    row_notes=notes,
    rule=Phrase(
        "explore(cell) calls itself on each open, unvisited neighbour in turn, which pushes that "
        "neighbour's frame. With none left it returns, which pops its own frame. Stop on a goal."
    ),
    entry=frame_of,
    column=Phrase("Call stack after the step, top first"),
)
