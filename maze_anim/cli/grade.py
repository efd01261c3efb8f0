"""The `grade` command."""

import io
import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..errors import MazeError, NotRead
from ..files import refuse_existing, write_text
from ..formats.own import to_text
from ..formats.reader import Reading, read_source
from ..generators.fair import set_of_tests
from ..grading import commands, gradebook
from ..grading import grade as grading
from ..grading.grade import Assignment, Report
from ..grading.marks import Test
from ..grading.replays import Replays
from ..grading.runner import Limits
from ..grading.submissions import Submission, class_in
from ..language import ENGLISH, say, spoken
from ..source import Source
from ..wording import all_of, listed
from . import options as shared
from . import outputs
from .shell import WROTE, printing, remark
from .streams import is_terminal

FORMATS = {".txt": "text", ".json": "json", ".csv": "csv"}
SEARCH_OPTIONS = "solver", "die_on_return", "stack_limit", *outputs.NAMES[1:], *shared.READING
OUR_REPORTS = b"\xef\xbb\xbfsubmission,score,max_score,", b'[{"submission": '


def parse_timeout(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) <= 3600:
            return seconds
    raise ValueError(f"'{text}' is not a number of seconds above 0, up to 3600")


class Grade(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """What follows a command is the command's. What follows a source file is ours."""
        ctx.allow_interspersed_args = False
        with suppress(click.UsageError):
            words = self.make_parser(ctx).parse_args([*args])[0]["command"]
            ctx.allow_interspersed_args = isinstance(words, tuple) and commands.is_a_source(words)
        return super().parse_args(ctx, args)


@click.command(cls=Grade)
@click.argument("command", nargs=-1, metavar="[FILE | -- COMMAND...]")
@click.option(
    "--class",
    "folder",
    type=shared.PATH,
    metavar="FOLDER",
    help="Grade each student in this folder or zip.",
)
@click.option("--seed", metavar="TEXT", default="0", help="Which mazes are made.")
@click.option(
    "--maze", "files", type=shared.PATH, multiple=True, help="Use this file. May be repeated."
)
@click.option(
    "--timeout", type=shared.Parsed("SECONDS", parse_timeout), default="5", help="For each run (5)."
)
@click.option(
    "--memory",
    type=click.IntRange(1),
    default=1024,
    metavar="MB",
    help="For each run, with its children (1024).",
)
@click.option(
    "--sandbox",
    type=shared.Parsed("COMMAND", shlex.split),
    help="With --class: build and run each program inside this command. {folder} is the student's.",
)
@click.option(
    "--format",
    "kind",
    type=click.Choice([*FORMATS.values(), "gradescope"]),
    help="The default is text.",
)
@click.option(
    "-o", "--output", type=shared.PATH, help="Write the report to a .txt, .csv or .json file."
)
@click.option(
    "--feedback",
    type=shared.PATH,
    metavar="FOLDER",
    help="Write a web page for each student there.",
)
@click.option("--force", is_flag=True, help="Replace a report or a page that exists.")
@outputs.output_options
@shared.search_options
def grade(
    command: Sequence[str],
    folder: str | None,
    seed: str,
    files: Sequence[str],
    timeout: float,
    memory: int,
    sandbox: list[str] | None,
    kind: str | None,
    output: str | None,
    feedback: str | None,
    force: bool,
    **options: Any,
) -> int:
    """Run a program on a set of mazes, and check each output. Exits with 1 if a test fails.

    FILE is in Python, C, C++, Java or JavaScript, and is built for you. For anything else, give
    the command. The maze is standard input, and its path replaces {maze}. Programs run with your
    permissions, unless you give a --sandbox.

    \b
    Examples:
      maze-anim grade solver.py
      maze-anim grade -- python3 solver.py {maze}
      maze-anim grade --class handed-in -o grades.csv --feedback pages
    """
    kind = kind or _format_of(output)
    if folder and kind == "gradescope":
        raise MazeError("--format gradescope is for one submission, so leave out --class")
    if not (output or feedback):
        shared.refuse("is for -o or --feedback", "force")
    if command or not folder:
        shared.refuse("is for --class, without a command of your own", "sandbox")
    elif sandbox is not None:
        commands.refuse_unknown("".join(sandbox[:1]) or "--sandbox")
        sandbox = commands.from_anywhere(sandbox, ())
    tests = _given(files, options) if files else _made(seed, options)
    if folder is None:
        submissions, words = _one_program(command)
    else:
        submissions, words = _a_class(folder, command, tests, [output, feedback])
    pages = _pages(feedback, submissions)
    for path in filter(None, [output, *pages]):
        refuse_existing(path, force)
        if path == output and not os.path.isdir(os.path.dirname(path) or "."):
            raise MazeError(f"cannot write {path}: no such folder")

    keeps_outputs = bool(feedback) or kind == "json" or (kind == "text" and not folder)
    stated, limits = outputs.stated_in(options), Limits(timeout, memory)
    language = spoken() if kind == "text" else ENGLISH  # of the report
    languages = {language, spoken()}
    assignment = Assignment(
        words, tests, options["accept"], stated, limits, keeps_outputs, languages, sandbox or ()
    )
    stream = sys.stderr if folder and is_terminal(sys.stderr) else io.StringIO()
    with click.progressbar(
        length=len(submissions), label=say("Grading"), file=stream, show_pos=True
    ) as bar:
        graded = grading.grade(assignment, submissions, bar.update)
    reports = graded[spoken()]

    first = reports[0]
    is_teachers = any(r.is_teachers for r in reports) and all(r.problem for r in reports)
    if kind != "gradescope" and is_teachers:
        raise MazeError(next(report.problem for report in reports if report.is_teachers))
    if kind == "text" and first.problem and not folder:
        raise NotRead([first.problem, *first.question], [*first.options])
    text = _report(graded[language], tests, kind, bool(folder), command)
    if output:
        write_text(output, text, force)
    else:
        with printing():
            sys.stdout.buffer.write(text.encode()) if kind == "csv" else sys.stdout.write(text)
    if feedback:
        from ..export.feedback import feedback_page

        for path, report in zip(pages, reports, strict=True):
            write_text(path, feedback_page(report, assignment), force)
    if folder and (output or kind != "text"):
        for line in gradebook.summary(reports, tests).splitlines():
            remark(line)
    if output or feedback:
        remark(WROTE.format(files=all_of([*filter(None, (output, feedback))])))
    if any(report.is_teachers or (report.problem and not folder) for report in reports):
        return 2
    return 1 if any(report.failures or report.problem for report in reports) else 0


def _format_of(output: str | None) -> str:
    if output and Path(output).suffix.lower() not in FORMATS:
        raise MazeError(f"{output}: the name must end in {listed([*FORMATS], 'or')}")
    return FORMATS[Path(output).suffix.lower()] if output else "text"


def _report(
    reports: Sequence[Report],
    tests: Sequence[Test],
    kind: str,
    is_class: bool,
    command: Sequence[str],
) -> str:
    typed = shared.as_typed(*SEARCH_OPTIONS)
    typed += [f"--lang={spoken()}"] if kind == "text" and shared.given("lang") else []
    grading_typed = [*typed, *shared.as_typed("order", "accept", "timeout", "memory")]
    if kind == "csv":
        return gradebook.as_csv(reports, tests)
    if kind == "gradescope":
        return gradebook.as_gradescope(reports[0], tests, shlex.join(grading_typed)) + "\n"
    again = (
        None
        if is_class
        else [*grading_typed, *["--"] * (not commands.is_a_source(command)), *command]
    )
    replays = Replays(tests, typed, again)
    if kind == "json":
        return gradebook.as_json(reports, tests, replays.command, is_class) + "\n"
    if is_class:
        return gradebook.class_as_text(reports, tests) + "\n"
    run_it = "".join(replays.own_variables(command, n) for n in reports[0].failures[:1])
    return gradebook.as_text(reports[0], tests, replays.command, run_it) + "\n"


def _one_program(command: Sequence[str]) -> tuple[list[Submission], Sequence[str]]:
    if not command:
        raise MazeError("name a file to grade, a command after --, or a --class")
    if commands.has_a_gap(command):
        raise MazeError("a command with {submission} or {program} goes with --class FOLDER")
    if not commands.is_a_source(command):
        commands.refuse_unknown(command[0])
        return [Submission(shlex.join(command), "", None, {})], command
    if command[1:]:
        raise MazeError("name one file, the one with the program; to grade several, use --class")
    if not os.path.isfile(path := os.path.expanduser(command[0])):
        raise MazeError(f"{path}: no such file")
    return [Submission(path, "", None, {})], ()


def _a_class(
    folder: str, command: Sequence[str], tests: Sequence[Test], written: Sequence[str | None]
) -> tuple[list[Submission], Sequence[str]]:
    if command and not commands.has_a_gap(command):
        raise MazeError("--class takes no command, or one with {submission} or {program} in it")
    if command:
        commands.refuse_unknown(command[0])

    def is_ours(path: str) -> bool:
        """This run's report or pages, wherever the shell sends it, or an earlier gradebook."""
        with suppress(OSError, ValueError):
            if os.path.samestat(os.stat(path), os.fstat(sys.stdout.fileno())):
                return True
        if os.path.realpath(path) in map(os.path.realpath, filter(None, written)):
            return True
        with suppress(OSError), open(path if os.path.isfile(path) else "", "rb") as file:
            return file.read(40).startswith(OUR_REPORTS)
        return False

    submissions, strays = class_in(folder, is_ours)
    if strays:
        remark(say("Left out, as no student's: {files}", files=all_of(strays)))
    return submissions, command and commands.from_anywhere(command, [t.file_name for t in tests])


def _pages(folder: str | None, submissions: Sequence[Submission]) -> list[str]:
    if not folder:
        return []
    from ..export.feedback import page_names

    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise MazeError(f"cannot write {folder}: {str(error.strerror).lower()}") from None
    return [os.path.join(folder, name) for name in page_names(submissions)]


def _made(seed: str, options: dict[str, Any]) -> list[Test]:
    shared.refuse("is for a --maze of your own", *shared.READING)
    is_any_path = not {"any-path", "any-shortest"}.isdisjoint(options["accept"])
    mazes = set_of_tests(
        shared.seed_number(seed), options["order"], options["solver"] == "recursive", is_any_path
    )
    return [
        Test(
            name,
            f"maze{number}.txt",
            to_text(maze).encode(),
            shared.plan_search(Reading(maze), options),
        )
        for number, (name, maze) in enumerate(mazes.items(), 1)
    ]


def _given(files: Sequence[str], options: dict[str, Any]) -> list[Test]:
    shared.refuse("has no use with --maze", "seed")
    choices, tests = shared.choices_in(options), []
    for file in files:
        reading = read_source(source := Source.fetch(file), choices, options["board"])
        search = shared.plan_search(reading, options)
        is_a_map = file != "-" and not os.path.exists(file)
        data = to_text(replace(reading.maze, description="")).encode() if is_a_map else source.data
        name = os.path.basename(source.name)
        tests.append(Test(name, name, data, search, reading.symbols))
    return tests
