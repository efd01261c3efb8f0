"""The commands that make a maze or walk one: generate, edit and play."""

import os
import sys
from typing import Any

import click

from ..files import refuse_existing, write_text
from ..formats.catalog import built_in_maps
from ..formats.own import to_text
from ..formats.reader import Reading
from ..game.levels import LEVELS
from ..generators import GENERATORS, Recipe
from ..maze import parse_size
from ..solvers import require_straight
from . import options as shared
from .shell import progress, remark, require_screen


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4)) % 1_000_000


@click.command()
@click.option(
    "--size",
    type=shared.Parsed("ROWSxCOLS", parse_size),
    default="8x12",
    help="In rooms: 4x6 gives a board of 9x13. The default is 8x12.",
)
@click.option(
    "--algorithm",
    type=click.Choice(list(GENERATORS)),
    default="backtracker",
    metavar="NAME",
    help=f"{', '.join(GENERATORS)}. The first is the default.",
)
@shared.seed_option
@click.option("--loops", type=click.IntRange(0), default=0, metavar="N", help="Open N more walls.")
@click.option(
    "-o", "--output", type=click.Path(readable=False), help="Write the maze to this file."
)
@shared.force_option
@click.option("--watch", "watching", is_flag=True, help="Animate the carving.")
@shared.delay_option(0.1)
@shared.step_option
def generate(
    size: tuple[int, int],
    algorithm: str,
    seed: int | None,
    loops: int,
    output: str | None,
    force: bool,
    watching: bool,
    delay: float,
    stepping: bool,
) -> None:
    """Make a new maze.

    \b
    Examples:
      maze-anim generate --size 4x6 --seed 1
      maze-anim generate --algorithm prim --loops 5 -o quiz.txt
      maze-anim generate --watch
    """
    recipe = Recipe(*size, fresh_seed() if seed is None else seed, algorithm, loops)
    output = None if output == "-" else output
    if watching:
        require_screen("generate --watch")
    else:
        shared.refuse("is for --watch", "delay", "stepping")
    if output is not None:
        refuse_existing(output, force)
    if seed is None:
        remark(f"seed {recipe.seed}")

    with progress() as report:
        maze = recipe.maze(lambda share: report("Carving", share))
    if output is not None:
        write_text(output, to_text(maze))
    if watching:
        from ..screens.carve import Carve
        from ..screens.loop import show

        name = os.path.basename(output or f"{algorithm}-{recipe.seed}")
        show(Carve(recipe, Reading(maze, name, path=output or "", is_own=True), delay, stepping))
    if output is None:
        sys.stdout.write(to_text(maze))


@click.command()
@shared.maze_argument("FILE", required=True)
@shared.delay_option(0.2)
@shared.search_options
def edit(source: str, delay: float, **options: Any) -> None:
    """Draw a new maze, or change one.

    \b
    Examples:
      maze-anim edit mine.txt
      maze-anim edit classroom
    """
    require_screen("edit")
    from ..editing.edits import new_maze
    from ..screens.loop import show
    from ..screens.watch import Watch

    is_empty = os.path.isfile(source) and not os.path.getsize(source)
    if is_empty or not (os.path.lexists(source) or source in ("-", *built_in_maps())):
        shared.refuse("is for a maze that exists", "start", "goals", "walls")
        reading = Reading(new_maze(), os.path.basename(source), path=source, is_own=True)
    else:
        reading = shared.read_maze(source, options)
    (search,) = shared.plan_searches(reading, [options["solver"]], options)
    screen = Watch(search, reading, delay, stepping=False)
    screen.edit(is_home=True)
    show(screen)


@click.command()
@shared.maze_argument(required=False)
@click.option("--level", type=click.Choice(list(LEVELS)), default="easy", help="Without a MAZE.")
@shared.seed_option
@shared.reading_options
def play(source: str | None, level: str, seed: int | None, **options: Any) -> None:
    """Walk a maze yourself.

    \b
    Examples:
      maze-anim play classroom
      maze-anim play --level hard --seed 7
    """
    require_straight(options["order"], "play")
    reading = None
    if source is None:
        shared.refuse("needs a MAZE", "start", "goals", "walls")
    else:
        shared.refuse("is for a generated level; leave it out, or the MAZE", "level", "seed")
        reading = shared.read_maze(source, options)
    require_screen("play")
    if reading:
        shared.announce(reading)
    from ..screens.loop import show
    from ..screens.play import Play

    show(Play(options["order"], reading, level, fresh_seed() if seed is None else seed))
