"""The `run` command."""

import os
import shlex
import shutil
import sys
from contextlib import suppress
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

import click

from maze_anim.mazes.catalog import built_in_maps, examples
from maze_anim.mazes.formats.own import board_text
from maze_anim.mazes.formats.reader import read_file
from maze_anim.runs.program.choice import Candidates
from maze_anim.runs.program.launch import Audience, record
from maze_anim.runs.program.reports import as_json as report
from maze_anim.runs.program.run import ProgramRun
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import read_bytes
from maze_anim.words.language import Phrase
from maze_anim.words.wording import listed, printable

from . import options as shared
from .export import exporter
from .shell import has_screen, printing, progress
from .streams import is_terminal

if TYPE_CHECKING:
    from maze_anim.terminal.screens.program import ProgramReplay

RECORDING = Phrase("Recording, {changes:,} changes")
PROMPT_LINES = 40


@click.command()
@click.argument(
    "program",
    type=shared.PATH,
    shell_complete=lambda ctx, param, typed: shared.complete_name(typed, examples()),
)
@click.argument("arguments", nargs=-1, metavar="[-- ARGUMENTS]")
@click.option(
    "--input", "given", type=shared.PATH, help="Its standard input: a file, or a built-in map."
)
@click.option("--grid", metavar="NAME", help="The variable to draw as the board.")
@click.option("--stack", metavar="NAME", help="The variable to draw as the stack.")
@click.option("--python", metavar="COMMAND", help="The interpreter, if not the usual one.")
@shared.step_option
@shared.show_option
@shared.delay_option()
@click.option("-o", "--output", type=shared.PATH, help="Write a .html, .gif, .png or .cast file.")
@shared.force_option
@shared.at_option
@shared.json_option
def run(
    program: str,
    arguments: tuple[str, ...],
    given: str | None,
    grid: str | None,
    stack: str | None,
    python: str | None,
    stepping: bool,
    panes: tuple[str, ...],
    delay: float,
    output: str | None,
    force: bool,
    at: int | None,
    as_json: bool,
) -> int:
    """Watch the grid, the stack and the calls of a Python program.

    PROGRAM is a file, or one of the examples that 'maze-anim maps' lists. It runs as you.

    \b
    Examples:
      maze-anim run recursive-maze --step
      maze-anim run solver.py --input classroom
    """
    if output and output.lower().endswith(".pdf"):
        raise MazeError("a program has no worksheet; write a .html, .gif, .png or .cast file")
    if as_json or output:
        shared.refuse("is for the screen", "stepping", "panes")
    if not output:
        shared.refuse("needs -o", "at", "force")
    write = exporter(output, force, at, delay) if output else None
    recorded = record_program(program, arguments, given, grid, stack, python)

    if write:
        write(recorded)
    if as_json or not (write or has_screen()):
        with printing():
            print(report(recorded) if as_json else printable(recorded.summary()))
    elif not write:
        from maze_anim.terminal.screens.loop import show

        show(program_screen(recorded, delay, stepping, panes))
    return 0


def record_program(
    program: str,
    arguments: tuple[str, ...],
    given: str | None,
    grid: str | None,
    stack: str | None,
    python: str | None,
) -> ProgramRun:
    """Runs the program, and returns what it did. Without `given`, it reads our standard input."""
    path = program if os.path.isfile(program) else str(examples().get(program, ""))
    if not path:
        raise MazeError(f"{program}: no such file; the examples are {listed([*examples()])}")

    with TemporaryFile() as stdin, progress() as show:
        stdin.write(_input(given) if given else b"")
        stdin.seek(0)

        def prompt(text: str) -> None:
            show("", None)
            if is_terminal(sys.stderr) and not given:
                lines = map(printable, text.replace("\r", "").split("\n")[-PROMPT_LINES:])
                print("\n".join(lines), end="", file=sys.stderr, flush=True)

        audience = Audience(lambda changes: show(RECORDING.format(changes=changes), None), prompt)
        log = record(_interpreter(python), [path, *arguments], stdin if given else None, audience)
    candidates = Candidates(log)
    try:
        drawn = candidates.choose(grid, stack)
    except MazeError as error:
        raise error.in_file(program) from None
    return ProgramRun(os.path.basename(program), log, candidates, drawn)


def program_screen(
    recorded: ProgramRun, delay: float, stepping: bool, panes: tuple[str, ...]
) -> "ProgramReplay":
    from maze_anim.terminal.screens.program import ProgramReplay

    screen = ProgramReplay(recorded, delay, stepping)
    screen.shown = screen.shown.with_panes(panes, recorded)
    return screen


def _input(name: str) -> bytes:
    if name in built_in_maps() and not os.path.isfile(name):
        return f"{board_text(read_file(name).maze)}\n".encode()
    try:
        return read_bytes(name)
    except MazeError as error:
        raise error.in_file(name) from None


def _interpreter(command: str | None) -> list[str]:
    """Returns the Python that the user's shell would run, so that their own packages import."""
    if command is None:
        names = ("python", "py") if sys.platform == "win32" else ("python3", "python")
        found = [path for path in map(shutil.which, names) if path]
        return [found[0] if found else sys.executable]
    if os.path.isfile(command):
        return [command]
    with suppress(ValueError):
        words = shlex.split(command)
        if words:
            return words
    raise MazeError("--python needs a command, such as python3.12")
