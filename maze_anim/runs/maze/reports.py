"""Results and traces as text, for a shell or a script."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from maze_anim.mazes.formats.own import board_text
from maze_anim.mazes.moves import Cell
from maze_anim.runs.comparison import table
from maze_anim.words.language import Phrase

from .search import Search
from .timeline.result import VERDICTS, Result

BATCH = 4096  # cells in one piece of text, since a list may have millions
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

# The columns of a comparison.
HEADINGS = (
    Phrase("solver", "heading"),
    Phrase("outcome", "heading"),
    Phrase("steps", "heading"),
    Phrase("visited", "heading"),
    Phrase("peak", "heading"),
    Phrase("path", "heading"),
)


def trace_lines(search: Search, trace_format: str) -> Iterator[str]:
    """Yields a heading, and then a line for each step."""
    heading, pattern = TRACE_FORMATS[trace_format]
    yield heading
    records = islice(search.records(), 1, None)  # step 0 is not a step taken
    cell_of = search.graph.cell
    for step, (action, number, visits, depth, _, _) in enumerate(records, 1):
        row, col = cell_of(number)
        yield pattern.format(step, str(action), row, col, visits, depth)


def solution(search: Search, result: Result) -> Iterator[str]:
    """Yields the board with the path drawn on it, the outcome, and the path or paths."""
    between_ends = result.path[1:-1] if result.path else []
    board = board_text(search.maze, between_ends)
    yield f"{board}\n\n{result.summary}\n"
    if not result.path:
        return
    paths: Iterable[Sequence[Cell]] = search.paths() if result.paths else [result.path]
    for path in paths:
        yield from _joined(path, "(%d,%d)", " -> ")
        yield "\n"


def result_json(search: Search, result: Result) -> Iterator[str]:
    """Yields one JSON object in pieces, since its goals and its path can be very long."""
    maze = search.maze
    yield "{"
    yield _members(solver=search.name, outcome=result.outcome)
    yield ", " + _members(rows=maze.rows, cols=maze.cols, start=maze.start)
    yield ', "goals": '
    yield from _json_list(maze.each_goal())
    yield ", " + _members(steps=result.steps, visited=result.visited, peak=result.peak)
    yield ', "path": '
    if result.path:
        yield from _json_list(result.path)
    else:
        yield "null"
    if result.paths is not None:
        yield ", " + _members(paths=result.paths)
    if result.reason:
        yield ", " + _members(reason=result.reason)
    yield "}"


def _members(**fields: object) -> str:
    """Returns these fields as JSON, without the braces round them."""
    return json.dumps(fields).removeprefix("{").removesuffix("}")


def _json_list(cells: Iterable[Cell]) -> Iterator[str]:
    yield "["
    yield from _joined(cells, "[%d, %d]", ", ")
    yield "]"


def _joined(cells: Iterable[Cell], pattern: str, separator: str) -> Iterator[str]:
    """Yields the cells as text, a batch at a time. The pattern takes a row and a column."""
    numbers = chain.from_iterable(cells)  # row, col, row, col, ...
    before_batch = ""
    while batch := tuple(islice(numbers, 2 * BATCH)):
        # One long pattern is filled far more quickly than many short ones.
        cell_count = len(batch) // 2
        long_pattern = separator.join([pattern] * cell_count)
        yield before_batch + long_pattern % batch
        before_batch = separator


def comparison(searches: Sequence[Search], results: Sequence[Result]) -> str:
    """Returns a table with a row for each search. Below it are the reasons why any stopped."""
    rows = []
    reasons = []
    for search, result in zip(searches, results, strict=True):
        rows.append(_comparison_row(search, result))
        if result.reason:
            reasons.append(f"{search.name}: {result.reason}.")
    return "\n".join([table(HEADINGS, rows), *reasons])


def _comparison_row(search: Search, result: Result) -> Sequence[object]:
    moves = len(result.path) - 1 if result.path else "-"
    verdict = VERDICTS[result.outcome]
    return search.name, verdict, result.steps, result.visited, result.peak, moves
