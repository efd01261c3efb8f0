"""What a solver yields, and how it can end.

A solver is a Python generator. `yield PUSH, cell` tells the screen "I have pushed, and now stand on
this cell". It changes nothing in the search, so you can skip those lines on a first reading.
"""

from collections.abc import Generator
from enum import StrEnum
from typing import TypeAlias


class Action(StrEnum):
    """An action is one step. It comes with the cell that the walker then stands on."""

    START = "start"
    PUSH = "push"
    POP = "pop"
    TAKE = "take"  # from a stack or queue of waiting cells
    MOVE = "move"  # with nothing remembered


class Detail(StrEnum):
    """A detail is not a step of its own. It is a part of the step before it."""

    PUT = "put"  # a cell starts to wait
    FOUND = "found"  # a path, by a search that goes on


class Outcome(StrEnum):
    SOLVED = "solved"
    NO_WAY = "no-way"
    GAVE_UP = "gave-up"
    OVERFLOW = "overflow"


# These short names keep the solvers narrow enough to stand beside the maze.
START = Action.START
PUSH = Action.PUSH
POP = Action.POP
TAKE = Action.TAKE
MOVE = Action.MOVE

PUT = Detail.PUT
FOUND = Detail.FOUND

SOLVED = Outcome.SOLVED
NO_WAY = Outcome.NO_WAY
GAVE_UP = Outcome.GAVE_UP
OVERFLOW = Outcome.OVERFLOW

MOST_STEPS = 5_000_000  # A search that can take exponential time is stopped here.

Step: TypeAlias = tuple[Action | Detail, int]
Walk: TypeAlias = Generator[Step, None, list[int] | None]  # it returns the path, if there is one


class Stopped(Exception):
    """The walk has ended before it could know whether there is a path."""

    def __init__(self, reason: object, outcome: Outcome = GAVE_UP) -> None:
        super().__init__(reason)
        self.outcome = outcome
