"""The `trace` command, which prints every step of a search."""

import sys
from typing import Any

import click

from maze_anim.runs.maze import reports
from maze_anim.words.language import ENGLISH, speak

from . import opening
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
    opening.open_subject(source, options).write_trace(trace_format, sys.stdout)
