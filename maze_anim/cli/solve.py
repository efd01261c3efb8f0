"""The `solve` command."""

import sys
from typing import TYPE_CHECKING, Any

import click

from .. import reports
from ..language import ENGLISH, Phrase, speak
from ..steps import SOLVED
from . import options as shared
from .shell import printing, progress

if TYPE_CHECKING:
    from ..puzzles.problem import Problem

SEARCHING = Phrase("Searching, step {steps:,}; solutions: {found:,}")


@click.command()
@shared.optional_maze
@shared.json_option
@shared.search_options
@shared.bug_option
@shared.puzzle_options
def solve(source: str, as_json: bool, **options: Any) -> int:
    """Print the board with its path or solution. Exits with 1 if there is none.

    \b
    Examples:
      maze-anim solve classroom
      maze-anim solve room --solver astar --json
      maze-anim solve queens:8 --all
    """
    if as_json:
        speak(ENGLISH)
    if problem := shared.open_puzzle(source, options):
        return solve_puzzle(problem, as_json)
    _, search = shared.open_search(source, options)
    result = search.result()
    report = reports.result_json if as_json else reports.solution
    with printing():
        sys.stdout.writelines(report(search, result))
        sys.stdout.write("\n" if as_json else "")
    return 0 if result.path else 1


def solve_puzzle(problem: "Problem", as_json: bool) -> int:
    from ..puzzles.reports import solution_json, solution_text

    with progress() as show:
        totals, solutions = problem.solve(
            lambda steps, found: show(SEARCHING.format(steps=steps, found=found), None)
        )
    with printing():
        report = solution_json if as_json else solution_text
        sys.stdout.writelines(report(problem, totals, solutions))
    return 0 if totals.outcome is SOLVED else 1
