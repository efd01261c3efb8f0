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
    """Returns why no walker can move from `origin` to `cell`, or None if one can."""
    move = move_between(origin, cell)
    if move in order:
        if maze.is_open(cell):
            return None
        mistake = Mistake(Cause.WALL, A_WALL if cell in maze else OFF_THE_BOARD)
    elif move in NAMES:
        mistake = Mistake(Cause.JUMP, NO_MOVE)
    elif cell == origin:
        mistake = Mistake(Cause.JUMP, STAYS)
    else:
        mistake = Mistake(Cause.JUMP, FAR)
    detail = mistake.detail.filled(
        here=cell_name(origin), there=cell_name(cell), way=DIRECTIONS.get(move)
    )
    return Mistake(mistake.cause, detail)


def diagnose(now: Moment, cell: Cell, action: Action | None, marks_stay: bool = True) -> Mistake:
    """Returns why a step to `cell` is not the step that comes after `now`.

    `action` is what the student called the step. Without one, a move back counts as a pop.
    """
    right_step = now.after
    is_move_back = cell == now.top
    is_pop = action is POP or (action is None and is_move_back)

    if right_step.action is TAKE:
        mistake = _wrongly_taken(now, cell)
    elif right_step.action is PUSH and is_pop:
        mistake = Mistake(Cause.EARLY_POP, EARLY_POP if action else EARLY_POP_OR_PUSH)
    else:
        illegal = illegal_move(now.maze, now.cell, cell, now.order)
        if illegal and not is_move_back:
            return illegal
        mistake = _wrong_neighbour(now, cell, action, marks_stay)

    detail = mistake.detail.filled(
        way=DIRECTIONS.get(move_between(now.cell, cell)),
        right_way=DIRECTIONS.get(right_step.move),
        there=cell_name(cell),
        instead=cell_name(right_step.cell),
    )
    return Mistake(mistake.cause, detail)


def _wrong_neighbour(now: Moment, cell: Cell, action: Action | None, marks_stay: bool) -> Mistake:
    """Returns why this open neighbour is the wrong one. The detail's gaps are not yet filled."""
    right_step = now.after
    if right_step.action is MOVE:
        return Mistake(Cause.ORDER, BY_THE_HAND)

    is_marked = now.is_stacked(cell) or (marks_stay and now.last_visit(cell) is not None)
    if is_marked:
        if right_step.action is POP and action is not PUSH:
            return Mistake(Cause.VISITED, NOT_THE_TOP)
        return Mistake(Cause.VISITED, NOT_UNMARKED)

    if right_step.action is POP:
        return Mistake(Cause.VISITED, RULED_OUT)
    move = move_between(now.cell, cell)
    if now.order.index(move) < now.order.index(right_step.move):
        return Mistake(Cause.VISITED, RULED_OUT)
    return Mistake(Cause.ORDER, TOO_SOON)


def _wrongly_taken(now: Moment, cell: Cell) -> Mistake:
    """Returns why this cell is not taken next. The detail's gaps are not yet filled."""
    if not now.maze.is_open(cell):
        return Mistake(Cause.WALL, NOT_OPEN)
    if now.last_visit(cell):
        return Mistake(Cause.VISITED, TAKEN)
    if now.was_added(cell):
        return Mistake(Cause.ORDER, WAITS)
    return Mistake(Cause.JUMP, NOT_WAITING)
