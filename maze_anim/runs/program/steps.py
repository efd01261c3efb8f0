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

    # What other variables go through before all that is only setting up.
    first = min(times, default=0)
    for variable in pane:
        times.update(time for time in _times_of_a_variable(variable) if time >= first)
    for grid in grids:
        times.update(c.time for c in grid.variable.changes if c.edit.growth and c.time > first > 0)
    first = min(times, default=0)
    for variable in [*pane, *filter(None, [drawn.stack])]:
        came = variable.bindings[0].time
        if came > first and variable.at(came):
            times.add(came)
    return sorted(times)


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
