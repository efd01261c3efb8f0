"""One step of a puzzle: its stack, and the choices that the next step goes through."""

from typing import NamedTuple

from maze_anim.algorithms.puzzles.search import NONE_LEFT, Choice, Puzzle, Stack, rules_out

from .narration.narration import CHOSEN, RULED_OUT, TRIED, Considered
from .tape import PuzzleTape


class Position(NamedTuple):
    step: int
    stack: Stack
    considered: list[Considered]  # in order, up to the chosen one
    is_solution: bool
    is_last: bool

    @property
    def chosen(self) -> Considered | None:
        """Returns the choice that the next step pushes, if it is a push."""
        if self.considered and self.considered[-1].standing is CHOSEN:
            return self.considered[-1]
        return None

    @property
    def pop_is_next(self) -> bool:
        return not self.chosen and not self.is_last


def position_at(tape: PuzzleTape, puzzle: Puzzle, step: int) -> Position:
    """Returns the position after this step.

    The tape says what is chosen next, so the position cannot disagree with the search.
    """
    stack = tape.stack_at(step)
    is_solution = tape.is_solution(step)
    is_last = tape.is_last(step)
    was_cut_short = is_last and bool(stack)

    considered = []
    if not is_last and tape.is_push(step + 1):
        considered = _considered(puzzle, stack, tape.top_at(step + 1))
    elif not is_solution and not was_cut_short:
        considered = _considered(puzzle, stack, NONE_LEFT)
    return Position(step, stack, considered, is_solution, is_last)


def _considered(puzzle: Puzzle, stack: Stack, pushed_next: Choice) -> list[Considered]:
    """Returns the choices up to the one that is pushed next, or all of them if none is."""
    considered = []
    for choice in puzzle.choices(stack):
        if choice == pushed_next:
            considered.append(Considered(choice, CHOSEN))
            break
        clash = puzzle.clash(stack, choice)
        if rules_out(clash):
            considered.append(Considered(choice, RULED_OUT, clash))
        else:
            considered.append(Considered(choice, TRIED))
    return considered
