"""The `export` command, which writes a run to a file."""

import os
from collections.abc import Callable
from typing import Any

import click

from maze_anim.scene.run import Run
from maze_anim.system.errors import MazeError
from maze_anim.system.files import refuse_existing, writing
from maze_anim.words.wording import all_of, listed

from . import opening
from . import options as shared
from .shell import WROTE, progress, remark


@click.command()
@shared.optional_maze
@click.option(
    "-o",
    "--output",
    type=shared.PATH,
    required=True,
    help="A .html, .gif, .png, .cast or .pdf file. A .pdf's key goes to NAME-key.pdf.",
)
@shared.force_option
@shared.at_option
@shared.delay_option()
@shared.search_options
@shared.bug_option
@shared.puzzle_options
def export(
    source: str, output: str, force: bool, at: int | None, delay: float, **options: Any
) -> None:
    """Write a web page, an animation, a picture or a worksheet.

    \b
    Examples:
      maze-anim export loop -o loop.html
      maze-anim export classroom -o classroom.gif --delay 0.3
      maze-anim export loop -o loop.png --at 12
      maze-anim export first -o worksheet.pdf
    """
    write = exporter(output, force, at, delay)
    write(opening.open_subject(source, options).run())


def exporter(output: str, force: bool, at: int | None, delay: float) -> Callable[[Run], None]:
    """Returns a function that writes a run to the output.

    The options are checked now, before there is a run to lose.
    """
    from maze_anim.export.film import Film, Listener
    from maze_anim.export.writers import WRITERS

    stem, suffix = os.path.splitext(output)
    kind = suffix.lower()
    if kind not in WRITERS:
        raise MazeError(f"{output}: the name must end in {listed(list(WRITERS), 'or')}")
    writer = WRITERS[kind]
    write = writer.load()
    useless_option = "at" if writer.is_animated else "delay"
    shared.refuse(f"does not apply to a {kind} file", useless_option)
    paths = [stem + ending + suffix for ending in writer.endings]
    for path in paths:
        refuse_existing(path, force)

    def export_run(run: Run) -> None:
        with progress() as report, writing(paths, force) as files:
            film = Film(run, delay, at, Listener(report, remark))
            write(film, *files)
        remark(WROTE.format(files=all_of(paths)))

    return export_run
