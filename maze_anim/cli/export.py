"""The `export` command."""

import os
from typing import Any

import click

from ..errors import MazeError
from ..files import refuse_existing, writing
from ..wording import listed
from . import options as shared
from .shell import progress, remark


@click.command()
@shared.optional_maze
@click.option(
    "-o",
    "--output",
    type=shared.PATH,
    required=True,
    help="A .gif, .png, .cast or .pdf file.",
)
@shared.force_option
@click.option(
    "--at",
    type=click.IntRange(0),
    metavar="STEP",
    help="The step of a .png, or the last of a .pdf.",
)
@shared.delay_option(0.5)
@shared.search_options
def export(
    source: str, output: str, force: bool, at: int | None, delay: float, **options: Any
) -> None:
    """Write an animation, a picture or a worksheet.

    \b
    Examples:
      maze-anim export classroom -o classroom.gif --delay 0.3
      maze-anim export loop -o loop.png --at 12
      maze-anim export first -o worksheet.pdf
    """
    from ..export.film import Film, Listener
    from ..export.writers import WRITERS

    kind = os.path.splitext(output)[1].lower()
    if kind not in WRITERS:
        raise MazeError(f"{output}: the name must end in {listed([*WRITERS], 'or')}")
    write, is_animated = WRITERS[kind].load(), WRITERS[kind].is_animated
    shared.refuse(f"does not apply to a {kind} file", "at" if is_animated else "delay")
    refuse_existing(output, force)
    reading, search = shared.open_search(source, options)
    with progress() as report, writing([output], force) as (file,):
        write(Film(search, reading, delay, at, Listener(report, remark)), file)
    remark(f"Wrote {output}")
