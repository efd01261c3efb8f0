"""The `quiz` command."""

from typing import Any

import click

from ..errors import MazeError
from ..moves import has_diagonals
from ..solvers.table import SOLVERS
from ..wording import listed
from . import options as shared
from .shell import require_screen


@click.command()
@shared.optional_maze
@click.option("--every-step", is_flag=True, help="Ask in the corridors too.")
@shared.delay_option(0.5)
@shared.search_options
def quiz(source: str, every_step: bool, delay: float, **options: Any) -> None:
    """Predict the next step: an arrow for a push, Backspace for a pop.

    \b
    Examples:
      maze-anim quiz loop
      maze-anim quiz first --every-step --order udlr
    """
    if not SOLVERS[options["solver"]].is_backtracker:
        names = [name for name, solver in SOLVERS.items() if solver.is_backtracker]
        raise MazeError(f"quiz is for --solver {listed(names, 'or')}, not {options['solver']}")
    if has_diagonals(options["order"]):
        raise MazeError(
            "quiz cannot ask about a diagonal move, which has no arrow key; change --order"
        )
    reading, search = shared.open_search(source, options, opens_screen=True)
    require_screen("quiz")
    from ..screens.loop import show
    from ..screens.quiz import Quiz

    show(Quiz(search.run(reading.name, reading.assumed), reading.assumed, delay, every_step))
