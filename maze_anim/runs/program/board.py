"""A program's grid as a board."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from maze_anim.mazes.moves import Cell
from maze_anim.scene.board import THIN, Board, Legend, Look
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import one_of, printable, width

from .choice import has_a_picture
from .history.calls import CallHistory
from .history.containers import Entry, text_of
from .history.grids import NO_CELL, SMALL_WRITE, GridHistory, are_same, value_in
from .history.variables import VariableHistory
from .lights import CellReading, arrivals_in, key_of

SHORT = {"True": "T", "False": "F", "None": "-"}
WIDEST_VALUE = 12  # columns, in a flat list
ROOM_ROUND_A_VALUE = 6  # columns, for its index and its border
SAMPLE = 100  # values that are measured
SLIPS = 5  # on a board of two values, one written cell in so many may be a wall

CHANGED = Phrase("changed in {names}", "legend")
JUST_WRITTEN = Phrase("just written", "legend")
IN_IT = Phrase("in {name}", "legend")
WAS_IN_IT = Phrase("was in {name}", "legend")
NEWEST = Phrase("the newest in {name}", "legend")
UNTOUCHED = Phrase("a value that the search keeps off", "legend")
BESIDE = Phrase("the value in {name}", "legend")
CALL_STACK = Phrase("the calls of {name}")


class Cells(NamedTuple):
    """A stack or a set whose entries stand for cells."""

    holder: VariableHistory | CallHistory
    reading: CellReading

    @property
    def name(self) -> str:
        if isinstance(self.holder, CallHistory):
            return CALL_STACK.format(name=self.holder.name)
        return self.holder.name

    def at(self, time: int) -> list[Cell | None]:
        holder = self.holder
        if isinstance(holder, CallHistory):
            entries: Iterable[Entry] = map(holder.telling_arguments, holder.running(time))
        else:
            entries = (key_of(holder, entry) for entry in holder.at(time))
        return [self.reading.cell_of(entry, time) for entry in entries]

    def arrivals(self) -> dict[Cell, list[int]]:
        """Returns the times at which each cell came into it."""
        times: dict[Cell, list[int]] = {}
        for time, entry in arrivals_in(self.holder):
            cell = self.reading.cell_of(entry, time)
            if cell:
                times.setdefault(cell, []).append(time)
        return times


def label_of(value: Entry, time: int) -> str:
    """Returns a cell's value as it is drawn. A string has no quotes."""
    if isinstance(value, str):
        return printable(value).strip()
    text = text_of(value, time)
    return SHORT.get(text, text)


