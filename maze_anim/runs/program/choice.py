"""What to draw. It goes by what the variables did, and never by their names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from maze_anim.runs.program.recorder.values import ARRAY, DICT, LIST, SET
from maze_anim.system.errors import MazeError
from maze_anim.words.language import ENGLISH, speaking
from maze_anim.words.wording import listed

from .history.calls import CallHistory
from .history.grids import GridHistory, as_grid
from .history.variables import VariableHistory
from .lights import reading_for
from .log import Log

MOST_IN_THE_PANE = 4
MOST_NAMES = 8  # in a message
FEW = 2  # so many writes or pops may only be setting up or tidying
ROWS_COUNT_MORE = 4  # a write to a grid of several rows counts for so many to a flat list
# A list is the stack, and not the calls, if it is popped at least once for so many calls,
CALLS_FOR_A_POP = 20
CALLS_FOR_A_RENEWAL = 10  # and is made anew at most once for so many.
# A variable that is made anew for every few changes is only for passing use.
CHANGES_FOR_A_RENEWAL = 10

NOTHING = "it changed no grid, list, set or dictionary, and no function called itself"
NEVER_CALLED = "it defines {name}, but never calls it; add a line such as {name}(...) at its end"


class Drawn(NamedTuple):
    grid: GridHistory | None
    stack: VariableHistory | None  # without one, the calls are the stack
    function: CallHistory | None

    @property
    def walkers(self) -> list[VariableHistory | CallHistory]:
        """These may hold cells."""
        return [each for each in (self.stack, self.function) if each]

    @property
    def search_start(self) -> int:
        """This is the time of the first push or call, or 0 if there is none."""
        times = []
        if self.stack:
            times += [change.time for change in self.stack.changes[:1]]
            times += [binding.time for binding in self.stack.renewals[1:2]]
        if self.function:
            times.append(self.function.calls[0].time)
        return min(times, default=0)

    @property
    def search_end(self) -> float:
        """This is the time of the last push, pop, call or return. Without one, it never ends."""
        times = []
        if self.stack:
            times += [change.time for change in self.stack.changes[-1:]]
            times.append(self.stack.renewals[-1].time)
        if self.function:
            times.append(self.function.events[-1].time)
        return max(times, default=inf)


class Candidates:
    """Each kind has the likeliest first."""

    def __init__(self, log: Log) -> None:
        self._log = log
        # Of two names for one thing, the global one goes first, and then the older.
        self._variables = sorted(log.variables.values(), key=lambda each: not each.is_global)
        grids = (as_grid(variable, log.time) for variable in self._variables)
        self._every_grid = [grid for grid in grids if grid]
        self._every_list = [each for each in self._variables if each.kind == LIST]
        self._every_list.sort(key=lambda each: (-each.pops, len(each.bindings)))

        threads = [CallHistory(records, log.recursive) for records in log.calls.values()]
        recursing = [calls for calls in threads if calls.inner_calls]
        self.function = max(recursing, key=lambda calls: calls.inner_calls, default=None)
        self.stacks = self._stacks()

        start = Drawn(None, next(iter(self.stacks), None), self.function).search_start
        self._every_grid.sort(key=lambda grid: _likelihood(grid, start), reverse=True)
        distinct = _without_other_names([grid.variable for grid in self._every_grid], shown=[])
        self.grids = [grid for grid in self._every_grid if grid.variable in distinct]

    def _stacks(self) -> list[VariableHistory | None]:
        """None stands for the calls."""
        # A grid may lose an empty row as it is read in.
        written = [grid.variable for grid in self._every_grid if grid.writes]
        popped = [each for each in self._every_list if each.pops and each not in written]
        popped = _without_other_names(popped, shown=[])
        if self.function:
            calls = self.function.inner_calls
            busy = [
                each
                for each in popped
                if each.pops > FEW and CALLS_FOR_A_POP * each.pops >= calls
                if CALLS_FOR_A_RENEWAL * (len(each.renewals) - 1) <= calls
                if _is_used_in_most_calls(each, self.function)
            ]
            return [*busy, None, *(each for each in popped if each not in busy)]
        if popped:
            return list(popped)
        # A search that never pops still shows, if it walks on a grid.
        growing = [each for each in self._every_list if each.changes and not _is_passing(each)]
        return [each for each in growing if any(self._walks(each, g) for g in self._every_grid)]

    def _walks(self, walker: VariableHistory | CallHistory, grid: GridHistory) -> bool:
        return walker is not grid.variable and bool(reading_for(walker, grid, self._log))

    def choose(self, grid_name: str | None, stack_name: str | None) -> Drawn:
        stack = next(iter(self.stacks), None)
        if stack_name:
            stack = _named(self._every_list, stack_name, "stack")
        drawn = Drawn(None, stack, self.function)
        if grid_name:
            by_variable = {grid.variable: grid for grid in self._every_grid}
            return drawn._replace(grid=by_variable[_named(list(by_variable), grid_name, "grid")])
        drawn = drawn._replace(grid=self._likeliest_grid(drawn))
        if not any(drawn):
            self._refuse_if_empty(drawn)
        return drawn

    def _refuse_if_empty(self, drawn: Drawn) -> None:
        log = self._log
        unused = [name for file in log.files.values() for name in file.never_called]
        if unused and not log.message:
            if not log.output or not self.for_the_pane(drawn, []):
                raise MazeError(f"there is nothing to draw: {NEVER_CALLED.format(name=unused[0])}")
        elif not self.for_the_pane(drawn, []):
            with speaking(ENGLISH):
                ending = f". {log.message}" if log.message else ""
            raise MazeError(f"there is nothing to draw: {NOTHING}{ending}")

    def _likeliest_grid(self, drawn: Drawn) -> GridHistory | None:
        """One that the search does not write to is drawn only if the search walks on it."""
        grids = [grid for grid in self.grids if grid.variable is not drawn.stack]
        grids = [grid for grid in grids if not _is_for_printing(grid, drawn)]
        walkers = [*drawn.walkers, *self.for_the_pane(drawn, [])]
        for grid in grids:
            if grid.writes_since(drawn.search_start) > FEW:
                return grid
            if any(self._walks(walker, grid) for walker in walkers):
                return grid
        least_writes = FEW + 1 if drawn.walkers else 1
        return next((grid for grid in grids if len(grid.writes) >= least_writes), None)

    def beside(self, drawn: Drawn) -> GridHistory | None:
        """Returns another grid of the same size, as `maze` is to `visited`."""
        grid = drawn.grid
        if not grid or grid.is_flat:
            return None
        start = drawn.search_start
        others = [
            other
            for other in self.grids
            if other.shape == grid.shape and other.variable not in (grid.variable, drawn.stack)
        ]
        written = [other for other in others if other.writes_since(start)]
        if has_a_picture(grid, start):
            return next(iter(written), None)
        # A grid of marks needs the picture that it marks, which the search only reads.
        pictures = [other for other in others if other not in written and not other.variable.pops]
        pictures = [other for other in pictures if _is_there_from(other, grid, start)]
        return next(chain(pictures, written), None)

    def for_the_pane(self, drawn: Drawn, grids: Sequence[GridHistory]) -> list[VariableHistory]:
        """Returns the other lists, sets and dictionaries that the search changes."""
        shown = [grid.variable for grid in grids]
        if drawn.stack:
            shown.append(drawn.stack)
        start = drawn.search_start
        if not start:
            start = min((grid.writes[0].time for grid in grids if grid.writes), default=0)

        def activity(variable: VariableHistory) -> int:
            return variable.growths + sum(change.time >= start for change in variable.changes)

        changing = [
            each
            for each in self._variables
            if each.kind in (LIST, SET, DICT, ARRAY) and each not in shown
            if activity(each) and (not _is_passing(each) or _is_undone(each, drawn))
        ]
        changing.sort(key=lambda each: (-activity(each), len(each.bindings)))
        chosen = _without_other_names(changing, shown)[:MOST_IN_THE_PANE]
        return sorted(chosen, key=lambda each: each.bindings[0].time)


def has_a_picture(grid: GridHistory, start: int) -> bool:
    """Says whether its cells differ as the search begins. One odd cell is only the start's mark."""
    first_write = grid.writes[0].time if grid.writes else 0
    time = max(start or first_write - 1, grid.variable.bindings[0].time)
    values = Counter(chain.from_iterable(grid.rows_at(time)))
    return values.total() - max(values.values(), default=0) > 1


