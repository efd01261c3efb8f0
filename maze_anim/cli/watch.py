"""The `watch` command."""

import sys
from typing import TYPE_CHECKING, Any

import click

from .. import reports
from . import options as shared
from .shell import has_screen
from .solve import solve_puzzle

if TYPE_CHECKING:
    from ..puzzles.problem import Problem


@click.command()
@shared.optional_maze
@shared.delay_option(0.5)
@shared.step_option
@shared.search_options
@shared.bug_option
@shared.puzzle_options
def watch(source: str, delay: float, stepping: bool, **options: Any) -> None:
    """Watch a maze or a puzzle being solved. Press ? for the keys.

    \b
    Examples:
      maze-anim watch room --delay 0.1
      maze-anim loop --bug no-marks --step
      maze-anim queens:6 --step
      maze-anim week3.txt --solver bfs --order udlr
    """
    if problem := shared.open_puzzle(source, options):
        _watch_puzzle(problem, delay, stepping)
        return
    reading, search = shared.open_search(source, options, opens_screen=True)
    if not has_screen():
        sys.stdout.writelines(reports.solution(search, search.result()))
        return
    from ..scene.run import PSEUDOCODE, Shown
    from ..screens.loop import show
    from ..screens.watch import Watch

    screen = Watch(search, reading, delay, stepping)
    if options["bug"]:
        screen.shown = Shown(PSEUDOCODE)
    show(screen)


def _watch_puzzle(problem: "Problem", delay: float, stepping: bool) -> None:
    if not has_screen():
        solve_puzzle(problem, as_json=False)
        return
    from ..puzzles.narration.run import PuzzleRun
    from ..screens.loop import show
    from ..screens.replay import Replay

    show(Replay(PuzzleRun(problem), delay, stepping))
