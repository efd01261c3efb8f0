"""The `compare` command."""

import sys
from typing import Any

import click

from maze_anim.mazes.directions import order_initials, order_words
from maze_anim.runs.maze import reports
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.words.language import ENGLISH, speak

from . import opening
from . import options as shared
from .shell import has_screen


def parse_solvers(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    if not 2 <= len(names) <= 4:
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
        for index, search in enumerate(searches):
            sys.stdout.write(", " if index else "[")
            sys.stdout.writelines(reports.result_json(search, search.result()))
        print("]")
    elif not has_screen():
        print(reports.comparison(searches, [search.result() for search in searches]))
    else:
        from maze_anim.runs.maze.run import run_of
        from maze_anim.scene.scene import Header
        from maze_anim.terminal.screens.compare import Compare
        from maze_anim.terminal.screens.loop import show

        runs, order = [run_of(search, search.title) for search in searches], options["order"]

        def table() -> str:
            return reports.comparison(searches, [*filter(None, (r.timeline.result for r in runs))])

        header = Header(reading.name, (order_words(order), order_initials(order)))
        show(Compare(runs, header, reading.assumed, table, delay, stepping))
