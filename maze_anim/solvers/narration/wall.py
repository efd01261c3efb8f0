from functools import partial

from ...moves import NAMES, Move
from ...scene.board import FIXTURES, PATH, SIGHTS, Marks, search_board
from ...scene.code import Lines, Pseudocode, Python
from ...scene.decision import Decision, Finding, filled, look_round
from ...scene.narration import Narration
from ...scene.panel import Panel
from ...scene.roles import ARROWS, Look, Role
from ...steps import GAVE_UP, MOVE, NO_WAY, SOLVED, START
from ...timeline.moment import Moment
from ..wall import first_open, turns, wall
from .stack import VISIT_COUNT

SENTENCES = (  # in the order of `turns`
    "No wall under the right hand. Next, follow the hand, {way} to {there}.",
    "A wall under the right hand, and none ahead. Next, go on {way} to {there}.",
    "Walls under the right hand and ahead. Next, turn away, {way} to {there}.",
    "Dead end: walls on three sides. Next, turn back, {way} to {there}.",
)
GOAL = "{here} is a goal. The path is the walk without its retreats and loops."
WALLED_IN = "{here} has a wall on every side."
PSEUDOCODE: Pseudocode = (
    ("face the first open way",),
    ("while cell is not a goal:",),
    ("  look to your right hand,",),
    ("  ahead, to the other, behind",),
    ("  if none is open: stop", NO_WAY),
    ("  turn to the first open one",),
    ("  mark nothing; but if this",),
    ("  repeats move 1: stop", GAVE_UP),
    ("  move", MOVE),
    ("a goal is reached", SOLVED),
)
LINES: Lines = {
    MOVE: "cell = ahead",
    NO_WAY: "return None",
    GAVE_UP: "raise",
    SOLVED: "return path_to",
}


def heading(moment: Moment) -> Move:
    if moment.action is not START:
        return moment.move
    return first_open(moment.graph, moment.graph.start, moment.order) or moment.order[0]


def explain(moment: Moment) -> Decision:
    if moment.on_goal:
        return Decision(filled(GOAL, moment), SOLVED)
    chosen = None if moment.is_last else moment.after.move
    sights = look_round(moment, turns(heading(moment)), lambda cell: Finding.WALL, chosen)
    if not chosen:
        return Decision(filled(WALLED_IN, moment), NO_WAY, sights)
    text = filled(SENTENCES[len(sights) - 1], moment)
    return Decision(text, MOVE, sights, is_dead_end=len(sights) == len(SENTENCES))


def panel(moment: Moment) -> Panel:
    facing = heading(moment)
    notes = "no memory", "", f"heading: {NAMES[facing]}", f"hand points: {NAMES[turns(facing)[0]]}"
    return Panel("Stack (none)", notes=notes)


NARRATION = Narration(
    explain=explain,
    board=partial(search_board, Marks(has_stack=False, heading=lambda m: ARROWS[heading(m)])),
    panel=panel,
    legend=(*FIXTURES, *SIGHTS, (Look(Role.DONE), "passed"), *PATH, *VISIT_COUNT),
    pseudocode=PSEUDOCODE,
    python=Python((wall,), LINES),
    note_width=len("hand points"),
    rule="Face the first open neighbour. At each step, move to the first open cell of these: to "
    "your right, ahead, to your left, behind. Stop on a goal, or before you repeat your first "
    "move.",
    column="Heading after the step",
    answer=lambda moment: NAMES[heading(moment)],
)
