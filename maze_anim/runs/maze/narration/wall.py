"""What the screen says and shows for the wall follower."""

from functools import partial

from maze_anim.algorithms.solvers.wall import first_open, turns, wall
from maze_anim.algorithms.steps import GAVE_UP, MOVE, NO_WAY, SOLVED, START
from maze_anim.mazes.directions import DIRECTIONS
from maze_anim.mazes.moves import RIGHT, STRAIGHT, Move
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import ARROWS, Look, Pointer
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase, say

from .board import FIXTURES, PATH, RULED_OUT, Marks, search_board
from .decision import Decision, Finding, filled, look_round
from .narration import Narration
from .stack import VISIT_COUNT

SENTENCES = (  # in the order of `turns`
    Phrase("No wall under the right hand. Next, follow the hand, {way} to {there}."),
    Phrase("A wall under the right hand, and none ahead. Next, go on {way} to {there}."),
    Phrase("Walls under the right hand and ahead. Next, turn away, {way} to {there}."),
    Phrase("Dead end: walls on three sides. Next, turn back, {way} to {there}."),
)

# These cues mark the lines that only some moves run.
FIRST_MOVE = "first move"
FIRST_VISIT = "first visit"

NO_MEMORY = Phrase("no memory")
HEADING = Phrase("heading: {way}")
HAND = Phrase("hand points: {way}")
GOAL = Phrase("{here} is a goal. The path is the walk without its retreats and loops.")
WALLED_IN = Phrase("{here} has a wall on every side.")
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "face the first open way",
        "while cell is not a goal:",
        "  look to your right hand,",
        "  ahead, to the other, behind",
        "  if none is open: stop",
        "  turn to the first open one",
        "  mark nothing; but if this",
        "  repeats move 1: stop",
        "  move",
        "a goal is reached",
    ),
    {MOVE: "1y 2 3 4n 5 6 7n 8", NO_WAY: "1y 2 3 4y", GAVE_UP: "1y 2 3 4n 5 6 7y", SOLVED: "1n 9"},
)
PYTHON = Listing(
    (wall,),
    {
        MOVE: "6y 7 8 9n 11n 13n 15 16n 18 19",
        FIRST_MOVE: "13y 14",
        FIRST_VISIT: "16y 17",
        NO_WAY: "6y 7 8 9y 10",
        GAVE_UP: "6y 7 8 9n 11y 12",
        SOLVED: "6n 20",
    },
)


def heading(moment: Moment) -> Move:
    """Returns the way that the walker faces."""
    if moment.action is not START:
        return moment.move
    first_way = first_open(moment.graph, moment.graph.start, moment.order)
    if first_way is None:  # it is walled in, so any way will do
        return moment.order[0]
    return first_way


def arrow(moment: Moment) -> str:
    return ARROWS[heading(moment)]


def explain(moment: Moment) -> Decision:
    if moment.on_goal:
        return Decision(filled(GOAL, moment), (SOLVED,))
    chosen = None if moment.is_last else moment.after.move
    sights = look_round(moment, turns(heading(moment)), lambda cell: Finding.WALL, chosen)
    if not chosen:
        return Decision(filled(WALLED_IN, moment), (NO_WAY,), sights)
    walls_seen = len(sights) - 1
    text = filled(SENTENCES[walls_seen], moment)
    cues: list[str] = [MOVE]
    if moment.action is START:
        cues.append(FIRST_MOVE)
    if moment.after.visits == 1:
        cues.append(FIRST_VISIT)
    turns_back = len(sights) == len(SENTENCES)
    return Decision(text, tuple(cues), sights, is_dead_end=turns_back)


def panel(moment: Moment) -> Panel:
    facing = heading(moment)
    right_hand, _, _, _ = turns(facing)
    notes = (
        str(NO_MEMORY),
        "",
        HEADING.format(way=DIRECTIONS[facing]),
        HAND.format(way=DIRECTIONS[right_hand]),
    )
    return Panel(say("Stack (none)"), notes=notes)


NARRATION = Narration(
    explain=explain,
    board=partial(search_board, Marks(has_stack=False, heading=arrow)),
    panel=panel,
    panel_notes=[
        note.filled(way=DIRECTIONS[move]) for note in (HEADING, HAND) for move in STRAIGHT
    ],
    legend=(
        *FIXTURES,
        *RULED_OUT,
        (Look(Role.OPEN, pointer=Pointer.PUSH, way=RIGHT), Phrase("the next move", "legend")),
        (Look(Role.DONE), Phrase("passed", "legend")),
        *PATH,
        *VISIT_COUNT,
    ),
    pseudocode=PSEUDOCODE,
    python=PYTHON,
    rule=Phrase(
        "Face the first open neighbour. At each step, move to the first open cell of these: to "
        "your right, ahead, to your left, behind. Stop on a goal, or before you repeat your first "
        "move."
    ),
    column=Phrase("Heading after the step"),
    answer=lambda moment: str(DIRECTIONS[heading(moment)]),
)
