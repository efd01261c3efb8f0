"""What a solver yields, and how it can end."""

from collections.abc import Generator
from enum import StrEnum
from typing import TypeAlias


class Action(StrEnum):
    """A step. It comes with the cell that the walker then stands on."""

    START = "start"
    PUSH = "push"
    POP = "pop"
    TAKE = "take"  # from a stack or queue of waiting cells
    MOVE = "move"  # with nothing remembered


class Detail(StrEnum):
    """Part of the step before it."""

    PUT = "put"  # a cell starts to wait
    FOUND = "found"  # a path, by a search that goes on


class Outcome(StrEnum):
    SOLVED = "solved"
    NO_WAY = "no-way"
    GAVE_UP = "gave-up"
    OVERFLOW = "overflow"


START, PUSH, POP, TAKE, MOVE = Action
PUT, FOUND = Detail
SOLVED, NO_WAY, GAVE_UP, OVERFLOW = Outcome

MOST_STEPS = 5_000_000  # of a search that can take exponential time

Step: TypeAlias = tuple[Action | Detail, int]
Walk: TypeAlias = Generator[Step, None, list[int] | None]  # it returns the path, if there is one


class Stopped(Exception):
    """A walk that ends before it knows whether there is a path."""

    def __init__(self, reason: object, outcome: Outcome = GAVE_UP) -> None:
        super().__init__(reason)
        self.outcome = outcome
