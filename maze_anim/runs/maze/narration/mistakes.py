"""What is wrong with a step, told from the board. The quiz and `check` share it."""

from typing import NamedTuple

from maze_anim.algorithms.steps import MOVE, POP, PUSH, TAKE, Action
from maze_anim.mazes.directions import DIRECTIONS
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import NAMES, Cell, Order, cell_name, move_between
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.words.language import Phrase, Worded, say

EARLY_POP = Phrase("{right_way} is still to try: {instead} is open and unvisited")
EARLY_POP_OR_PUSH = Phrase(
    "{right_way} is still to try: {instead} is open and unvisited "
    "(or, if this was meant as a push, {there} is a visited cell)"
)
NOT_THE_TOP = Phrase(
    "{way} leads to {there}, which was visited; a pop goes back to the top of the stack, {instead}"
)
NOT_UNMARKED = Phrase(
    "{way} leads to {there}, which was visited; a push needs a cell that is not marked"
)
STAYS = Phrase("it stays on {here}, but every step moves to a neighbour")
FAR = Phrase("{there} is not next to {here}")
NO_MOVE = Phrase("{way}, to {there}, is not a move of this walk")
OFF_THE_BOARD = Phrase("{way} leads to {there}, and that is off the board")
A_WALL = Phrase("{way} leads to {there}, and that is a wall")
BY_THE_HAND = Phrase("the right hand leads {right_way}, to {instead}, not {way}")
RULED_OUT = Phrase("{way}, to {there}, is ruled out or was tried already")
TOO_SOON = Phrase("{right_way} comes before {way}, and {instead} is open and unvisited")
NOT_OPEN = Phrase("{there} is a wall, or off the board")
TAKEN = Phrase("{there} was taken before; {instead} is next")
WAITS = Phrase("{there} is waiting, but {instead} goes first")
NOT_WAITING = Phrase("{there} is not waiting yet; {instead} is next")


class Cause(Worded):
    WALL = Phrase("through a wall")
    ORDER = Phrase("wrong order")
    VISITED = Phrase("a visited cell")
    EARLY_POP = Phrase("popped too early")
    JUMP = Phrase("a jump")
    STOPPED = Phrase("stopped early")
    PAST_GOAL = Phrase("went past the goal")
    PAST_END = Phrase("went past the end")
    OFF_PATH = Phrase("off the path")
    ACTION = Phrase("wrong action")
    VISITS = Phrase("wrong visit count")
    DEPTH = Phrase("wrong depth")
    STACK = Phrase("wrong stack")
    LONG = Phrase("not a shortest path")


class Mistake(NamedTuple):
    cause: Cause
    detail: Phrase

    def __str__(self) -> str:
        return say("{cause}: {detail}", cause=self.cause, detail=self.detail)


def illegal_move(maze: Maze, origin: Cell, cell: Cell, order: Order) -> Mistake | None:
    move = move_between(origin, cell)
    if move not in order:
        cause, detail = Cause.JUMP, NO_MOVE if move in NAMES else STAYS if cell == origin else FAR
    elif not maze.is_open(cell):
        cause, detail = Cause.WALL, A_WALL if cell in maze else OFF_THE_BOARD
    else:
        return None
    gaps = {"here": cell_name(origin), "there": cell_name(cell), "way": DIRECTIONS.get(move)}
    return Mistake(cause, detail.filled(**gaps))


def diagnose(now: Moment, cell: Cell, action: Action | None, marks_stay: bool = True) -> Mistake:
    """Why the step after `now` is not this one. Without an action, a move back is a pop."""
    right, move = now.after, move_between(now.cell, cell)
    if right.action is TAKE:
        cause, detail = _wrongly_taken(now, cell)
    elif right.action is PUSH and (action is POP or (cell == now.top and action is None)):
        cause, detail = Cause.EARLY_POP, EARLY_POP if action else EARLY_POP_OR_PUSH
    elif cell != now.top and (mistake := illegal_move(now.maze, now.cell, cell, now.order)):
        return mistake
    elif right.action is MOVE:
        cause, detail = Cause.ORDER, BY_THE_HAND
    elif now.is_stacked(cell) or (marks_stay and now.last_visit(cell)):
        is_pop = action is not PUSH and right.action is POP
        cause, detail = Cause.VISITED, NOT_THE_TOP if is_pop else NOT_UNMARKED
    elif right.action is POP or now.order.index(move) < now.order.index(right.move):
        cause, detail = Cause.VISITED, RULED_OUT
    else:
        cause, detail = Cause.ORDER, TOO_SOON
    cells = {"there": cell_name(cell), "instead": cell_name(right.cell)}
    return Mistake(
        cause,
        detail.filled(way=DIRECTIONS.get(move), right_way=DIRECTIONS.get(right.move), **cells),
    )


def _wrongly_taken(now: Moment, cell: Cell) -> tuple[Cause, Phrase]:
    if not now.maze.is_open(cell):
        return Cause.WALL, NOT_OPEN
    if now.last_visit(cell):
        return Cause.VISITED, TAKEN
    return (Cause.ORDER, WAITS) if now.was_added(cell) else (Cause.JUMP, NOT_WAITING)
