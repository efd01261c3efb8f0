"""The commands for a class and its homework: quiz, check and export."""

import os
from typing import Any

import click

from ..errors import MazeError
from ..files import refuse_existing, replacing
from ..formats.source import read_text, source_name
from ..grading.conventions import CONVENTIONS
from ..grading.mistakes import require_backtracking
from ..moves import has_diagonals
from ..wording import listed
from . import options as shared
from .shell import progress, remark, require_screen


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
    require_backtracking(options["solver"], "quiz")
    if has_diagonals(options["order"]):
        raise MazeError(
            "quiz cannot ask about a diagonal move, which has no arrow key; change --order"
        )
    reading, search = shared.open_search(source, options)
    require_screen("quiz")
    from ..screens.loop import show
    from ..screens.quiz import Quiz

    show(Quiz(search, reading, delay, every_step))


def parse_conventions(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    for name in names or [text]:
        if name not in CONVENTIONS:
            raise ValueError(f"'{name}' is not a convention; choose {listed([*CONVENTIONS], 'or')}")
    return names


@click.command()
@shared.maze_argument(required=True)
@click.argument("trace_path", metavar="TRACE", type=click.Path(readable=False, allow_dash=True))
@click.option(
    "--accept",
    type=shared.Parsed("NAME", parse_conventions),
    multiple=True,
    shell_complete=shared.complete_list(CONVENTIONS),
    help="Allow a convention; may be repeated. "
    + "; ".join(f"{name}: {meaning}" for name, meaning in CONVENTIONS.items())
    + ".",
)
@shared.json_option
@shared.search_options
def check(
    source: str, trace_path: str, accept: tuple[list[str], ...], as_json: bool, **options: Any
) -> int:
    """Find the first wrong step in a student's trace. Exits with 1 if there is one.

    \b
    Examples:
      maze-anim check classroom answer.txt
      maze-anim check classroom answer.txt --accept one-based --json
    """
    from ..grading import check as grading
    from ..grading.traces import read_trace
    from ..view.verdict import verdict_json, verdict_text

    require_backtracking(options["solver"], "check")
    if source == trace_path == "-":
        raise MazeError("standard input can hold the maze or the trace, but not both")
    _, search = shared.open_search(source, options)
    try:
        trace = read_trace(read_text(trace_path), search.maze)
    except MazeError as error:
        raise error.in_file(source_name(trace_path)) from None
    verdict = grading.check(search, trace, [name for names in accept for name in names])
    print(verdict_json(verdict) if as_json else verdict_text(verdict, search.solver.lesson))
    return 1 if verdict.graded.fault else 0


@click.command()
@shared.optional_maze
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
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
    write, is_animated = WRITERS[kind]
    shared.refuse(f"does not apply to a {kind} file", "at" if is_animated else "delay")
    refuse_existing(output, force)
    reading, search = shared.open_search(source, options)
    with progress() as report, replacing(output) as file:
        write(Film(search, reading, delay, at, Listener(report, remark)), file)
    remark(f"Wrote {output}")
