"""The `quiz` command, which asks the user to predict a search."""

from typing import TYPE_CHECKING, Any

import click

from . import opening
from . import options as shared
from .shell import require_screen

if TYPE_CHECKING:
    from maze_anim.terminal.screens.quiz import Quiz


@click.command()
@shared.optional_maze
@click.option("--every-step", is_flag=True, help="Ask in the corridors too.")
@shared.delay_option()
@shared.show_option
@shared.search_options
@shared.puzzle_options
def quiz(**options: Any) -> None:
    """Predict each step. An arrow or a choice is a push, and Backspace a pop.

    \b
    Examples:
      maze-anim quiz loop
      maze-anim quiz queens:4
      maze-anim quiz first --every-step --order udlr
    """
    from maze_anim.terminal.screens.loop import show

    screen = quiz_screen(**options)
    require_screen("quiz")
    show(screen)


def quiz_screen(
    source: str, every_step: bool, delay: float, panes: tuple[str, ...], **options: Any
) -> "Quiz":
    from maze_anim.terminal.screens.quiz import Quiz

    subject = opening.open_subject(source, options, opens_screen=True)
    screen = Quiz(subject.quiz(), subject.assumed, delay, every_step)
    screen.shown = screen.shown.with_panes(panes, screen.run)
    return screen
