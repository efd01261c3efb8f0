"""The `generate` command, which makes a new maze."""

import os
import sys

import click

from maze_anim.mazes.formats.own import to_text
from maze_anim.mazes.formats.reader import Reading
from maze_anim.mazes.maze import Maze, parse_size
from maze_anim.runs.maze.recipe import GENERATORS, Recipe
from maze_anim.system.files import refuse_existing, write_text
from maze_anim.system.inputs import fingerprint
from maze_anim.words.language import say

from . import options as shared
from .shell import progress, remark, require_screen

# What --homework means where the user does not say otherwise: a maze to trace by hand, with loops.
HOMEWORK_SIZE = (4, 6)
HOMEWORK_ALGORITHM = "kruskal"
HOMEWORK_ROOMS_FOR_A_LOOP = 12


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
@click.option(
    "--seed", metavar="TEXT", help="The same seed, such as a student's id, gives the same maze."
)
@click.option(
    "--homework", "is_homework", is_flag=True, help="A maze that is fair to set; 4x6 by default."
)
@click.option("--loops", type=click.IntRange(0), default=0, metavar="N", help="Open N more walls.")
@click.option("-o", "--output", type=shared.PATH, help="Write the maze to this file.")
@shared.force_option
@click.option("--watch", "watching", is_flag=True, help="Animate the carving.")
@shared.delay_option(0.1)
@shared.step_option
def generate(
    size: tuple[int, int],
    algorithm: str,
    seed: str | None,
    is_homework: bool,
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
      maze-anim generate --homework --seed s1234567
      maze-anim generate --watch
    """
    down, across = size
    if is_homework:
        shared.refuse("cannot show a --homework maze being chosen", "watching")
        if not shared.given("size"):
            down, across = HOMEWORK_SIZE
        if not shared.given("algorithm"):
            algorithm = HOMEWORK_ALGORITHM
        if not shared.given("loops"):
            loops = down * across // HOMEWORK_ROOMS_FOR_A_LOOP
    recipe = Recipe(down, across, shared.seed_number(seed), algorithm, loops)

    if output == "-":
        output = None
    if watching:
        require_screen("generate --watch")
    else:
        shared.refuse("is for --watch", "delay", "stepping")
    if output is not None:
        refuse_existing(output, force)

    maze = _homework_maze(recipe) if is_homework else _carved_maze(recipe)
    if seed is None:
        remark(say("seed {seed}", seed=recipe.seed))
    text = to_text(maze)
    if output is not None:
        write_text(output, text, force)
    if watching:
        from maze_anim.terminal.screens.generate import Generate
        from maze_anim.terminal.screens.loop import show

        made = Reading(
            maze,
            name=os.path.basename(output or f"{algorithm}-{recipe.seed}"),
            path=output or "",
            is_own=True,
            fingerprint=fingerprint(text.encode()),
        )
        show(Generate(recipe, made, delay, stepping))
    if output is None:
        sys.stdout.write(text)


def _homework_maze(recipe: Recipe) -> Maze:
    from maze_anim.marking.fair.mazes import homework

    return homework(recipe)


def _carved_maze(recipe: Recipe) -> Maze:
    with progress() as report:
        return recipe.maze(lambda share: report(say("Carving"), share))
