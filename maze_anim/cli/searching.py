"""The commands that run a search and show it: watch, solve, trace and compare; and maps."""

import sys
from typing import Any

import click

from .. import reports
from ..errors import MazeError
from ..formats.catalog import built_in_maps, nearest_map
from ..formats.reader import load
from ..solvers import SOLVERS
from . import options as shared
from .shell import has_screen


@click.command()
@shared.optional_maze
@shared.delay_option(0.5)
@shared.step_option
@shared.search_options
def watch(source: str, delay: float, stepping: bool, **options: Any) -> None:
    """Watch a maze being solved. Press ? for the keys.

    \b
    Examples:
      maze-anim watch room --delay 0.1
      maze-anim fork --die-on-return --step
      maze-anim week3.txt --solver bfs --order udlr
    """
    reading, search = shared.open_search(source, options)
    if not has_screen():
        print(reports.solution(search, search.result()))
        return
    from ..screens.loop import show
    from ..screens.watch import Watch

    show(Watch(search, reading, delay, stepping))


@click.command()
@shared.optional_maze
@shared.json_option
@shared.search_options
def solve(source: str, as_json: bool, **options: Any) -> int:
    """Print the board with its path. Exits with 1 if there is none.

    \b
    Examples:
      maze-anim solve classroom
      maze-anim solve room --solver astar --json
    """
    _, search = shared.open_search(source, options)
    result = search.result()
    print((reports.result_json if as_json else reports.solution)(search, result))
    return 0 if result.path else 1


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
def trace(source: str, trace_format: str, **options: Any) -> None:
    """Print every step.

    \b
    Examples:
      maze-anim trace first
      maze-anim trace classroom --format csv
    """
    _, search = shared.open_search(source, options)
    sys.stdout.writelines(reports.trace_lines(search.walk(), trace_format))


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
    reading = shared.read_maze(source, options)
    searches = shared.plan_searches(reading, solvers, options)
    if as_json:
        print(f"[{', '.join(reports.result_json(s, s.result()) for s in searches)}]")
    elif not has_screen():
        print(reports.comparison(searches, [search.result() for search in searches]))
    else:
        from ..screens.compare import Compare
        from ..screens.loop import show

        show(Compare(searches, reading, delay, stepping))


@click.command()
@click.argument(
    "name",
    required=False,
    shell_complete=lambda ctx, param, typed: [m for m in built_in_maps() if m.startswith(typed)],
)
def maps(name: str | None) -> None:
    """List the built-in maps, or print one.

    \b
    Examples:
      maze-anim maps
      maze-anim maps classroom
    """
    files = built_in_maps()
    if name is None:
        for title, file in files.items():
            maze = load(file)
            print(f"{title:<11} {f'{maze.rows}x{maze.cols}':<6} {maze.description}")
    elif name in files:
        sys.stdout.write(files[name].read_text(encoding="utf-8"))
    else:
        raise MazeError(f"{name}: no such built-in map; {nearest_map(name)}")
