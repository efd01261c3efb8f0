"""The `watch` command."""

import sys
from typing import Any

import click

from .. import reports
from . import options as shared
from .shell import has_screen


@click.command()
@shared.optional_maze
@shared.delay_option(0.5)
@shared.step_option
@shared.search_options
@shared.bug_option
def watch(source: str, delay: float, stepping: bool, **options: Any) -> None:
    """Watch a maze being solved. Press ? for the keys.

    \b
    Examples:
      maze-anim watch room --delay 0.1
      maze-anim loop --bug no-marks --step
      maze-anim week3.txt --solver bfs --order udlr
    """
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
