"""What `grade` prints. Everything that came from a student passes through `printable`."""

import csv
import io
import json
import re
import shlex
from collections import Counter
from collections.abc import Callable, Sequence

from ..language import ENGLISH, Phrase, Plural, say, speaking
from ..sheets import as_cell
from ..wording import padded, printable, sentence, width
from .grade import Report
from .marks import NOT_BUILT, Mark, Test

Show = Callable[[Report, int], str]  # a command that shows the failure on that test

ASKS = Phrase("Its output was not read. If these are its steps, grade it again with: {options}")
PASS, FAIL = Phrase("pass", "a test"), Phrase("FAIL", "a test")
PERFECT = Plural(
    "{perfect} of {n} submission passed every test.",
    "{perfect} of {n} submissions passed every test.",
)
SUCH_AS = Phrase("such as {student}: {why}")


def explanation(report: Report, tests: Sequence[Test]) -> list[str]:
    """Of its first failure alone, since one bug fails many tests."""
    if report.problem:
        return [say("No score: {why}", why=_problem(report)), *report.question]
    for index in report.failures[:1]:
        mark = report.result.marks[index]
        heading = [say('On the maze "{name}":', name=tests[index].name)] * (mark.cause != NOT_BUILT)
        return [*heading, *_details(mark)]
    return []


def as_text(report: Report, tests: Sequence[Test], show: Show, run_it: str) -> str:
    lines = explanation(report, tests)
    lines += [
        say("To see it: {command}", command=command)
        for index in report.failures[:1]
        if (command := show(report, index))
    ]
    lines += [say("To watch your own variables: {command}", command=run_it)] * bool(run_it)
    lines += [""] * bool(lines)
    for test, mark in zip(tests, report.result.marks, strict=True):
        word = padded(FAIL if mark.cause else PASS, max(width(FAIL), width(PASS)))
        lines.append(f"{word}  {test.name}" + f"  ({mark.cause})" * bool(mark.cause))
    return "\n".join(
        map(
            printable,
            [*lines, "", say("Score {score}/{most}", score=report.score, most=len(tests))],
        )
    )


def class_as_text(reports: Sequence[Report], tests: Sequence[Test]) -> str:
    lines = []
    for report in reports:
        score = "-" if report.problem else f"{report.score}/{len(tests)}"
        note = say("no score") if report.problem else _mistake(report, tests)
        lines.append(printable(f"{score:>6}  {_title(report)}{f'  ({note})' * bool(note)}"))
    return "\n".join([*lines, "", summary(reports, tests)])


def summary(reports: Sequence[Report], tests: Sequence[Test]) -> str:
    perfect = sum(report.score == len(tests) for report in reports)
    lines = [PERFECT.format(perfect=perfect, n=len(reports))]
    mistakes = Counter(_mistake(report, tests) for report in reports if report.failures)
    lines += [say("The commonest mistakes:")] * bool(mistakes)
    for place, (mistake, times) in enumerate(mistakes.most_common()):
        example = next(r for r in reports if r.failures and _mistake(r, tests) == mistake)
        if place < 5 or example.result.hints:
            lines += (
                f"{times:>6}  {mistake}",
                " " * 8
                + SUCH_AS.format(student=example.submission.name, why=_in_one_line(example)),
            )
    problems: dict[str, list[str]] = {}
    for report in reports:
        if report.problem:
            problems.setdefault(_what_to_do(report), []).append(_title(report))
    for problem, names in problems.items():
        lines += say("No score for {students}:", students=", ".join(names)), f"        {problem}"
    return "\n".join(map(printable, lines))


