"""Backtracking for any puzzle. Read it beside `solvers/backtrack.py`: they are one algorithm.

A maze marks the cells that it has tried. Here, each level of the stack keeps its untried choices.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from maze_anim.algorithms.steps import FOUND, POP, PUSH, Action, Detail

Choice = Any  # a column, a square, an item: the search never looks inside one
Stack = Sequence[Choice]
Steps = Iterator[tuple[Action | Detail, Stack]]

NONE_LEFT = object()  # it cannot be None, since any value may be a choice


class Puzzle(NamedTuple):
    choices: Callable[[Stack], Iterable[Choice]]
    clash: Callable[[Stack, Choice], Any]  # None or False, or else what rules the choice out
    is_solved: Callable[[Stack], bool]


def search(puzzle: Puzzle) -> Steps:
    stack: list[Choice] = []
    untried = [allowed(puzzle, stack)]
    is_new = True
    while True:
        if is_new and puzzle.is_solved(stack):
            yield FOUND, stack
        choice = next(untried[-1], NONE_LEFT)
        if choice is not NONE_LEFT:
            stack.append(choice)
            untried.append(allowed(puzzle, stack))
            is_new = True
            yield PUSH, stack
        elif stack:  # a dead end
            stack.pop()
            untried.pop()
            is_new = False
            yield POP, stack
        else:
            return


def allowed(puzzle: Puzzle, stack: Stack) -> Iterator[Choice]:
    choices, clash, _ = puzzle
    for choice in choices(stack):
        reason = clash(stack, choice)
        if reason is None or reason is False:  # `rules_out`, without the cost of a call
            yield choice


def rules_out(reason: object) -> bool:
    """Returns whether this answer of `clash` rules a choice out. Even 0 does: it may be a row."""
    return reason is not None and reason is not False