def _is_there_from(picture: GridHistory, marks: GridHistory, start: int) -> bool:
    """Says whether it is a picture by the time of the first mark, and is no saved copy."""
    first_mark = max(start, marks.writes[0].time if marks.writes else 0)
    return picture.variable.bindings[0].time <= first_mark and has_a_picture(picture, first_mark)


def _likelihood(grid: GridHistory, start: int) -> tuple[int, ...]:
    weight = 1 if grid.is_flat else ROWS_COUNT_MORE
    size = grid.shape.rows * grid.shape.cols
    return weight * grid.writes_since(start), size, len(grid.writes), -len(grid.variable.bindings)


def _is_passing(variable: VariableHistory) -> bool:
    renewals = len(variable.renewals) - 1
    if variable.growths or renewals <= FEW:
        return False
    return len(variable.changes) < CHANGES_FOR_A_RENEWAL * renewals


def _is_undone(variable: VariableHistory, drawn: Drawn) -> bool:
    """Says whether a recursion adds to it and takes from it, as it does with its choices."""
    has_grown = any(change.edit.growth > 0 for change in variable.changes)
    if not drawn.function or not has_grown:
        return False
    # A list that is only worked through loses its entries before the call, and not after it.
    return any(drawn.function.has_just_returned(time) for time, _ in variable.departures())


