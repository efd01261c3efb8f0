"""The list beside the board: a stack or a queue, with both its ends in sight."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..moves import Cell
from ..roles import Role

NOTE_WIDTH = len("  start")  # what a panel needs beyond a cell's name, unless its lesson says more


class Row(NamedTuple):
    cell: Cell | None
    note: str = ""


class Panel(NamedTuple):
    title: str
    rows: list[Row]
    role: Role = Role.TRAIL  # of the cells listed: the one they have on the board


def abridged(
    size: int,
    room: int,
    from_first: Iterable[Row],
    from_last: Iterable[Row],
    ends: tuple[str, str] = ("", ""),
) -> list[Row]:
    """All the rows if they fit, or else both ends. `ends` labels the first and the last."""
    if size <= room or room < 3:
        rows = list(islice(from_first, max(room, 0)))
    else:
        low = max(1, room // 5)
        high = room - low - 1
        gap = Row(None, f"... {size - high - low} more")
        rows = [*islice(from_first, high), gap, *reversed(list(islice(from_last, low)))]
    if rows:
        rows[0] = _labelled(rows[0], ends[0])
    if len(rows) > 1 and (size <= room or room >= 3):
        rows[-1] = _labelled(rows[-1], ends[1])
    return rows or [Row(None, "empty")]


def stack_panel(
    size: int, room: int, from_top: Iterable[Cell], from_start: Iterable[Cell]
) -> Panel:
    rows = abridged(size, room, map(Row, from_top), map(Row, from_start), ("top", "start"))
    return Panel(f"Stack ({size})", rows)


def panel_of(stack: Sequence[Cell], room: int) -> Panel:
    """For a stack given bottom first."""
    return stack_panel(len(stack), room, reversed(stack), stack)


def _labelled(row: Row, label: str) -> Row:
    return row._replace(note=f"{row.note}  {label}".strip())
