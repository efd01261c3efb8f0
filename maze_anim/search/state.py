"""What a solver yields at each step, and what it returns at the end."""

from collections.abc import Generator, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from ..moves import Cell

# A linked stack: None, or (top cell, the rest). A push copies nothing and changes no older stack.
Stack: TypeAlias = "tuple[Cell, Stack] | None"


class Action(StrEnum):
    START = "start"
    PUSH = "push"
    POP = "pop"
    TAKE = "take"  # from a container of waiting cells
    MOVE = "move"  # with nothing remembered


START, PUSH, POP, TAKE, MOVE = Action


class Outcome(StrEnum):
    SOLVED = "solved"
    NO_WAY = "no-way"
    GAVE_UP = "gave-up"
    OVERFLOW = "overflow"


def cells_of(stack: Stack) -> list[Cell]:
    """Bottom first."""
    cells = []
    while stack:
        cell, stack = stack
        cells.append(cell)
    cells.reverse()
    return cells


class State(NamedTuple):
    """The search after one step. It stays true however far the search goes on."""

    action: Action
    cell: Cell  # where the walker stands
    visits: int  # that cell's visit count
    depth: int  # the size of the stack or queue
    trail: Stack  # the way back to the start
    added: Sequence[Cell] = ()  # the cells that it set waiting; for a generator, those it changed

    @property
    def stack(self) -> list[Cell]:
        """The cells behind the walker, bottom first."""
        return cells_of(self.trail)

    # A tuple's own versions of these recurse once for each cell of the trail.
    def __repr__(self) -> str:
        return f"State({self.action}, {self.cell}, visits={self.visits}, stack={self.stack})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._flat() == other._flat()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self[:4])

    def _flat(self) -> tuple[object, ...]:
        return *self[:4], self.stack, list(self.added)


def state(
    action: Action, cell: Cell, visits: int, depth: int, trail: Stack, added: Sequence[Cell] = ()
) -> State:
    """`State(...)` in half the time, which tells over a million steps."""
    return tuple.__new__(State, (action, cell, visits, depth, trail, added))


class Ending(NamedTuple):
    outcome: Outcome
    path: list[Cell] | None = None
    reason: str = ""  # why it gave up or overflowed


Walk = Generator[State, None, Ending]

NO_WAY = Ending(Outcome.NO_WAY)

# Lines to show beside the board, each with the actions or outcomes that mark it as current.
Pseudocode = tuple[tuple[str, str], ...]


def solved(path: Stack) -> Ending:
    return Ending(Outcome.SOLVED, cells_of(path))


def gave_up(reason: str) -> Ending:
    return Ending(Outcome.GAVE_UP, reason=reason)
