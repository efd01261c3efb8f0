from collections.abc import Iterator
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

ENTERED, RETURNED, PASSED_ON = "entered", "returned", "passed on"
SENTENCES = stack.StackSentences(
    push=Phrase("The first unvisited way is {way}. Next, call explore{there}."),
    pop=Phrase("Dead end: no unvisited way. Next, explore{here} returns false to {there}."),
    solved=Phrase("explore{here} is on a goal, so it returns true. So does each call below it."),
    no_way=Phrase("The first call, explore{here}, has no unvisited way, and returns false."),
)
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
        **dict.fromkeys((POP, NO_WAY), "3 4n 7"),
        OVERFLOW: "3 4y 5",
        SOLVED: "2y",
        PASSED_ON: "6y",
    },
)
PYTHON = Listing(
    (recursive,),
    {
        ENTERED: "9n",
        PUSH: "11 12y 13 6-8",
        POP: "11 12n 16 17 13n 15",
        NO_WAY: "11 12n 16 17 19 20",
        OVERFLOW: "11 12y 13",
        SOLVED: "9y 10 19 20",
        PASSED_ON: "13y 14",
    },
)
TITLE = Phrase("Call stack ({size})")
TRYING, RETURNS_TRUE, RETURNS_FALSE = (
    Phrase("trying {way}"),
    Phrase("returns true"),
    Phrase("returns false"),
)
RUNNING = Phrase("running")


def explain(moment: Moment) -> Decision:
    decision = stack.explain(SENTENCES, moment)
    before = RETURNED if moment.action is POP else ENTERED
    after = [PASSED_ON] * (moment.on_goal and moment.length > 0)
    return decision._replace(cues=(before, *decision.cues, *after))


def panel(moment: Moment) -> Panel:
    outcome = moment.result and moment.result.outcome

    def row(frame: Moment) -> Row:
        if outcome is SOLVED:
            return Row(cell_name(frame.cell), RETURNS_TRUE, Role.PATH)
        if frame != moment:
            return Row(cell_name(frame.cell), TRYING.format(way=DIRECTIONS[frame.after.move]))
        note = RUNNING if moment.action is POP else JUST_PUSHED
        return Row(cell_name(frame.cell), RETURNS_FALSE if outcome is NO_WAY else note, Role.WALKER)

    def rows() -> Iterator[Row]:
        return map(row, chain([moment], moment.trail()))

    bottom = row(moment.last_visit(moment.maze.start) or moment)
    gone = None
    if moment.action is POP:
        gone = Row(cell_name(moment.before.cell), JUST_POPPED, Role.DONE)
    return Panel(TITLE.format(size=moment.depth), moment.depth, rows, bottom, gone, is_stack=True)


def notes(order: Order) -> list[Text]:
    trying = (TRYING.filled(way=DIRECTIONS[move]) for move in order)
    return [*trying, RETURNS_TRUE, RETURNS_FALSE, RUNNING, JUST_PUSHED]


def frame_of(moment: Moment) -> Cell:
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
