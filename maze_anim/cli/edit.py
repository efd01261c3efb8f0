"""The `edit` command."""

import os
from typing import Any

import click

from maze_anim.mazes.catalog import built_in_maps
from maze_anim.mazes.formats.reader import Reading
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import fingerprint

from . import opening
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
    from maze_anim.mazes.editor.edits import new_maze
    from maze_anim.mazes.editor.recovery import left_behind
    from maze_anim.terminal.screens.loop import show
    from maze_anim.terminal.screens.watch import Watch

    def was_edited(reading: Reading, fault: str = "") -> bool:
        screen = Watch(opening.plan_search(reading, options), reading, delay, stepping=False)
        editor = screen.edit(is_home=True, fault=fault)
        show(screen)
        return not editor.was_declined

    blank = Reading(new_maze(), os.path.basename(source), path=source, is_own=True)
    is_empty = os.path.isfile(source) and not os.path.getsize(source)
    if is_empty or not (os.path.lexists(source) or source in ("-", *built_in_maps())):
        shared.refuse("is for a maze that exists", *shared.READING)
        was_edited(blank._replace(fingerprint=fingerprint(b"")))
        return
    if source != "-" and (earlier := left_behind(source)):
        earlier.let_go()
        try:
            opening.read_maze(source, options)
        except MazeError as error:
            if was_edited(blank, str(error)):
                return
    was_edited(opening.read_maze(source, options, opens_screen=True))
