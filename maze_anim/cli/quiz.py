"""The `quiz` command."""

from typing import Any

import click

from ..catalog import is_puzzle
from ..errors import MazeError
from ..moves import has_diagonals
from ..scene.run import Run
from ..solvers.table import SOLVERS
from ..wording import listed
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
    from ..screens.loop import show
    from ..screens.quiz import Quiz

    run, assumed = (
        (shared.open_run(source, options), "") if is_puzzle(source) else _maze(source, options)
    )
    if not run.options:
        raise MazeError(f"{source} has more choices than keys; quiz takes 10 at most")
    require_screen("quiz")
    show(Quiz(run, assumed, delay, every_step))


def _maze(source: str, options: dict[str, Any]) -> tuple[Run, str]:
    shared.open_puzzle(source, options)  # to refuse a puzzle's options
    if not SOLVERS[options["solver"]].is_backtracker:
        names = [name for name, solver in SOLVERS.items() if solver.is_backtracker]
        raise MazeError(f"quiz is for --solver {listed(names, 'or')}, not {options['solver']}")
    if has_diagonals(options["order"]):
        raise MazeError(
            "quiz cannot ask about a diagonal move, which has no arrow key; change --order"
        )
    reading, search = shared.open_search(source, options, opens_screen=True)
    return search.run(reading.name, reading.assumed), reading.assumed
