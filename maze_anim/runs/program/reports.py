"""What was recorded, as JSON."""

import json
from math import isfinite

from maze_anim.words.language import ENGLISH, speaking

from .history.containers import Entry, text_of
from .history.grids import NO_CELL, GridHistory, value_in
from .run import ProgramRun


@speaking(ENGLISH)
def as_json(run: ProgramRun) -> str:
    grid, stack, function = run.drawn
    fields = {
        "steps": run.last,
        "grid": grid.name if grid else None,
        "stack": stack.name if stack else None,
        "function": function.name if function else None,
        "variables": [variable.name for variable in run.variables],
        "last_grid": _values(grid, run.time_of(run.last)) if grid else None,
        "output": run.log.output.decode(errors="replace"),
        "ending": run.ending,
        "reason": run.summary() if run.message else None,
    }
    return json.dumps(fields)


def _values(grid: GridHistory, time: int) -> list[list[object]]:
    rows = grid.rows_at(time)
    return [
        [_as_json(value_in(rows, (row, col)), time) for col in range(grid.shape.cols)]
        for row in range(grid.shape.rows)
    ]


def _as_json(value: Entry, time: int) -> object:
    if value is NO_CELL:
        return None
    is_finite = not isinstance(value, float) or isfinite(value)
    if isinstance(value, int | float | str | None) and is_finite:
        return value
    return text_of(value, time)
