"""What is wrong with a step, told from the board. The quiz and `check` share it."""

from enum import StrEnum
from typing import NamedTuple

from ..errors import MazeError
from ..moves import NAMES, Cell, cell_name, move_between
from ..solvers.table import SOLVERS
from ..steps import POP, PUSH, Action
from ..timeline.moment import Moment
from ..wording import listed


class Kind(StrEnum):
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


class Mistake(NamedTuple):
    kind: Kind
    detail: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}"


def require_backtracking(solver: str, command: str) -> None:
    gradable = [name for name, row in SOLVERS.items() if row.can_quiz]
    if solver not in gradable:
        raise MazeError(f"{command} is for --solver {listed(gradable, 'or')}, not {solver}")


def diagnose(now: Moment, cell: Cell, action: Action | None = None) -> Mistake:
    """Why the step after `now` is not this one. Without an action, a move back is a pop."""
    right, move = now.after, move_between(now.cell, cell)
    top = now.top
    here, there = cell_name(now.cell), cell_name(cell)

    if right.action is PUSH and (action is POP or (cell == top and action is None)):
        still = (
            f"{NAMES[right.move]} is still to try: {cell_name(right.cell)} is open and unvisited"
        )
        or_else = f" (or, if this was meant as a push, {there} is a visited cell)"
        return Mistake(Kind.EARLY_POP, still if action else still + or_else)
    if move == (0, 0):
        return Mistake(Kind.JUMP, f"it stays on {here}, but every step moves to a neighbour")
    if move not in now.order and cell != top:
        if move in NAMES:
            return Mistake(Kind.JUMP, f"{NAMES[move]}, to {there}, is not a move of this walk")
        return Mistake(Kind.JUMP, f"{there} is not next to {here}")
    if not now.maze.is_open(cell):
        what = "a wall" if cell in now.maze else "off the board, which counts as wall"
        return Mistake(Kind.WALL, f"{NAMES[move]} leads to {there}, and that is {what}")
    if now.last_visit(cell):
        rule = "a push needs a cell with visit count 0"
        if action is not PUSH and right.action is POP:
            rule = f"a pop goes back to the top of the stack, {cell_name(right.cell)}"
        return Mistake(Kind.VISITED, f"{NAMES[move]} leads to {there}, which was visited; {rule}")
    return Mistake(
        Kind.ORDER,
        f"{NAMES[right.move]} comes before {NAMES[move]}, "
        f"and {cell_name(right.cell)} is open and unvisited",
    )
