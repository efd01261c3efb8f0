"""The list beside the board: a stack or a queue."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..moves import Cell
from .roles import Role

TOP, BOTTOM, START = "top", "bottom", "start"
# The sign in each is the one that the entry's cell has on the board.
JUST_PUSHED, START_PUSHED, JUST_POPPED = "+ just pushed", "start + pushed", "popped"


class Row(NamedTuple):
    cell: Cell
    note: str = ""
    role: Role = Role.TRAIL  # the one that its cell has on the board


class Panel(NamedTuple):
    title: str
    size: int = 0
    rows: Callable[[], Iterator[Row]] = lambda: iter(())  # from the top, or from the front
    last: Row | None = None  # the other end, which may be a million rows away
    gone: Row | None = None  # what this step took out; it is drawn beside the others
    is_stack: bool = False
    notes: tuple[str, ...] = ()


def stack_panel(
    size: int,
    from_top: Callable[[], Iterator[Cell]],
    bottom: Cell,
    is_pushed: bool = False,
    popped: Cell | None = None,
) -> Panel:
    """The cells behind a walker."""

    def row(cell: Cell, height: int) -> Row:
        if height == size and is_pushed:
            return Row(cell, JUST_PUSHED if size > 1 else START_PUSHED, Role.NEW)
        return Row(cell, START if height == 1 else TOP if height == size else "")

    return Panel(
        f"Stack ({size})",
        size,
        lambda: map(row, from_top(), range(size, 0, -1)),
        row(bottom, 1) if size else None,
        popped and Row(popped, JUST_POPPED, Role.WALKER),
        is_stack=True,
    )


def panel_of(stack: Sequence[Cell]) -> Panel:
    """For a stack given bottom first."""
    return stack_panel(len(stack), lambda: reversed(stack), stack[0] if stack else (0, 0))
