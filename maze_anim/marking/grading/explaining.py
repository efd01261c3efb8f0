"""A report in words, for its student. Only the first failure is explained."""

import re
import shlex
from collections.abc import Sequence

from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import padded, printable, sentence, width

from .assignment import Report
from .marks import NOT_BUILT, Mark, Test

QUOTED = "| "  # begins a line that a program or its compiler printed
ASKS = Phrase("Its output was not read. If these are its steps, grade it again with: {options}")
AGAIN = Phrase("{why} To read them, add: {options}")
PASS = Phrase("pass", "a test")
FAIL = Phrase("FAIL", "a test")


def explanation(report: Report, tests: Sequence[Test]) -> list[str]:
    if report.options:
        return [say("No score: {why}", why=report.problem), *report.question]
    if report.problem:
        return [say("No score: {why}", why=say("{sentence}.", sentence=report.problem))]
    if not report.failures:
        return []
    lines = details(report.first_failure)
    if report.first_failure.cause == NOT_BUILT:
        return lines
    return [say('On the maze "{name}":', name=tests[report.failures[0]].name), *lines]


def details(mark: Mark) -> list[str]:
    """Returns the reason, with the program's error after its first line, and its own lines."""
    first, *rest = mark.reason.splitlines()
    errors = [QUOTED + line for line in mark.errors.splitlines()]
    return [first, *errors, *rest, *mark.quotation]


def which_file(report: Report) -> list[str]:
    if not report.program:
        return []
    return [say("The program is {file}.", file=report.program)]


def as_text(report: Report, tests: Sequence[Test], replay: str, run_it: str) -> str:
    """`replay` and `run_it` are commands that show the failure, where there are any."""
    lines = explanation(report, tests)
    if replay:
        lines.append(say("To see it: {command}", command=replay))
    if run_it:
        lines.append(say("To watch your own variables: {command}", command=run_it))
    if lines:
        lines.append("")

    room = max(width(FAIL), width(PASS))
    for test, mark in zip(tests, report.result.marks, strict=True):
        if mark.cause:
            lines.append(f"{padded(FAIL, room)}  {test.name}  ({mark.cause})")
        else:
            lines.append(f"{padded(PASS, room)}  {test.name}")
    lines += ["", *which_file(report)]
    lines.append(say("Score {score}/{most}", score=report.score, most=len(tests)))
    return "\n".join(map(printable, lines))


def what_to_do(report: Report) -> str:
    """Returns what the teacher is told of a report that has no score."""
    if not report.options:
        return sentence(report.problem)
    options = shlex.join(report.options)
    if report.question:  # the whole question takes several lines
        return ASKS.format(options=options)
    return AGAIN.format(why=report.problem[:1].upper() + report.problem[1:], options=options)


def failure_in_one_line(report: Report) -> str:
    mark = report.first_failure
    errors = mark.errors.splitlines()
    telling = [line for line in errors if re.search(r"(?i)error|exception", line)] or errors
    # A compiler's first error matters most, and a traceback's last line.
    error = telling[:1] if mark.cause == NOT_BUILT else telling[-1:]
    first, *rest = mark.reason.splitlines()
    return " ".join([first, *error, *rest])
