"""The `watch` command, which plays a search on the screen. It is the default command."""

from typing import TYPE_CHECKING, Any

import click

from . import opening
from . import options as shared
from .shell import has_screen
from .solve import print_solution

if TYPE_CHECKING:
    from maze_anim.terminal.screens.replay import Replay


@click.command()
@shared.optional_maze
@shared.delay_option()
@shared.step_option
@shared.show_option
@shared.search_options
@shared.bug_option
@shared.puzzle_options
def watch(
    source: str, delay: float, stepping: bool, panes: tuple[str, ...], **options: Any
) -> None:
    """Watch a maze or a puzzle being solved. Press ? for the keys.

    \b
    Examples:
      maze-anim watch room --delay 0.1
      maze-anim loop --bug no-marks --step
      maze-anim queens:6 --step
      maze-anim week3.txt --solver bfs --order udlr
    """
    if not has_screen():
        print_solution(opening.open_subject(source, options), as_json=False)
        return
    from maze_anim.terminal.screens.loop import show

    show(watch_screen(source, delay, stepping, panes, **options))


def watch_screen(
    source: str, delay: float, stepping: bool, panes: tuple[str, ...], **options: Any
) -> "Replay":
    from maze_anim.scene.run import PSEUDOCODE, Shown
    from maze_anim.terminal.screens.watch import screen_for

    subject = opening.open_subject(source, options, opens_screen=True)
    screen = screen_for(subject, delay, stepping)
    if options["bug"]:
        screen.shown = Shown(code=PSEUDOCODE)  # where the faulty line is marked
    screen.shown = screen.shown.with_panes(panes, screen.runs[0])
    return screen
