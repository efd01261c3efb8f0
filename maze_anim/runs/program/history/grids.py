"""A variable seen as a grid: a list of rows, or one flat row."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from maze_anim.mazes.moves import Cell
from maze_anim.runs.program.recorder.values import ARRAY, LIST

from .containers import TIME, ContainerHistory, Entry, is_plain
from .variables import Change, VariableHistory

SAMPLES = 16  # times at which its shape is measured
LEAST_FILLED = 0.75  # of its rectangle; rows of text may lack their last spaces
SMALL_WRITE = 2  # cells, as in a swap; a larger one is a reset or a new board
NO_CELL = object()

Rows = list[Sequence[Entry]]


class Shape(NamedTuple):
    rows: int
    cols: int


class GridHistory:
    def __init__(self, variable: VariableHistory, shape: Shape, writes: list[Change]) -> None:
        self.variable = variable
        self.name = variable.name
        self.shape = shape
        self.writes = writes
        self.rows_at = lru_cache(maxsize=4)(self._rows_at)
        self._rows_numbered: list[Entry] = []
        self._row_numbers: dict[Entry, list[int]] = {}

    @property
    def is_flat(self) -> bool:
        return self.shape.rows == 1

    def _rows_at(self, time: int) -> Rows:
        entries = self.variable.at(time)
        if self.is_flat:
            return [entries]
        return [_row(entry, time) or () for entry in entries]

    def writes_since(self, time: int) -> int:
        return len(self.writes) - bisect_left(self.writes, time, key=TIME)

    def cells_written(self, time: int) -> list[Cell]:
        """Returns the cells that got another value at that time."""
        changes = self.variable.changes_at(time)
        is_simple = all(_overwrites(change, self.is_flat) for change in changes)
        if self.variable.is_rebound_at(time) or not is_simple:
            return _cells_that_differ(self.rows_at(time - 1), self.rows_at(time), first_row=0)
        return sorted({cell for change in changes for cell in self._cells_of(change)})

    def latest_cell_written(self, time: int) -> Cell | None:
        """Returns a cell of the last write up to that time, or None if it changed no cell."""
        count = bisect_right(self.writes, time, key=TIME)
        if not count:
            return None
        return next(iter(self._cells_of(self.writes[count - 1])), None)

    def _cells_of(self, change: Change) -> list[Cell]:
        edit = change.edit
        if not self.is_flat and not change.depth:  # whole rows were replaced
            old = [_row(entry, change.time - 1) or () for entry in edit.old]
            new = [_row(entry, change.time) or () for entry in edit.new]
            return _cells_that_differ(old, new, edit.start)
        rows = [0] if self.is_flat else self._numbers_of_row(edit.container, change.time)
        differing = _cells_that_differ([edit.old], [edit.new], first_row=0)
        return [(row, edit.start + col) for row in rows for _, col in differing]

    def _numbers_of_row(self, row: ContainerHistory, time: int) -> list[int]:
        """One list may be several rows, as it is after `[[0] * cols] * rows`."""
        entries = self.variable.at(time)
        if entries is not self._rows_numbered:
            self._rows_numbered = entries
            self._row_numbers = {}
            for number, entry in enumerate(entries):
                self._row_numbers.setdefault(entry, []).append(number)
        return self._row_numbers.get(row, [])

    @cached_property
    def new_values(self) -> dict[int, int]:
        """This has the number of cells that each assignment to it changes, by the time."""
        times = (binding.time for binding in self.variable.renewals[1:])
        return {time: len(self.cells_written(time)) for time in times}

    @cached_property
    def new_boards(self) -> list[int]:
        """These are the times at which the variable got a whole other board."""
        return [time for time, cells in self.new_values.items() if cells > SMALL_WRITE]

    def began(self, time: int) -> int:
        """Returns when the board of that time came, or 0 if it is the first."""
        earlier = bisect_right(self.new_boards, time)
        return self.new_boards[earlier - 1] if earlier else 0

    def before_its_writes(self, time: int, start: int) -> Rows:
        """Returns the board of that time as it was before it was written to, or else at `start`."""
        next_write = bisect_right(self.writes, self.began(time), key=TIME)
        if next_write < len(self.writes):
            time = min(time, max(start, self.writes[next_write].time - 1))
        return self.rows_at(time)


def value_in(rows: Rows, cell: Cell) -> Entry:
    """Returns NO_CELL where there is none."""
    row, col = cell
    if 0 <= row < len(rows) and 0 <= col < len(rows[row]):
        return rows[row][col]
    return NO_CELL


def are_same(one: Entry, other: Entry) -> bool:
    """1 equals True, but they look different."""
    return type(one) is type(other) and bool(one == other)


def as_grid(variable: VariableHistory, end: int) -> GridHistory | None:
    """Returns the variable as a grid, if it has that shape whenever it is written to."""
    container = variable.bindings[0].container
    if variable.kind not in (LIST, ARRAY) or (container and container.name == "deque"):
        return None
    overwrites = [change.time for change in variable.changes if not change.edit.growth]
    held = [binding.time - 1 for binding in variable.renewals[1:]]  # as it was before the next
    times = overwrites or [*held, end]
    stride = max(1, len(times) // SAMPLES)
    shapes = [_shape_of(variable.at(time), time) for time in [*times[::stride], times[-1]]]
    found = [shape for shape in shapes if shape]
    if not shapes[-1] or 2 * len(found) < len(shapes):
        return None
    # The board must also have room for each other value that the variable holds, at its largest.
    grown = [c.time for c in variable.changes if c.edit.growth > 0 and c.time > times[0]]
    for time in [*grown[-SAMPLES:], *held[:SAMPLES], *held[-SAMPLES:], end]:
        found += filter(None, [_shape_of(variable.at(time), time)])
    shape = Shape(max(each.rows for each in found), max(each.cols for each in found))

    # A grid may grow while it is read in. What still grows or shrinks later is a list.
    settled = overwrites[len(overwrites) // 2] if overwrites else end
    if any(change.edit.growth and change.time > settled for change in variable.changes):
        return None
    writes = [change for change in variable.changes if _overwrites(change, shape.rows == 1)]
    if shape.rows == 1 and (variable.pops or not writes):
        return None
    return GridHistory(variable, shape, writes)


def _overwrites(change: Change, is_flat: bool) -> bool:
    return not change.edit.growth and change.depth <= (0 if is_flat else 1)


def _shape_of(entries: list[Entry], time: int) -> Shape | None:
    rows = [_row(entry, time) for entry in entries]
    whole_rows = [row for row in rows if row is not None]
    cols = max(map(len, whole_rows), default=0)
    if len(rows) > 1 and len(whole_rows) == len(rows) and cols > 1:
        is_filled = sum(map(len, whole_rows)) >= LEAST_FILLED * len(rows) * cols
        if is_filled and all(map(is_plain, set(chain.from_iterable(whole_rows)))):
            return Shape(len(rows), cols)
    if entries and all(map(is_plain, entries)):
        return Shape(1, len(entries))
    return None


def _row(entry: Entry, time: int) -> Sequence[Entry] | None:
    if isinstance(entry, str):
        return entry.removesuffix("\n")
    if isinstance(entry, tuple):
        return entry
    if isinstance(entry, ContainerHistory) and entry.kind in (LIST, ARRAY):
        return entry.at(time)
    return None


def _cells_that_differ(old: Rows, new: Rows, first_row: int) -> list[Cell]:
    cells = []
    for row, (old_row, new_row) in enumerate(zip_longest(old, new, fillvalue=()), first_row):
        if old_row is not new_row:
            pairs = enumerate(zip_longest(old_row, new_row, fillvalue=NO_CELL))
            cells += [(row, col) for col, (one, other) in pairs if not are_same(one, other)]
    return cells
