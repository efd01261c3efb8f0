"""The `solve` command."""

import sys
from typing import Any

import click

from .. import reports
from . import options as shared
from .shell import printing


@click.command()
@shared.optional_maze
@shared.json_option
@shared.search_options
@shared.bug_option
def solve(source: str, as_json: bool, **options: Any) -> int:
    """Print the board with its path. Exits with 1 if there is none.

    \b
    Examples:
      maze-anim solve classroom
      maze-anim solve room --solver astar --json
    """
    _, search = shared.open_search(source, options)
    result = search.result()
    report = reports.result_json if as_json else reports.solution
    with printing():
        sys.stdout.writelines(report(search, result))
        sys.stdout.write("\n" if as_json else "")
    return 0 if result.path else 1
