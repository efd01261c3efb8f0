"""The `grade` command, which runs students' programs on mazes and reports their marks."""

import io
import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from maze_anim.marking.fair.mazes import set_of_tests
from maze_anim.marking.grading import commands, explaining, gradebook, summary
from maze_anim.marking.grading import grade as grading
from maze_anim.marking.grading.access import access_for
from maze_anim.marking.grading.assignment import Assignment, Report
from maze_anim.marking.grading.marks import Test
from maze_anim.marking.grading.replays import Replays
from maze_anim.marking.grading.runner import Limits
from maze_anim.marking.grading.sandbox import (
    OnlyABareEnvironment,
    Sandbox,
    TeachersSandbox,
    default_sandbox,
)
from maze_anim.marking.grading.sites import SITES
from maze_anim.marking.grading.submissions import Class, Submission, class_in
from maze_anim.mazes.formats.own import to_text
from maze_anim.mazes.formats.reader import Reading, read_source
from maze_anim.mazes.source import Source
from maze_anim.system.errors import MazeError, NotRead
from maze_anim.system.files import refuse_existing, write_text
from maze_anim.words.language import ENGLISH, say, spoken
from maze_anim.words.wording import all_of, listed

from . import opening, outputs
from . import options as shared
from .shell import WROTE, printing, remark
from .streams import is_terminal

FORMATS = {".txt": "text", ".json": "json", ".csv": "csv"}
SEARCH_OPTIONS = (
    "solver",
    "die_on_return",
    "stack_limit",
    *outputs.OUTPUT_READING,
    *shared.READING,
)
# How a gradebook of ours begins, in CSV and in JSON.
REPORT_BEGINNINGS = (b"\xef\xbb\xbfsubmission,score,max_score,", b'[{"submission": ')
LONGEST_TIMEOUT = 3600  # seconds


def parse_timeout(text: str) -> float:
    with suppress(ValueError):
        seconds = float(text)
        if 0 < seconds <= LONGEST_TIMEOUT:
            return seconds
    raise ValueError(f"'{text}' is not a number of seconds above 0, up to {LONGEST_TIMEOUT}")


