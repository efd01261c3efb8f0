"""The `compare` command, which runs several solvers on one maze."""

import sys
from typing import Any

import click

from maze_anim.mazes.directions import order_initials, order_words
from maze_anim.mazes.formats.reader import Reading
from maze_anim.mazes.moves import Order
from maze_anim.runs.maze import reports
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.words.language import ENGLISH, speak

from . import opening
from . import options as shared
from .shell import has_screen

FEWEST_SOLVERS = 2
MOST_SOLVERS = 4  # more boards would not fit side by side


def parse_solvers(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    if not FEWEST_SOLVERS <= len(names) <= MOST_SOLVERS:
        raise ValueError("name two to four solvers, such as backtrack,bfs")
    return names


@click.command()
@shared.optional_maze
@click.option(
    "--solvers",
    type=shared.Parsed("NAMES", parse_solvers),
    default="backtrack,bfs",
    shell_complete=shared.complete_list(SOLVERS),
    help=f"Two to four of {', '.join(SOLVERS)}. The default is backtrack,bfs.",
)
@shared.json_option
@shared.delay_option(0.5)
@shared.step_option
@shared.rule_options
@shared.bug_option
def compare(
    source: str, solvers: list[str], as_json: bool, delay: float, stepping: bool, **options: Any
) -> None:
    """Run searches side by side, on one clock.

    \b
    Examples:
      maze-anim compare near
      maze-anim compare room --solvers dfs,bfs,astar --delay 0.1
    """
    if as_json:
        shared.refuse("has no use with --json", "delay", "stepping")
        speak(ENGLISH)
    reading = opening.read_maze(source, options, opens_screen=not as_json)
    searches = opening.plan_searches(reading, solvers, options)
    if as_json:
        _print_json(searches)
    elif has_screen():
        _show(searches, reading, options["order"], delay, stepping)
    else:
        results = [search.result() for search in searches]
        print(reports.comparison(searches, results))


def _print_json(searches: list[Search]) -> None:
    """Prints a JSON list piece by piece, since a path can be very long."""
    sys.stdout.write("[")
    for index, search in enumerate(searches):
        if index > 0:
            sys.stdout.write(", ")
        sys.stdout.writelines(reports.result_json(search, search.result()))
    print("]")


def _show(
    searches: list[Search], reading: Reading, order: Order, delay: float, stepping: bool
) -> None:
    from maze_anim.runs.maze.run import run_of
    from maze_anim.scene.scene import Header
    from maze_anim.terminal.screens.compare import Compare
    from maze_anim.terminal.screens.loop import show

    runs = [run_of(search, search.title) for search in searches]

    def table() -> str:
        results = [run.timeline.result for run in runs if run.timeline.result]
        return reports.comparison(searches, results)

    header = Header(reading.name, rules=(order_words(order), order_initials(order)))
    show(Compare(runs, header, reading.assumed, table, delay, stepping))
