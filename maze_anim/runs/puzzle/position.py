"""One step of a puzzle: its stack, and the choices that the next step goes through."""

from typing import NamedTuple

from maze_anim.algorithms.puzzles.search import Puzzle, Stack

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
        return next((seen for seen in self.considered[-1:] if seen.standing is CHOSEN), None)

    @property
    def pops(self) -> bool:
        return not (self.chosen or self.is_last)


def position_at(tape: PuzzleTape, puzzle: Puzzle, step: int) -> Position:
    """The tape says what is chosen, so this cannot disagree with the search."""
    node, is_last, is_solution = tape.node_at[step], tape.is_last(step), tape.is_solution(step)
    stack, considered = tape.stack(node), []
    pushes = not is_last and tape.is_push(step + 1)
    for choice in () if is_solution or (is_last and stack) else puzzle.choices(stack):
        if pushes and choice == tape.choice[tape.node_at[step + 1]]:
            considered.append(Considered(choice, CHOSEN))
            break
        clash = puzzle.clash(stack, choice) or None
        considered.append(Considered(choice, RULED_OUT if clash else TRIED, clash))
    return Position(step, stack, considered, is_solution, is_last)