class GridPicture:
    def __init__(
        self,
        grids: Sequence[GridHistory],
        stack: Cells | None,
        marks: Cells | None,
        step_times: Sequence[int],
    ) -> None:
        """`marks` is a set of cells, such as `visited`."""
        self._grids = grids
        self._stack = stack
        self._marks = marks
        self._start = step_times[0] - 1 if step_times else 0
        self._base = next((grid for grid in grids if has_a_picture(grid, self._start)), grids[0])
        self._on_top = next((grid for grid in grids if grid is not self._base), None)
        self._arrivals = stack.arrivals() if stack else {}
        self._changed_role = Role.DONE if stack else Role.TRAIL
        self._dark = self._untouched_values()
        self._upheavals = self._times_of_upheaval(set(step_times))

    def _untouched_values(self) -> set[Entry]:
        """Returns the values that the search never enters. They are drawn like walls."""
        if self._base.is_flat:
            return set()
        entered: dict[Cell, int] = {}  # each with the time
        for grid in self._grids:
            for write in grid.writes:
                cells = grid.cells_written(write.time) if write.time > self._start else []
                if len(cells) <= SMALL_WRITE:
                    entered.update(dict.fromkeys(cells, write.time))
        if self._marks:
            entered |= {cell: times[0] for cell, times in self._marks.arrivals().items()}
        # A recursion also calls itself on walls, to find that they are walls.
        if len(entered) <= SMALL_WRITE:
            entered = {cell: times[0] for cell, times in self._arrivals.items()}
        if not entered:
            return set()

        last = max(entered.values())
        rows = self._base.before_its_writes(last, self._start)
        since = self._base.began(last)
        counts = Counter(chain.from_iterable(rows))
        under = Counter(value_in(rows, cell) for cell, time in entered.items() if time >= since)
        slips = len(entered) // SLIPS if len(counts) == 2 else 0
        touched = {value for value, times in under.items() if times > slips}
        # A value that only one cell has is the goal.
        return {value for value, cells in counts.items() if cells > 1} - touched

    def _times_of_upheaval(self, step_times: set[int]) -> list[int]:
        """Returns the times at which any cell may have changed, and not only those written."""
        variables = [grid.variable for grid in self._grids]
        times = [c.time for each in variables for c in each.changes if c.time not in step_times]
        if self._marks and isinstance(self._marks.holder, VariableHistory):
            variables.append(self._marks.holder)
        times += [binding.time for each in variables for binding in each.bindings]
        return sorted(times)

    def legend(self) -> Legend:
        legend: list[tuple[Look, Text]] = []
        if self._dark:
            legend.append((Look(Role.DARK), UNTOUCHED))
        written = [grid.name for grid in self._grids if grid.writes_since(self._start)]
        if written:
            legend.append((Look(self._changed_role), CHANGED.format(names=one_of(written))))
            legend.append((Look(Role.PUSH), JUST_WRITTEN))
        if self._marks:
            legend.append(
                (Look(self._changed_role, label=" "), IN_IT.format(name=self._marks.name))
            )
        if self._stack:
            meanings = {Role.WALKER: NEWEST, Role.TRAIL: IN_IT, Role.WAITING: WAS_IN_IT}
            for role, words in meanings.items():
                legend.append((Look(role, label=" "), words.format(name=self._stack.name)))
        if self._on_top:
            legend.append((Look(Role.TEXT, 2), BESIDE.format(name=self._on_top.name)))
        return tuple(legend)

    def board(self, time: int, is_a_step: bool) -> Board:
        """Returns the board at that time. At a step, it points out what was just written."""
        lit = self._stack.at(time) if self._stack else []
        marked = set(self._marks.at(time)) if self._marks else set()
        written = self._just_written(time, marked) if is_a_step else []
        roles = dict.fromkeys(lit, Role.TRAIL) | dict.fromkeys(lit[-1:], Role.WALKER)
        roles |= dict.fromkeys(written, Role.PUSH)

        base = self._base
        on_top = self._on_top
        values = base.rows_at(time)
        first_values = base.before_its_writes(time, self._start)
        values_on_top = on_top.rows_at(time) if on_top else []
        first_on_top = on_top.before_its_writes(time, self._start) if on_top else []
        since = max(grid.began(time) for grid in self._grids)  # a new maze has no past

        def look(cell: Cell) -> Look:
            value = value_in(values, cell)
            if value is NO_CELL:
                return Look(Role.TEXT)
            above = value_in(values_on_top, cell)
            is_changed_above = not are_same(above, value_in(first_on_top, cell))
            is_changed = is_changed_above or not are_same(value, value_in(first_values, cell))
            if cell in roles:
                role = roles[cell]
            elif is_changed or cell in marked:
                role = self._changed_role
            else:
                role = self._role_if_unchanged(cell, value, since, time)
            label = label_of(value, time)
            if base.is_flat:
                return Look(role, cell[1], label=label, borders=(THIN, 0))
            has_a_number = is_changed_above and type(above) is int and above >= 0
            return Look(role, above if has_a_number else None, label=label or " ")

        rows, cols = base.shape
        # Between two writes the focus stays where it was, so that a window on the grid is still.
        latest = (on_top or base).latest_cell_written(time)
        row, col = next(filter(None, [*written, *lit[-1:], latest]), (0, 0))
        focus = max(0, min(row, rows - 1)), max(0, min(col, cols - 1))
        phase = bisect_right(self._upheavals, time)
        board = Board(rows, cols, look, focus, phase=phase, changed=list(filter(None, roles)))
        if not base.is_flat:
            return board
        return board._replace(has_walls=False, has_coordinates=False, cell_width=self._cell_width())

    def _just_written(self, time: int, marked: set[Cell | None]) -> list[Cell]:
        cells = [cell for grid in self._grids for cell in grid.cells_written(time)]
        marks = self._marks
        if marks and isinstance(marks.holder, VariableHistory) and marks.holder.changes_at(time):
            cells += filter(None, marked.symmetric_difference(marks.at(time - 1)))
        return cells

    def _role_if_unchanged(self, cell: Cell, value: Entry, since: int, time: int) -> Role:
        if value in self._dark:
            return Role.DARK
        times = self._arrivals.get(cell, ())
        was_on_the_stack = bisect_right(times, time) > bisect_right(times, since - 1)
        return Role.WAITING if was_on_the_stack else Role.OPEN

    def _cell_width(self) -> int:
        """It is the same at every step, so that nothing jumps."""
        writes = self._base.writes[:SAMPLE]
        values = [value for write in writes for value in (*write.edit.old, *write.edit.new)]
        values += self._base.variable.at(writes[0].time)[:SAMPLE]
        widest = max(width(label_of(value, writes[0].time)) for value in values)
        return min(widest, WIDEST_VALUE) + ROOM_ROUND_A_VALUE