@speaking(ENGLISH)
def as_json(reports: Sequence[Report], tests: Sequence[Test], show: Show, is_class: bool) -> str:
    def entry(report: Report) -> dict[str, object]:
        name, student, id_, *_ = report.submission
        marks = [
            {
                "name": str(test.name),
                "correct": not mark.cause,
                "first_wrong_step": mark.wrong_step,
                "reason": "\n".join(map(printable, f"{mark.reason}\n{mark.errors}".splitlines())),
                "cause": mark.cause and str(mark.cause),
                "bug": mark.cause and report.bug,
                "replay": (mark.cause and show(report, index)) or None,
            }
            for index, (test, mark) in enumerate(zip(tests, report.result.marks, strict=False))
        ]
        return ({"submission": name, "student": student, "id": id_} if is_class else {}) | {
            "score": report.score,
            "max_score": len(tests),
            "bug": report.bug,
            "problem": printable(_what_to_do(report)) if report.problem else None,
            "tests": marks,
        }

    return json.dumps([*map(entry, reports)] if is_class else entry(reports[0]))


@speaking(ENGLISH)
def as_csv(reports: Sequence[Report], tests: Sequence[Test]) -> str:
    """With the byte-order mark by which Excel knows UTF-8."""
    names = (str(test.name) for test in tests)
    rows = [["submission", "score", "max_score", *names, "first_failure", "student", "id"]]
    for report in reports:
        name, student, id_, *_ = report.submission
        points = [str(int(not mark.cause)) for mark in report.result.marks] or [""] * len(tests)
        first = "".join(f"{tests[n].name}: {_in_one_line(report)}" for n in report.failures[:1])
        score, first = ("", _what_to_do(report)) if report.problem else (str(report.score), first)
        rows.append([name, score, str(len(tests)), *points, first, student, id_ or ""])
    table = io.StringIO()
    csv.writer(table).writerows([as_cell(printable(text)) for text in row] for row in rows)
    return f"\ufeff{table.getvalue()}"


@speaking(ENGLISH)
def as_gradescope(report: Report, tests: Sequence[Test], options: str) -> str:
    """The student is elsewhere, so a failure brings its maze along."""

    def output(test: Test, mark: Mark) -> str:
        if not mark.cause:
            return "Correct."
        maze = test.data.decode(errors="replace").splitlines()[:100]
        command = " ".join(filter(None, ("maze-anim grade --maze maze.txt", options, "YOUR_FILE")))
        lines = [*_details(mark), "", "Save this as maze.txt:", *maze, "", f"To see it: {command}"]
        return "\n".join(map(printable, lines))

    marks = [
        {
            "name": str(test.name),
            "score": int(not mark.cause),
            "max_score": 1,
            "output": output(test, mark),
        }
        for test, mark in zip(tests, report.result.marks, strict=False)
    ]
    overall = "\n".join(map(printable, explanation(report, tests)))
    return json.dumps({"score": report.score or 0, "output": overall, "tests": marks})


def _title(report: Report) -> str:
    name, _, id_, *_ = report.submission
    return f"{name} ({id_})" if id_ and id_ != name else name


def _mistake(report: Report, tests: Sequence[Test]) -> str:
    """Its bug or its habit, or else its first failure."""
    for own in report.result.hints[:1]:
        asked = report.result.rules
        assert asked
        names = [own.bug or (own.solver if own.solver != asked.solver else "")]
        names += (
            say("another order") if n == "any-order" else n
            for n in own.conventions
            if n not in asked.conventions
        )
        return ", ".join(filter(None, names)) or say("another order")
    for index in report.failures[:1]:
        cause = report.result.marks[index].cause
        return (
            str(cause)
            if cause == NOT_BUILT
            else say("{cause}, on {maze}", cause=cause, maze=tests[index].name)
        )
    return ""


def _problem(report: Report) -> str:
    return report.problem if report.options else say("{sentence}.", sentence=report.problem)


def _what_to_do(report: Report) -> str:
    if report.options:
        return ASKS.format(options=shlex.join(report.options))
    return sentence(report.problem)


def _in_one_line(report: Report) -> str:
    mark = report.result.marks[report.failures[0]]
    errors = mark.errors.splitlines()
    telling = [line for line in errors if re.search(r"(?i)error|exception", line)] or errors
    return " ".join(
        [*mark.reason.splitlines(), *(telling[:1] if mark.cause == NOT_BUILT else telling[-1:])]
    )


def _details(mark: Mark) -> list[str]:
    return [*mark.reason.splitlines(), *(f"| {line}" for line in mark.errors.splitlines())]
