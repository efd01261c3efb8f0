"""Results and traces as text, for a shell or a script."""

import json
from collections.abc import Iterator, Sequence

from .formats.own import board_rows
from .moves import cell_name
from .search.result import VERDICTS, Result
from .search.state import Walk
from .solvers import Search

COLUMNS = ("step", "action", "row", "col", "visits", "depth")
TABLE_ROW = "{:>7}  {:<6} {:>5} {:>5} {:>7} {:>7}\n"

# For each format of a trace: its first line, and the pattern of the others.
TRACE_FORMATS = {
    "table": (TABLE_ROW.format(*COLUMNS), TABLE_ROW),
    "csv": (",".join(COLUMNS) + "\n", "{},{},{},{},{},{}\n"),
    "jsonl": (
        "",
        '{{"step": {}, "action": "{}", "row": {}, "col": {}, "visits": {}, "depth": {}}}\n',
    ),
}


def trace_lines(walk: Walk, trace_format: str) -> Iterator[str]:
    heading, pattern = TRACE_FORMATS[trace_format]
    yield heading
    next(walk)  # step 0 is not a step taken
    for step, state in enumerate(walk, 1):
        yield pattern.format(step, str(state.action), *state.cell, state.visits, state.depth)


def solution(search: Search, result: Result) -> str:
    """The board with the path drawn on it, the outcome, and the path."""
    rows = board_rows(search.maze)
    for row, col in (result.path or [])[1:-1]:
        rows[row][col] = ord("*")
    lines = [*(row.decode() for row in rows), "", result.summary]
    if result.path:
        lines.append(" -> ".join(map(cell_name, result.path)))
    return "\n".join(lines)


def result_json(search: Search, result: Result) -> str:
    maze = search.maze
    fields = {
        "solver": search.name,
        "outcome": result.outcome,
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "goals": sorted(maze.goals),
        "steps": result.steps,
        "visited": result.visited,
        "peak": result.peak,
        "path": result.path,
    }
    reason = {"reason": result.reason} if result.reason else {}
    return json.dumps(fields | reason, check_circular=False)


def comparison(searches: Sequence[Search], results: Sequence[Result]) -> str:
    rows: list[tuple[object, ...]] = [("solver", "outcome", "steps", "visited", "peak", "path")]
    for search, result in zip(searches, results, strict=True):
        path = len(result.path) - 1 if result.path else "-"
        verdict = VERDICTS[result.outcome]
        rows.append((search.name, verdict, result.steps, result.visited, result.peak, path))
    table = ["{:<10} {:<14} {:>9} {:>9} {:>9} {:>9}".format(*row) for row in rows]
    reasons = [f"{s.name}: {r.reason}." for s, r in zip(searches, results, strict=True) if r.reason]
    return "\n".join(table + reasons)
