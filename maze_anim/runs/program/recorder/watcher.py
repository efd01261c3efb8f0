"""One list, deque or array, and how it has changed since the last look: as a list, and as a grid.

Values are compared by identity, which is quick, and runs none of the program's code.
"""

from __future__ import annotations

from collections import deque
from itertools import chain, compress, count, islice
from operator import is_not
from typing import Any, Callable

from .values import ATOMS, is_numpy, is_plain, text_of

MOST_CELLS = 250_000
SETTLED = 6  # looks, after which a grid that nothing writes to is worth reporting
RESHAPINGS = (
    200  # rows that may be added to a grid; a pop, or a row after a write, counts half that
)
LONG = 500  # entries; if such a list has only ever grown, only its end is looked at
ROWS = frozenset({list, str, tuple})


class Watcher:
    def __init__(self, number: int, value: Any, emit: Callable[..., int]) -> None:
        """`emit` writes an event, or nothing if it is given none, and returns the time."""
        self.number, self.value, self._emit = number, value, emit
        self.names: set[str] = set()
        self.name = ""  # what the running function calls it
        self.is_listed = self.is_drawn = self.has_shrunk = (
            False  # the first two once it is reported
        )
        self._may_be_grid, self._reshaped, self._looks = True, 0, 0
        self._is_written = False
        self._items: list[Any] = []
        self._texts: list[str] = []
        self._shape: tuple[int, int] | None = None
        self._cells: list[Any] = []
        self._bytes = b""
        self._list_since = self._grid_since = 0
        self._forget()

    def follow(self, value: Any, is_same_variable: bool) -> None:
        """Its variable has a new list: `stack = stack[:-1]` is a pop, but a new call's is not."""
        is_step = is_same_variable and _differ_by_one(self._items, value)
        self.value = value
        if self.is_listed or is_step:
            self._look_at_list(is_step)
        if self.is_drawn:
            self._look_at_grid(is_new=True)
        self._forget()

    def look(self) -> None:
        self._look_at_list(True)
        if self._reshaped > RESHAPINGS:
            self._is_no_grid()
        if self._may_be_grid:
            self._look_at_grid(is_new=False)

    def _forget(self) -> None:
        """Until it changes, nothing is written, so that a passing list costs little."""
        if not self.is_listed:
            self._items, self._list_since = self._entries(), self._emit()
            self._texts = [*map(text_of, self._items[-1:])]
        if self._may_be_grid and not self.is_drawn:
            self._bytes = b""
            (self._shape, self._cells), self._grid_since, self._looks = (
                self._grid(),
                self._emit(),
                0,
            )

    def _entries(self) -> list[Any]:
        return [] if is_numpy(type(self.value)) else list(self.value)

    def _look_at_list(self, is_in_place: bool) -> None:
        old, value = self._items, self.value
        if len(old) > LONG and not self.has_shrunk and is_in_place and len(value) >= len(old):
            start, kept = len(old), 0
            added = [value[n] for n in range(start, len(value))]
        else:
            new = self._entries()
            start = _same(old, new)
            kept = _same(old[start:][::-1], new[start:][::-1]) if start < len(old) else 0
            added = new[start : len(new) - kept]
        if start + kept == len(old) and not added:
            # The top entry may itself have changed, as [row, col, direction] does.
            if not old or type(old[-1]) in ATOMS or text_of(old[-1]) == self._texts[-1]:
                return
            start, added = len(old) - 1, old[-1:]
        if not self.is_listed:
            self._texts = [*map(text_of, old[:-1]), *self._texts]
            self.is_listed = True
            self._emit("began", self, "list", self._list_since, self._texts)
        removed, texts = len(old) - start - kept, [*map(text_of, added)]
        if texts != self._texts[start : start + removed]:
            self._emit("list", self, start, removed, texts, is_in_place)
        old[start : start + removed], self._texts[start : start + removed] = added, texts
        if removed > len(added) and is_in_place:
            self.has_shrunk, self._reshaped = True, self._reshaped + RESHAPINGS // 2

    def _look_at_grid(self, is_new: bool) -> None:
        old_shape, old = self._shape, self._cells
        shape, cells = self._grid()
        changed = [*compress(count(), map(is_not, cells, old))] if shape == old_shape else []
        changed = [n for n in changed if text_of(cells[n]) != text_of(old[n])]
        self._shape, self._cells, self._looks = shape, cells, self._looks + 1
        if shape != old_shape:
            self._reshaped += (self.is_drawn and not is_new) * (
                RESHAPINGS // 2 if self._is_written else 1
            )
            self._grid_since, self._looks, self.is_drawn = self._emit(), 0, False
            if len(cells) > MOST_CELLS:
                self._is_no_grid()
        elif shape and not self.is_drawn and (changed or (self._looks > SETTLED and shape[0] > 1)):
            if not all(map(is_plain, {*map(type, old)})):
                self._is_no_grid()
                return
            self.is_drawn = True
            self._emit("began", self, "grid", self._grid_since, shape[1], [*map(text_of, old)])
        if shape and changed and self.is_drawn:
            writes = [(*divmod(n, shape[1]), text_of(cells[n])) for n in changed]
            self._is_written |= not is_new
            self._emit("grid", self, writes, not is_new)

    def _is_no_grid(self) -> None:
        if self._may_be_grid:
            self._may_be_grid, self.is_drawn, self._cells = False, False, []
            self._emit("no grid", self)

    def _grid(self) -> tuple[tuple[int, int] | None, list[Any]]:
        rows = self.value
        if is_numpy(type(rows)):
            if rows.ndim not in (1, 2) or not 0 < rows.size <= MOST_CELLS:
                return None, []
            before, self._bytes = self._bytes, rows.tobytes()
            if before == self._bytes:
                return self._shape, self._cells
            return (rows.size // rows.shape[-1], rows.shape[-1]), rows.ravel().tolist()
        if type(rows) is deque or not rows:
            return None, []
        if {*map(type, rows)} <= ROWS and len(widths := {*map(len, rows)}) == 1 and max(widths) > 1:
            return (len(rows), max(widths)), [*chain.from_iterable(rows)]
        return ((1, len(rows)), list(rows)) if is_plain(type(rows[0])) else (None, [])


def _differ_by_one(old: list[Any], new: Any) -> bool:
    if type(new) is not list or abs(len(old) - len(new)) != 1:
        return False
    return min(len(old), len(new)) in (_same(old, new), _same(old[::-1], new[::-1]))


def _same(old: list[Any], new: list[Any]) -> int:
    """How many entries the two begin with."""
    differs = compress(count(), map(is_not, old, new))
    return next(islice(differs, 1), min(len(old), len(new)))
