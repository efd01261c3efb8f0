"""Every subset of some items, or those with a given sum. The stack says which are taken."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from .search import Stack

TAKE = True
LEAVE = False


class Sum(NamedTuple):
    """The taken numbers must add up to the goal. To list every subset, make them all 0."""

    numbers: Sequence[int]
    goal: int


def choices(task: Sum, stack: Stack) -> list[bool]:
    if len(stack) < len(task.numbers):
        return [TAKE, LEAVE]
    return []


def clash(task: Sum, stack: Stack, take: bool) -> bool:
    return total(task, [*stack, take]) > task.goal


def is_solved(task: Sum, stack: Stack) -> bool:
    return len(stack) == len(task.numbers) and total(task, stack) == task.goal


def total(task: Sum, stack: Stack) -> int:
    """Returns the sum of the numbers that are taken."""
    return sum(compress(task.numbers, stack))
