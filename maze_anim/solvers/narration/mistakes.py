"""What is wrong with a step, told from the board. The quiz and `check` share it."""

from enum import StrEnum
from typing import NamedTuple

from ...maze import Maze
from ...moves import NAMES, Cell, Order, cell_name, move_between
from ...steps import MOVE, POP, PUSH, TAKE, Action
from ...timeline.moment import Moment

EARLY_POP = "{way} is still to try: {instead} is open and unvisited"
EARLY_POP_OR_PUSH = (
    "{way} is still to try: {instead} is open and unvisited "
    "(or, if this was meant as a push, {there} is a visited cell)"
)
NOT_THE_TOP = (
    "{way} leads to {there}, which was visited; a pop goes back to the top of the stack, {top}"
)
NOT_UNMARKED = "{way} leads to {there}, which was visited; a push needs a cell that is not marked"


class Cause(StrEnum):
    WALL = "through a wall"
    ORDER = "wrong order"
    VISITED = "a visited cell"
    EARLY_POP = "popped too early"
    JUMP = "a jump"
    STOPPED = "stopped early"
    PAST_GOAL = "went past the goal"
    PAST_END = "went past the end"
    OFF_PATH = "off the path"
    ACTION = "wrong action"
    VISITS = "wrong visit count"
    DEPTH = "wrong depth"
    STACK = "wrong stack"
    LONG = "not a shortest path"


class Mistake(NamedTuple):
    cause: Cause
    detail: str

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}"


def illegal_move(maze: Maze, origin: Cell, cell: Cell, order: Order) -> Mistake | None:
    move, here, there = move_between(origin, cell), cell_name(origin), cell_name(cell)
    if move == (0, 0):
        return Mistake(Cause.JUMP, f"it stays on {here}, but every step moves to a neighbour")
    if move not in NAMES:
        return Mistake(Cause.JUMP, f"{there} is not next to {here}")
    if move not in order:
        return Mistake(Cause.JUMP, f"{NAMES[move]}, to {there}, is not a move of this walk")
    if cell not in maze:
        return Mistake(Cause.WALL, f"{NAMES[move]} leads to {there}, and that is off the board")
    if not maze.is_open(cell):
        return Mistake(Cause.WALL, f"{NAMES[move]} leads to {there}, and that is a wall")
    return None


def diagnose(now: Moment, cell: Cell, action: Action | None, marks_stay: bool = True) -> Mistake:
    """Why the step after `now` is not this one. Without an action, a move back is a pop."""
    right, there = now.after, cell_name(cell)
    if right.action is TAKE:
        return _wrongly_taken(now, cell)
    way, instead = NAMES[right.move], cell_name(right.cell)
    if right.action is PUSH and (action is POP or (cell == now.top and action is None)):
        detail = EARLY_POP if action else EARLY_POP_OR_PUSH
        return Mistake(Cause.EARLY_POP, detail.format(way=way, instead=instead, there=there))
    if cell != now.top and (mistake := illegal_move(now.maze, now.cell, cell, now.order)):
        return mistake
    move = move_between(now.cell, cell)
    if right.action is MOVE:
        return Mistake(Cause.ORDER, f"the right hand leads {way}, to {instead}, not {NAMES[move]}")
    if now.is_stacked(cell) or (marks_stay and now.last_visit(cell)):
        detail = NOT_THE_TOP if action is not PUSH and right.action is POP else NOT_UNMARKED
        return Mistake(Cause.VISITED, detail.format(way=NAMES[move], there=there, top=instead))
    if right.action is POP or now.order.index(move) < now.order.index(right.move):
        return Mistake(
            Cause.VISITED, f"{NAMES[move]}, to {there}, is ruled out or was tried already"
        )
    return Mistake(
        Cause.ORDER, f"{way} comes before {NAMES[move]}, and {instead} is open and unvisited"
    )


def _wrongly_taken(now: Moment, cell: Cell) -> Mistake:
    there, instead = cell_name(cell), cell_name(now.after.cell)
    if not now.maze.is_open(cell):
        return Mistake(Cause.WALL, f"{there} is a wall, or off the board")
    if now.last_visit(cell):
        return Mistake(Cause.VISITED, f"{there} was taken before; {instead} is next")
    if now.was_added(cell):
        return Mistake(Cause.ORDER, f"{there} is waiting, but {instead} goes first")
    return Mistake(Cause.JUMP, f"{there} is not waiting yet; {instead} is next")
