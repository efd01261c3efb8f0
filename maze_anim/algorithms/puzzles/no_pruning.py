"""Any puzzle's rules, changed so that every choice is pushed and the test comes at the end.

The search is the same, and so are the solutions. Only the number of steps is different.
"""

from collections.abc import Iterable
from functools import partial

from .search import Choice, Puzzle, Stack, allowed, rules_out


def without_pruning(puzzle: Puzzle) -> Puzzle:
    return Puzzle(
        choices=partial(choices, puzzle),
        clash=clash,
        is_solved=partial(is_solved, puzzle),
    )


def choices(puzzle: Puzzle, stack: Stack) -> Iterable[Choice]:
    # A knight always has another jump, so something must stop it when the stack is full.
    if puzzle.is_solved(stack) and not can_grow(puzzle, stack):
        return []
    return puzzle.choices(stack)


def clash(stack: Stack, choice: Choice) -> None:
    return None


def is_solved(puzzle: Puzzle, stack: Stack) -> bool:
    if not puzzle.is_solved(stack):
        return False
    return first_clash(puzzle, stack) is None


def first_clash(puzzle: Puzzle, stack: Stack) -> int | None:
    """Returns the index of the first choice that pruning would have ruled out, if there is one."""
    for index, choice in enumerate(stack):
        if rules_out(puzzle.clash(stack[:index], choice)):
            return index
    return None


def can_grow(puzzle: Puzzle, stack: Stack) -> bool:
    """Returns whether a longer solution could begin with this stack."""
    if first_clash(puzzle, stack) is not None:
        return False
    return bool(list(allowed(puzzle, stack)))
