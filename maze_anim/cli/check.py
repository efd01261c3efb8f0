"""The `check` command, which compares a student's output with the right walk."""

from collections.abc import Callable
from functools import cache
from typing import Any

import click

from maze_anim.marking.checking import check as checking
from maze_anim.marking.checking.output import Output
from maze_anim.marking.checking.question import question_about, refuse_spoiled_titles
from maze_anim.marking.checking.report import verdict_json, verdict_text
from maze_anim.marking.checking.review import Review
from maze_anim.marking.checking.stream import chunks_of, lines_of
from maze_anim.mazes.moves import cell_name
from maze_anim.runs.maze.run import rules_of
from maze_anim.scene.run import Shown
from maze_anim.scene.scene import Header
from maze_anim.system.errors import MazeError
from maze_anim.system.files import refuse_existing, write_text
from maze_anim.system.inputs import source_name
from maze_anim.terminal.view.page import as_text
from maze_anim.words.language import Phrase

from . import opening
from . import options as shared
from .outputs import output_options, stated_in
from .shell import WROTE, printing, remark, require_screen

CAPTION = Phrase("After step {step}, the walker (@) is on {cell}:")


@click.command()
@shared.maze_argument(required=True)
@click.argument("trace_path", metavar="TRACE", type=shared.PATH)
@output_options
@shared.json_option
@click.option("--watch", "watching", is_flag=True, help="Play the student's walk.")
@click.option("-o", "--output", type=shared.PATH, help="Write that walk as a .html page.")
@shared.force_option
@shared.delay_option(0.3)
@shared.step_option
@shared.search_options
def check(
    source: str,
    trace_path: str,
    as_json: bool,
    watching: bool,
    output: str | None,
    force: bool,
    delay: float,
    stepping: bool,
    **options: Any,
) -> int:
    """Find the first wrong step in a student's output, and name its bug.

    Exits with 1 if it is wrong, and with 2 if it is not clear which of its lines are steps.

    \b
    Examples:
      maze-anim check classroom answer.txt
      maze-anim check classroom answer.txt --accept one-based --json
      maze-anim check classroom answer.txt --step-line '{} {} {row} {col} {} {}'
      maze-anim check classroom answer.txt --watch
      maze-anim check classroom answer.txt -o feedback.html
    """
    if source == trace_path == "-":
        raise MazeError("standard input can hold the maze or the trace, but not both")
    if watching:
        shared.refuse("has no use with --watch", "as_json")
        require_screen("check --watch")
    elif output:
        shared.refuse("is for --watch", "stepping")
    else:
        shared.refuse("is for --watch", "stepping", "delay")
    _refuse_bad_output(output, force)
    stated = stated_in(options)
    # A question on the screen would take standard input away from a trace that is piped in.
    may_ask = watching and trace_path != "-"
    reading = opening.read_maze(source, options, opens_screen=may_ask)
    search = opening.plan_search(reading, options)
    try:
        printed = Output(lines_of(chunks_of(trace_path)), search.maze, stated)
        verdict = checking.check(search, printed, options["accept"], reading.symbols)
        if not verdict.is_sure:
            refuse_spoiled_titles(printed)
            raise question_about(verdict)
    except MazeError as error:
        raise error.in_file(source_name(trace_path)) from None

    header = Header(reading.name, rules_of(search.title, verdict.attempt.search.order))
    review = cache(lambda: Review(verdict, header))  # made only if something needs it
    if output:
        from maze_anim.export.web import web_page

        write_text(output, web_page(review(), delay), force)
        remark(WROTE.format(files=output))
    if watching:
        from maze_anim.terminal.screens.check import Check
        from maze_anim.terminal.screens.loop import show

        show(Check(review(), delay, stepping))
    with printing():
        if as_json:
            print(verdict_json(verdict))
        else:
            _print_verdict(verdict, review)
    return 0 if verdict.is_right else 1


def _refuse_bad_output(output: str | None, force: bool) -> None:
    if output is None:
        shared.refuse("is for -o", "force")
    elif not output.lower().endswith(".html"):
        raise MazeError(f"{output}: the name must end in .html")
    else:
        refuse_existing(output, force)


def _print_verdict(verdict: checking.Verdict, review: Callable[[], Review]) -> None:
    """Prints the verdict, and for a wrong walk the board at its mistake."""
    print(verdict_text(verdict))
    if verdict.is_right:
        return
    walk = review()
    scene = walk.scene(walk.stop or 0, Shown())
    caption = CAPTION.format(step=verdict.attempt.step, cell=cell_name(scene.board.focus))
    print(f"\n{caption}\n\n{as_text(scene)}")
