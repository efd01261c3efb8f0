"""The `edit` command, which opens the editor on a maze or on a new file."""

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

    blank = Reading(new_maze(), os.path.basename(source), path=source, is_own=True)
    if _is_new(source):
        shared.refuse("is for a maze that exists", *shared.READING)
        _open_editor(blank._replace(fingerprint=fingerprint(b"")), delay, options)
        return

    # If the file cannot be read, its recovery file may still hold the maze.
    recovery = None if source == "-" else left_behind(source)
    if recovery:
        recovery.let_go()  # the editor takes it again
        try:
            opening.read_maze(source, options)
        except MazeError as error:
            was_restored = _open_editor(blank, delay, options, fault=str(error))
            if was_restored:
                return

    reading = opening.read_maze(source, options, opens_screen=True)
    _open_editor(reading, delay, options)


def _is_new(source: str) -> bool:
    """Returns whether the name is that of an empty file, or of nothing yet."""
    if os.path.isfile(source):
        return os.path.getsize(source) == 0
    exists = os.path.lexists(source) or source == "-" or source in built_in_maps()
    return not exists


def _open_editor(reading: Reading, delay: float, options: opening.Typed, fault: str = "") -> bool:
    """Runs the editor. Returns False if the user declined a faulty maze's recovery file."""
    from maze_anim.terminal.screens.loop import show
    from maze_anim.terminal.screens.watch import Watch

    screen = Watch(opening.plan_search(reading, options), reading, delay, stepping=False)
    editor = screen.edit(is_home=True, fault=fault)
    show(screen)
    return not editor.was_declined
