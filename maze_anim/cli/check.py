"""The `check` command."""

from typing import Any

import click

from ..errors import MazeError
from ..grading.conventions import CONVENTIONS
from ..grading.mistakes import require_backtracking
from ..source import read_text, source_name
from ..wording import listed
from . import options as shared


def parse_conventions(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    for name in names or [text]:
        if name not in CONVENTIONS:
            raise ValueError(f"'{name}' is not a convention; choose {listed([*CONVENTIONS], 'or')}")
    return names


@click.command()
@shared.maze_argument(required=True)
@click.argument("trace_path", metavar="TRACE", type=shared.PATH)
@click.option(
    "--accept",
    type=shared.Parsed("NAME", parse_conventions),
    multiple=True,
    shell_complete=shared.complete_list(CONVENTIONS),
    help="Allow a convention; may be repeated. "
    + "; ".join(f"{name}: {meaning}" for name, meaning in CONVENTIONS.items())
    + ".",
)
@shared.json_option
@shared.search_options
def check(
    source: str, trace_path: str, accept: tuple[list[str], ...], as_json: bool, **options: Any
) -> int:
    """Find the first wrong step in a student's trace. Exits with 1 if there is one.

    \b
    Examples:
      maze-anim check classroom answer.txt
      maze-anim check classroom answer.txt --accept one-based --json
    """
    from ..grading import check as grading
    from ..grading.traces import read_trace
    from ..view.check import verdict_json, verdict_text

    require_backtracking(options["solver"], "check")
    if source == trace_path == "-":
        raise MazeError("standard input can hold the maze or the trace, but not both")
    _, search = shared.open_search(source, options)
    try:
        trace = read_trace(read_text(trace_path), search.maze)
    except MazeError as error:
        raise error.in_file(source_name(trace_path)) from None
    verdict = grading.check(search, trace, [name for names in accept for name in names])
    print(verdict_json(verdict) if as_json else verdict_text(verdict, search.narration))
    return 1 if verdict.graded.fault else 0
