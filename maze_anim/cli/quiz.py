"""The `quiz` command, which asks the user to predict a search."""

from typing import Any

import click

from . import opening
from . import options as shared
from .shell import require_screen


@click.command()
@shared.optional_maze
@click.option("--every-step", is_flag=True, help="Ask in the corridors too.")
@shared.delay_option(0.5)
@shared.search_options
@shared.puzzle_options
def quiz(source: str, every_step: bool, delay: float, **options: Any) -> None:
    """Predict each step. An arrow or a choice is a push, and Backspace a pop.

    \b
    Examples:
      maze-anim quiz loop
      maze-anim quiz queens:4
      maze-anim quiz first --every-step --order udlr
    """
    from maze_anim.terminal.screens.loop import show
    from maze_anim.terminal.screens.quiz import Quiz

    subject = opening.open_subject(source, options, opens_screen=True)
    run = subject.quiz()
    require_screen("quiz")
    show(Quiz(run, subject.assumed, delay, every_step))
