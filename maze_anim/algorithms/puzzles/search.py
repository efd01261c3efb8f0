"""Backtracking for any puzzle. Read it beside `solvers/backtrack.py`: they are one algorithm.

A maze marks the cells that it has tried. Here, each level of the stack keeps its untried choices.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from maze_anim.algorithms.steps import FOUND, POP, PUSH, Action, Detail

Choice = Any  # a column, a square, an item: the search never looks inside one
Stack = Sequence[Choice]
Steps = Iterator[tuple[Action | Detail, Stack]]


class Puzzle(NamedTuple):
    choices: Callable[[Stack], Iterable[Choice]]
    clash: Callable[[Stack, Choice], Any]  # what rules a choice out, if anything does
    is_solved: Callable[[Stack], bool]


def search(puzzle: Puzzle) -> Steps:
    stack: list[Choice] = []
    untried = [allowed(puzzle, stack)]
    while True:
        if puzzle.is_solved(stack):
            yield FOUND, stack
        choice = next(untried[-1], None)
        if choice is not None:
            stack.append(choice)
            untried.append(allowed(puzzle, stack))
            yield PUSH, stack
        elif stack:  # a dead end
            stack.pop()
            untried.pop()
            yield POP, stack
        else:
            return


def allowed(puzzle: Puzzle, stack: Stack) -> Iterator[Choice]:
    choices, clash, _ = puzzle
    for choice in choices(stack):
        if not clash(stack, choice):
            yield choice
