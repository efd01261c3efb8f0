"""Which moments of a program are steps: those at which something that is drawn changes."""

from collections.abc import Sequence

from .choice import FEW, Drawn
from .history.grids import GridHistory
from .history.variables import VariableHistory


def step_times(
    drawn: Drawn, grids: Sequence[GridHistory], pane: Sequence[VariableHistory], is_walked: bool
) -> list[int]:
    """Returns the times in order. `is_walked` says that the search has cells on the grid."""
    times: set[int] = set()
    for grid in grids:
        times.update(_times_of_a_grid(grid, drawn.search_start, is_walked))
    if drawn.stack:
        times.update(_times_of_a_variable(drawn.stack))
    if drawn.function:
        times.update(drawn.function.step_times())

    # What happens to other variables before all that is only setting up.
    start = min(times, default=0)
    for variable in pane:
        times.update(time for time in _times_of_a_variable(variable) if time >= start)
    if not times:
        return []

    later_changes = [time for grid in grids for time in _times_it_was_resized(grid)]
    for variable in [*pane, *filter(None, [drawn.stack])]:
        later_changes += _time_it_appeared(variable)
    first_step = min(times)
    times.update(time for time in later_changes if time > first_step)
    return sorted(times)


def _times_it_was_resized(grid: GridHistory) -> list[int]:
    return [change.time for change in grid.variable.changes if change.edit.growth]


def _time_it_appeared(variable: VariableHistory) -> list[int]:
    """Returns nothing if it began empty, since the screen then looks the same."""
    time = variable.bindings[0].time
    return [time] if variable.at(time) else []


def _times_of_a_variable(variable: VariableHistory) -> list[int]:
    return [change.time for change in variable.changes] + variable.times_of_new_values()


def _times_of_a_grid(grid: GridHistory, search_start: int, is_walked: bool) -> list[int]:
    # A row may be replaced with an equal one.
    times = [write.time for write in grid.writes if write.depth or grid.cells_written(write.time)]
    times += [time for time, cells in grid.new_values.items() if cells]
    in_the_search = [time for time in times if time >= search_start]
    was_filled_beforehand = len(times) - len(in_the_search) > FEW
    if was_filled_beforehand and (is_walked or len(in_the_search) > FEW):
        return in_the_search
    return times