def _is_for_printing(grid: GridHistory, drawn: Drawn) -> bool:
    """Says whether it is made again and again, and only after the search."""
    return _is_passing(grid.variable) and grid.variable.bindings[0].time > drawn.search_end


def _is_used_in_most_calls(variable: VariableHistory, function: CallHistory) -> bool:
    """A file may run several searches, and the list of one is no stack for the others."""
    times = [each.time for each in variable.changes] + [each.time for each in variable.renewals]
    first = min(times)
    last = max(times)
    meanwhile = sum(first <= call.time <= last for call in function.calls)
    return 2 * meanwhile >= len(function.calls)


def _without_other_names(
    variables: Iterable[VariableHistory], shown: Sequence[VariableHistory]
) -> list[VariableHistory]:
    """Leaves out each variable that is only another name for an earlier one, or for its parts."""
    kept: list[VariableHistory] = []
    for variable in variables:
        if not any(_is_part_of(variable, other) for other in [*shown, *kept]):
            kept.append(variable)
    return kept


def _is_part_of(variable: VariableHistory, other: VariableHistory) -> bool:
    if variable.growths or not variable.changes:
        return all(other.container(each.time) is each.container for each in variable.renewals)
    # `results` may hold the list that `chosen` names, and that is still worth its own line.
    is_one_container = len({each.container for each in variable.bindings}) == 1
    for change in variable.changes:
        theirs = [each for each in other.changes_at(change.time) if each.edit is change.edit]
        if not theirs or (is_one_container and theirs[0].depth != change.depth):
            return False
    return True


def _named(variables: Sequence[VariableHistory], name: str, what: str) -> VariableHistory:
    for variable in variables:
        if variable.is_called(name):
            return variable
    names = list(dict.fromkeys(variable.name for variable in variables))[:MOST_NAMES]
    advice = f"choose {listed(names, 'or')}" if names else "the program has none"
    raise MazeError(f"--{what} {name}: no such {what} was seen; {advice}")
