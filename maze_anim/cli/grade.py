"""The `grade` command."""

import io
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import click

from ..errors import MazeError
from ..formats.own import to_text
from ..formats.reader import Reading, read_source
from ..grading import grade as grading
from ..grading.grade import Mark, Report, Test
from ..grading.mazes import set_of_tests
from ..source import Source
from ..view import grade as view
from . import options as shared
from . import outputs
from .shell import printing, remark
from .streams import is_terminal

SEARCH_OPTIONS = "solver", "order", "die_on_return", "stack_limit", *outputs.NAMES, *shared.READING


def parse_timeout(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) <= 3600:
            return seconds
    raise ValueError(f"'{text}' is not a number of seconds above 0, up to 3600")


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--seed", metavar="TEXT", default="0", help="Which mazes are made.")
@click.option(
    "--maze", "files", type=shared.PATH, multiple=True, help="Use this file. May be repeated."
)
@click.option(
    "--class",
    "folder",
    type=shared.PATH,
    metavar="FOLDER",
    help="Grade each entry, as {submission}.",
)
@click.option(
    "--timeout", type=shared.Parsed("SECONDS", parse_timeout), default="5", help="For each run (5)."
)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["text", "json", "csv", "gradescope"]),
    default="text",
    help="The default is text.",
)
@outputs.output_options
@shared.search_options
def grade(
    command: Sequence[str],
    seed: str,
    files: Sequence[str],
    folder: str | None,
    timeout: float,
    kind: str,
    **options: Any,
) -> int:
    """Run a program on a set of mazes, and check each output. Exits with 1 if a test fails.

    The maze's path replaces {maze}; without that, the maze is standard input. This is no sandbox.

    \b
    Examples:
      maze-anim grade -- python3 solver.py {maze}
      maze-anim grade --class handed-in --format csv -- python3 {submission}
    """
    if (folder is not None) != any("{submission}" in word for word in command):
        raise MazeError("--class FOLDER goes with a command that has {submission} in it")
    if folder and kind == "gradescope":
        raise MazeError("--format gradescope is for one submission, so leave out --class")
    if "{submission}" not in command[0] and not shutil.which(command[0]):
        why = "no such program; type the command that runs it, without quotes round it all"
        if os.path.isfile(command[0]):
            is_runnable = os.access(command[0], os.X_OK)
            why = (
                "put ./ before it"
                if is_runnable
                else "not executable; compile it, or name its interpreter"
            )
        raise MazeError(f"{command[0]}: {why}")
    submissions = [""] if folder is None else _entries(folder)
    tests = _given(files, options) if files else _made(seed, options)

    stream = sys.stderr if folder and is_terminal(sys.stderr) else io.StringIO()
    with click.progressbar(
        length=len(submissions), label="Grading", file=stream, show_pos=True
    ) as bar:
        reports = grading.grade(
            command,
            submissions,
            tests,
            options["accept"],
            outputs.stated_in(options),
            timeout,
            bar.update,
        )

    typed = shlex.join(shared.as_typed(*SEARCH_OPTIONS))
    kept = cache(lambda: mkdtemp(prefix="maze-anim-"))  # made only once every program has ended

    @cache
    def path_of(index: int) -> str:
        return (
            files[index] if files and os.path.isfile(files[index]) else _keep(kept(), tests[index])
        )

    def replay(report: Report, mark: Mark) -> str:
        path = path_of(tests.index(mark.test))
        program = shlex.join(grading.filled(command, path, report.submission))
        source = "" if grading.takes_a_path(command) else f" < {shlex.quote(path)}"
        return f"{program}{source} | maze-anim check {shlex.quote(path)} - --watch {typed}".strip()

    with printing():
        if kind == "csv":
            sys.stdout.buffer.write(view.as_csv(reports))
        elif kind == "json":
            print(view.as_json(reports, replay, bool(folder)))
        elif kind == "gradescope":
            print(view.as_gradescope(reports[0], typed))
        else:
            print(view.class_as_text(reports) if folder else view.as_text(reports[0], replay))
    for line in view.commonest_mistakes(reports).splitlines() if folder and kind != "text" else ():
        remark(line)
    return 1 if any(report.failures for report in reports) else 0


def _entries(folder: str) -> list[str]:
    try:
        names = sorted(
            n for n in os.listdir(folder) if not n.startswith((".", "__MACOSX", "__pycache__"))
        )
    except OSError as error:
        raise MazeError(f"{folder}: {str(error.strerror).lower()}") from None
    if not names:
        raise MazeError(f"{folder}: there is nothing in this folder to grade")
    return [os.path.join(folder, name) for name in names]


def _made(seed: str, options: dict[str, Any]) -> list[Test]:
    shared.refuse("is for a --maze of your own", *shared.READING)
    is_any_path = not {"any-path", "any-shortest"}.isdisjoint(options["accept"])
    mazes = set_of_tests(
        shared.seed_number(seed), options["order"], options["solver"] == "recursive", is_any_path
    )
    tests = []
    for number, (name, maze) in enumerate(mazes.items(), 1):
        search = shared.plan_search(Reading(maze), options)
        tests.append(Test.of(name, f"maze{number}.txt", to_text(maze).encode(), search))
    return tests


def _given(files: Sequence[str], options: dict[str, Any]) -> list[Test]:
    shared.refuse("has no use with --maze", "seed")
    choices, tests = shared.choices_in(options), []
    for file in files:
        reading = read_source(source := Source.fetch(file), choices, options["board"])
        search = shared.plan_search(reading, options)
        is_a_map = file != "-" and not os.path.exists(file)
        data = to_text(replace(reading.maze, description="")).encode() if is_a_map else source.data
        tests.append(Test.of(reading.name, reading.name, data, search))
    return tests


def _keep(folder: str, test: Test) -> str:
    (path := Path(folder, test.file_name)).write_bytes(test.data)
    return str(path)
