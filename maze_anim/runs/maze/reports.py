"""Results and traces as text, for a shell or a script."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from maze_anim.mazes.formats.own import board_text
from maze_anim.mazes.moves import Cell
from maze_anim.words.language import Phrase
from maze_anim.words.wording import padded, width

from .search import Search
from .timeline.result import VERDICTS, Result

BATCH = 4096  # cells to a piece of text, since a list may have millions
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
HEADINGS = (
    Phrase("solver", "heading"),
    Phrase("outcome", "heading"),
    Phrase("steps", "heading"),
    Phrase("visited", "heading"),
    Phrase("peak", "heading"),
    Phrase("path", "heading"),
)
NARROWEST = 10, 14, 9, 9, 9, 9


def trace_lines(search: Search, trace_format: str) -> Iterator[str]:
    heading, pattern = TRACE_FORMATS[trace_format]
    yield heading
    records = islice(search.records(), 1, None)  # step 0 is not a step taken
    cell_of = search.graph.cell
    for step, (action, cell, visits, depth, _, _) in enumerate(records, 1):
        yield pattern.format(step, str(action), *cell_of(cell), visits, depth)


def solution(search: Search, result: Result) -> Iterator[str]:
    """The board with the path drawn on it, the outcome, and the path or paths."""
    yield f"{board_text(search.maze, (result.path or [])[1:-1])}\n\n{result.summary}\n"
    paths: Iterable[Sequence[Cell]] = [result.path] if result.path else []
    if result.path and result.paths:
        paths = search.paths()
    for path in paths:
        yield from _joined(path, "(%d,%d)", " -> ")
        yield "\n"


def result_json(search: Search, result: Result) -> Iterator[str]:
    maze = search.maze
    board = {"rows": maze.rows, "cols": maze.cols, "start": maze.start}
    totals = {"steps": result.steps, "visited": result.visited, "peak": result.peak}
    more = {"paths": result.paths, "reason": result.reason or None}
    yield "{" + _members({"solver": search.name, "outcome": result.outcome, **board})
    yield ', "goals": ['
    yield from _joined(maze.each_goal(), "[%d, %d]", ", ")
    yield f'], {_members(totals)}, "path": {"[" if result.path else "null"}'
    if result.path:
        yield from _joined(result.path, "[%d, %d]", ", ")
        yield "]"
    yield from (f", {_members({key: value})}" for key, value in more.items() if value is not None)
    yield "}"


def _members(fields: Mapping[str, object]) -> str:
    return json.dumps(fields)[1:-1]


def _joined(cells: Iterable[Cell], pattern: str, separator: str) -> Iterator[str]:
    numbers, lead = chain.from_iterable(cells), ""
    while batch := tuple(islice(numbers, 2 * BATCH)):
        yield lead + separator.join([pattern] * (len(batch) // 2)) % batch
        lead = separator


def comparison(searches: Sequence[Search], results: Sequence[Result]) -> str:
    rows = [[*map(str, HEADINGS)]]
    for search, result in zip(searches, results, strict=True):
        path = len(result.path) - 1 if result.path else "-"
        figures = VERDICTS[result.outcome], result.steps, result.visited, result.peak, path
        rows.append([search.name, *map(str, figures)])
    rooms = [max(least, *(width(row[n]) for row in rows)) for n, least in enumerate(NARROWEST)]
    table = [
        " ".join(
            padded(text, room) if n < 2 else " " * (room - width(text)) + text
            for n, (text, room) in enumerate(zip(row, rooms, strict=True))
        )
        for row in rows
    ]
    reasons = [f"{s.name}: {r.reason}." for s, r in zip(searches, results, strict=True) if r.reason]
    return "\n".join(table + reasons)