class Grade(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Reads options after a source file as ours, and those after a command as its own."""
        ctx.allow_interspersed_args = False
        with suppress(click.UsageError):
            values, _, _ = self.make_parser(ctx).parse_args(list(args))
            words = values["command"]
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
@click.option(
    "--site",
    type=click.Choice(list(SITES)),
    help="With --class: the site whose names the files have. Without it, the likeliest is assumed.",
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
    help="With --class: 'none', or a command to use in place of the built-in sandbox, "
    "in which {folder} is the student's.",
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
    site: str | None,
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
    the command. The maze is standard input, and its path replaces {maze}. One program runs as
    you. With --class, each runs in a sandbox.

    \b
    Examples:
      maze-anim grade solver.py
      maze-anim grade -- python3 solver.py {maze}
      maze-anim grade --class handed-in -o grades.csv --feedback pages
    """
    kind = kind or _format_of(output)
    written = [path for path in (output, feedback) if path]
    if not written:
        shared.refuse("is for -o or --feedback", "force")
    tests = _given_tests(files, options) if files else _made_tests(seed, options)
    report_language = spoken() if kind == "text" else ENGLISH
    report_shows_outputs = kind == "json" or (kind == "text" and not folder)
    assignment = Assignment(
        command=() if commands.is_a_source(command) else command,
        tests=tests,
        accepted=options["accept"],
        stated=outputs.stated_in(options),
        limits=Limits(timeout, memory),
        keeps_outputs=bool(feedback) or report_shows_outputs,
        languages={report_language, spoken()},
        sandbox=Sandbox(),
    )

    handed_in = None
    if folder is None:
        shared.refuse("is for --class", "sandbox", "site")
        submissions = [_one_program(command)]
    else:
        if kind == "gradescope":
            raise MazeError("--format gradescope is for one submission, so leave out --class")
        words = _command_for_a_class(command, tests)
        handed_in = class_in(folder, site, partial(_is_our_report, written))
        submissions = handed_in.submissions
        confined = _sandbox_for(sandbox, words, private=[folder, *written])
        assignment = assignment._replace(command=words, sandbox=confined)
    pages = _prepare_pages(feedback, submissions)
    _refuse_unwritable(output, pages, force)

    graded = _graded(assignment, submissions, shows_progress=bool(folder))
    reports = graded[spoken()]
    if kind != "gradescope":
        _refuse_teachers_fault(reports)
    if handed_in:
        text = _report_on_a_class(handed_in, graded[report_language], tests, kind)
    else:
        (report,) = graded[report_language]
        text = _report_on_one(report, tests, kind, command)

    if output:
        write_text(output, text, force)
    else:
        _print(text, kind)
    if feedback:
        _write_pages(pages, reports, assignment, force)
    was_summary_printed = kind == "text" and not output
    if handed_in and not was_summary_printed:
        for line in summary.summary(handed_in, reports, tests):
            remark(line)
    if written:
        remark(WROTE.format(files=all_of(written)))
    return _exit_code(reports, is_class=bool(folder))


def _format_of(output: str | None) -> str:
    if not output:
        return "text"
    suffix = Path(output).suffix.lower()
    if suffix not in FORMATS:
        raise MazeError(f"{output}: the name must end in {listed(list(FORMATS), 'or')}")
    return FORMATS[suffix]


def _made_tests(seed: str, options: dict[str, Any]) -> list[Test]:
    shared.refuse("is for a --maze of your own", *shared.READING)
    mazes = set_of_tests(
        shared.seed_number(seed),
        options["order"],
        allows_recursion=options["solver"] == "recursive",
        allows_any_path="any-path" in options["accept"] or "any-shortest" in options["accept"],
    )
    tests = []
    for number, (name, maze) in enumerate(mazes.items(), 1):
        search = opening.plan_search(Reading(maze), options)
        tests.append(Test(name, f"maze{number}.txt", to_text(maze).encode(), search))
    return tests


def _given_tests(files: Sequence[str], options: dict[str, Any]) -> list[Test]:
    shared.refuse("has no use with --maze", "seed")
    tests = []
    for file in files:
        source = Source.fetch(file)
        reading = read_source(source, opening.options_in(options).choices, options["board"])
        data = source.data
        is_built_in = file != "-" and not os.path.exists(file)
        if is_built_in:  # a student's program expects only the board
            data = to_text(replace(reading.maze, description="")).encode()
        name = os.path.basename(source.name)
        search = opening.plan_search(reading, options)
        tests.append(Test(name, name, data, search, reading.symbols))
    return tests


def _one_program(command: Sequence[str]) -> Submission:
    if not command:
        raise MazeError("name a file to grade, a command after --, or a --class")
    if commands.has_a_gap(command):
        raise MazeError("a command with {submission} or {program} goes with --class FOLDER")
    if not commands.is_a_source(command):
        commands.refuse_unknown(command[0])
        return Submission(shlex.join(command), student="", id=None, files=[])
    if len(command) > 1:
        raise MazeError("name one file, the one with the program; to grade several, use --class")
    path = os.path.expanduser(command[0])
    if not os.path.isfile(path):
        raise MazeError(f"{path}: no such file")
    return Submission(path, student="", id=None, files=[])


def _command_for_a_class(command: Sequence[str], tests: Sequence[Test]) -> list[str]:
    if not command:
        return []
    if not commands.has_a_gap(command):
        raise MazeError("--class takes no command, or one with {submission} or {program} in it")
    commands.refuse_unknown(command[0])
    return commands.from_anywhere(command, [test.file_name for test in tests])


def _is_our_report(written: Sequence[str], path: str) -> bool:
    """Returns whether the file is an earlier gradebook, or where this run's report will go."""
    with suppress(OSError, ValueError):
        if os.path.samestat(os.stat(path), os.fstat(sys.stdout.fileno())):
            return True
    if os.path.realpath(path) in map(os.path.realpath, written):
        return True
    if not os.path.isfile(path):
        return False
    with suppress(OSError), open(path, "rb") as file:
        beginning = file.read(max(map(len, REPORT_BEGINNINGS)))
        return beginning.startswith(REPORT_BEGINNINGS)
    return False


def _sandbox_for(typed: list[str] | None, command: Sequence[str], private: list[str]) -> Sandbox:
    if typed is None:
        return default_sandbox(access_for(commands.paths_named_in(command), private))
    if typed == ["none"]:
        return OnlyABareEnvironment()
    if command:
        shared.refuse("can only be 'none' with a command of your own", "sandbox")
    commands.refuse_unknown(typed[0] if typed else "--sandbox")
    return TeachersSandbox(commands.from_anywhere(typed, mazes=()))


def _prepare_pages(folder: str | None, submissions: Sequence[Submission]) -> list[str]:
    """Makes the folder, and returns the path of each student's page."""
    if not folder:
        return []
    from maze_anim.export.feedback import page_names

    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise MazeError(f"cannot write {folder}: {str(error.strerror).lower()}") from None
    return [os.path.join(folder, name) for name in page_names(submissions)]


def _refuse_unwritable(output: str | None, pages: Sequence[str], force: bool) -> None:
    """Checks the paths before the grading, which can take minutes."""
    if output:
        refuse_existing(output, force)
        if not os.path.isdir(os.path.dirname(output) or "."):
            raise MazeError(f"cannot write {output}: no such folder")
    for page in pages:
        refuse_existing(page, force)


def _graded(
    assignment: Assignment, submissions: Sequence[Submission], shows_progress: bool
) -> dict[str, list[Report]]:
    """Grades the submissions, and returns their reports in each language that is needed."""
    stream = sys.stderr if shows_progress and is_terminal(sys.stderr) else io.StringIO()
    label = say("Grading")
    with click.progressbar(length=len(submissions), label=label, file=stream, show_pos=True) as bar:
        return grading.grade(assignment, submissions, bar.update)


def _refuse_teachers_fault(reports: Sequence[Report]) -> None:
    """Stops with one line if nobody has a score and the fault is the teacher's."""
    if all(report.problem for report in reports):
        for report in reports:
            if report.is_teachers:
                raise MazeError(report.problem)


def _report_on_a_class(
    handed_in: Class, reports: Sequence[Report], tests: Sequence[Test], kind: str
) -> str:
    if kind == "csv":
        return gradebook.as_csv(reports, tests)
    if kind == "json":
        replays = Replays(tests, shared.as_typed(*SEARCH_OPTIONS), again=())
        return gradebook.class_as_json(reports, tests, replays) + "\n"
    return summary.class_as_text(handed_in, reports, tests) + "\n"


def _report_on_one(report: Report, tests: Sequence[Test], kind: str, command: Sequence[str]) -> str:
    if kind == "csv":
        return gradebook.as_csv([report], tests)
    for_check = shared.as_typed(*SEARCH_OPTIONS)
    if kind == "text" and shared.given("lang"):
        for_check.append(f"--lang={spoken()}")
    for_grade = [*for_check, *shared.as_typed("order", "accept", "timeout", "memory")]
    if kind == "gradescope":
        return gradebook.as_gradescope(report, tests, shlex.join(for_grade)) + "\n"

    program = command if commands.is_a_source(command) else ["--", *command]
    replays = Replays(tests, for_check, again=[*for_grade, *program])
    if kind == "json":
        return gradebook.one_as_json(report, tests, replays) + "\n"
    if report.problem:
        raise NotRead([report.problem, *report.question], list(report.options))
    replay = ""
    run_it = ""
    if report.failures:
        replay = replays.command(report, report.failures[0])
        run_it = replays.own_variables(command, report.failures[0])
    return explaining.as_text(report, tests, replay, run_it) + "\n"


def _print(text: str, kind: str) -> None:
    with printing():
        if kind == "csv":  # it has its own line ends, and must be UTF-8
            sys.stdout.buffer.write(text.encode())
        else:
            sys.stdout.write(text)


def _write_pages(
    pages: Sequence[str], reports: Sequence[Report], assignment: Assignment, force: bool
) -> None:
    from maze_anim.export.feedback import feedback_page

    for path, report in zip(pages, reports, strict=True):
        write_text(path, feedback_page(report, assignment), force)


def _exit_code(reports: Sequence[Report], is_class: bool) -> int:
    if any(report.is_teachers for report in reports):
        return 2
    if any(report.problem for report in reports):
        return 1 if is_class else 2
    return 1 if any(report.failures for report in reports) else 0
