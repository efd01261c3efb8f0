"""The `play` command, which lets the user walk through a maze."""

from typing import Any

import click

from maze_anim.runs.maze.game.levels import LEVELS
from maze_anim.runs.maze.search import require_straight

from . import opening
from . import options as shared
from .shell import require_screen


@click.command()
@shared.maze_argument(required=False)
@click.option("--level", type=click.Choice(list(LEVELS)), default="easy", help="Without a MAZE.")
@click.option("--seed", metavar="TEXT", help="The same seed gives the same level.")
@shared.reading_options
def play(source: str | None, level: str, seed: str | None, **options: Any) -> None:
    """Walk a maze yourself.

    \b
    Examples:
      maze-anim play classroom
      maze-anim play --level hard --seed 7
    """
    require_straight(options["order"], "play")
    reading = None
    if source is None:
        shared.refuse("needs a MAZE", *shared.READING)
    else:
        shared.refuse("is for a generated level; leave it out, or the MAZE", "level", "seed")
        reading = opening.read_maze(source, options, opens_screen=True)
    require_screen("play")
    if reading:
        opening.announce(reading)
    from maze_anim.terminal.screens.loop import show
    from maze_anim.terminal.screens.play import Play

    show(Play(options["order"], reading, level, shared.seed_number(seed)))
