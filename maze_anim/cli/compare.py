"""The `compare` command, which runs several searches on one maze or puzzle."""

import sys
from typing import TYPE_CHECKING, Any

import click

from maze_anim.runs.maze.search import SOLVERS
from maze_anim.words.language import ENGLISH, speak

from . import opening
from . import options as shared
from .shell import has_screen
from .solve import search_progress

if TYPE_CHECKING:
    from maze_anim.terminal.screens.compare import Compare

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
@shared.delay_option()
@shared.step_option
@shared.show_option
@shared.rule_options
@shared.bug_option
@shared.puzzle_options
def compare(
    source: str, as_json: bool, delay: float, stepping: bool, panes: tuple[str, ...], **options: Any
) -> None:
    """Run searches side by side, on one clock.

    A puzzle is searched with pruning and without. With --fewest-first, its usual order races
    that one.

    \b
    Examples:
      maze-anim compare near
      maze-anim compare room --solvers dfs,bfs,astar --delay 0.1
      maze-anim compare queens:6
      maze-anim compare sudoku:9 --fewest-first
    """
    if as_json:
        shared.refuse("has no use with --json", "delay", "stepping", "panes")
        speak(ENGLISH)
    elif has_screen():
        from maze_anim.terminal.screens.loop import show

        show(compare_screen(source, delay, stepping, panes, **options))
        return

    race = opening.open_subject(source, options).race()
    if as_json:
        with search_progress() as show_progress:
            pieces = race.json(show_progress)
        sys.stdout.writelines(pieces)
    else:
        with search_progress() as show_progress:
            table = race.table(show_progress)
        print(table)


def compare_screen(
    source: str, delay: float, stepping: bool, panes: tuple[str, ...], **options: Any
) -> "Compare":
    from maze_anim.terminal.screens.compare import Compare

    subject = opening.open_subject(source, options, opens_screen=True)
    screen = Compare(subject.race().lineup(), subject.assumed, delay, stepping)
    screen.shown = screen.shown.with_panes(panes, screen.runs[0])
    return screen
