"""The `edit` command."""

import os
from typing import Any

import click

from ..catalog import built_in_maps
from ..formats.reader import Reading
from ..source import fingerprint
from . import options as shared
from .shell import require_screen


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
    from ..editor.edits import new_maze
    from ..screens.loop import show
    from ..screens.watch import Watch

    is_empty = os.path.isfile(source) and not os.path.getsize(source)
    if is_empty or not (os.path.lexists(source) or source in ("-", *built_in_maps())):
        shared.refuse("is for a maze that exists", *shared.READING)
        reading = Reading(new_maze(), os.path.basename(source), path=source, is_own=True)
        reading = reading._replace(fingerprint=fingerprint(b""))
    else:
        reading = shared.read_maze(source, options, opens_screen=True)
    search = shared.plan_search(reading, options)
    screen = Watch(search, reading, delay, stepping=False)
    screen.edit(is_home=True)
    show(screen)
