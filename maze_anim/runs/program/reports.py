"""What was recorded, as JSON."""

import json
from ast import literal_eval
from contextlib import suppress

from maze_anim.words.language import ENGLISH, speaking

from .run import ProgramRun


@speaking(ENGLISH)
def as_json(run: ProgramRun) -> str:
    (grid, stack, function), time = run.drawn, run.time_of(run.last)
    names = {"grid": grid, "stack": stack, "function": function}
    last_grid = grid and [
        [_value(grid.value((row, col), time)) for col in range(grid.cols)]
        for row in range(grid.rows)
    ]
    return json.dumps(
        {
            "steps": run.last,
            **{key: history and history.name for key, history in names.items()},
            "last_grid": last_grid,
            "output": run.log.output.decode(errors="replace"),
            "ending": run.ending,
            "reason": run.summary() if run.message else None,
        }
    )


def _value(text: str | None) -> object:
    with suppress(ValueError, SyntaxError):
        if isinstance(value := literal_eval(text or "None"), int | float | str | None):
            return value
    return text
