"""Every subset of some items, or those with a given sum. The stack says which are taken."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from .search import Stack

TAKE, LEAVE = True, False


class Sum(NamedTuple):
    """Without a sum to reach, every number and the goal are 0."""

    numbers: Sequence[int]
    goal: int


def choices(task: Sum, stack: Stack) -> list[bool]:
    return [TAKE, LEAVE] if len(stack) < len(task.numbers) else []


def clash(task: Sum, stack: Stack, take: bool) -> bool:
    return total(task, [*stack, take]) > task.goal


def is_solved(task: Sum, stack: Stack) -> bool:
    return len(stack) == len(task.numbers) and total(task, stack) == task.goal


def total(task: Sum, stack: Stack) -> int:
    return sum(compress(task.numbers, stack))
