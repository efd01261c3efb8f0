"""The `trace` command."""

import sys
from typing import Any

import click

from .. import reports
from ..language import ENGLISH, speak
from . import options as shared


@click.command()
@shared.optional_maze
@click.option(
    "--format",
    "trace_format",
    type=click.Choice(list(reports.TRACE_FORMATS)),
    default="table",
    help="The default is table.",
)
@shared.search_options
@shared.bug_option
@shared.puzzle_options
def trace(source: str, trace_format: str, **options: Any) -> None:
    """Print every step.

    \b
    Examples:
      maze-anim trace first
      maze-anim trace classroom --format csv
    """
    speak(ENGLISH)
    if problem := shared.open_puzzle(source, options):
        from ..puzzles.reports import write_trace

        write_trace(problem, trace_format, sys.stdout)
        return
    _, search = shared.open_search(source, options)
    sys.stdout.writelines(reports.trace_lines(search, trace_format))
