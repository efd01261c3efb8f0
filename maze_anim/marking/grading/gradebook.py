"""The reports that a machine reads: JSON, CSV and Gradescope's. They are always in English."""

import csv
import io
import json
from collections.abc import Sequence

from maze_anim.words.language import ENGLISH, speaking
from maze_anim.words.sheets import as_cell
from maze_anim.words.wording import printable

from .assignment import Report
from .explaining import details, explanation, failure_in_one_line, what_to_do, which_file
from .marks import Mark, Test
from .replays import Replays

MOST_ROWS = 100  # of a maze that goes along with a failure
BYTE_ORDER_MARK = "\ufeff"  # by which Excel knows UTF-8


@speaking(ENGLISH)
def one_as_json(report: Report, tests: Sequence[Test], replays: Replays) -> str:
    return json.dumps(_fields(report, tests, replays))


@speaking(ENGLISH)
def class_as_json(reports: Sequence[Report], tests: Sequence[Test], replays: Replays) -> str:
    rows = []
    for report in reports:
        submission = report.submission
        who = {
            "submission": submission.name,
            "student": submission.student,
            "id": submission.id,
            "files": sorted({file.origin for file in submission.files}),
        }
        rows.append(who | _fields(report, tests, replays))
    return json.dumps(rows)


def _fields(report: Report, tests: Sequence[Test], replays: Replays) -> dict[str, object]:
    marks = []
    for index, mark in enumerate(report.result.marks):
        reason = [*mark.reason.splitlines(), *mark.errors.splitlines(), *mark.quotation]
        fields = {
            "name": str(tests[index].name),
            "correct": not mark.cause,
            "first_wrong_step": mark.wrong_step,
            "reason": "\n".join(map(printable, reason)),
            "cause": None,
            "bug": None,
            "replay": None,
        }
        if mark.cause:
            fields["cause"] = str(mark.cause)
            fields["bug"] = report.bug
            fields["replay"] = replays.command(report, index) or None
        marks.append(fields)
    return {
        "score": report.score,
        "max_score": len(tests),
        "program": report.program or None,
        "bug": report.bug,
        "problem": printable(what_to_do(report)) if report.problem else None,
        "tests": marks,
    }


@speaking(ENGLISH)
def as_csv(reports: Sequence[Report], tests: Sequence[Test]) -> str:
    names = [str(test.name) for test in tests]
    titles = ["submission", "score", "max_score", *names]
    titles += ["first_failure", "student", "id", "program"]
    table = io.StringIO()
    writer = csv.writer(table)
    for row in [titles, *(_row(report, tests) for report in reports)]:
        writer.writerow(as_cell(printable(text)) for text in row)
    return BYTE_ORDER_MARK + table.getvalue()


def _row(report: Report, tests: Sequence[Test]) -> list[str]:
    score = str(report.score)
    points = ["0" if mark.cause else "1" for mark in report.result.marks]
    failure = ""
    if report.problem:
        score = ""
        points = [""] * len(tests)
        failure = what_to_do(report)
    elif report.failures:
        failure = f"{tests[report.failures[0]].name}: {failure_in_one_line(report)}"
    submission = report.submission
    who = [submission.student, submission.id or "", report.program]
    return [submission.name, score, str(len(tests)), *points, failure, *who]


@speaking(ENGLISH)
def as_gradescope(report: Report, tests: Sequence[Test], options: str) -> str:
    marks = [
        {
            "name": str(test.name),
            "score": 0 if mark.cause else 1,
            "max_score": 1,
            "output": _with_its_maze(mark, test, options) if mark.cause else "Correct.",
        }
        for test, mark in zip(tests, report.result.marks, strict=False)
    ]
    overall = "\n".join(map(printable, [*explanation(report, tests), *which_file(report)]))
    return json.dumps({"score": report.score or 0, "output": overall, "tests": marks})


def _with_its_maze(mark: Mark, test: Test, options: str) -> str:
    """The student is at another computer, so a failure brings its maze along."""
    maze = test.data.decode(errors="replace").splitlines()[:MOST_ROWS]
    command = " ".join(filter(None, ("maze-anim grade --maze maze.txt", options, "YOUR_FILE")))
    lines = [*details(mark), "", "Save this as maze.txt:", *maze, "", f"To see it: {command}"]
    return "\n".join(map(printable, lines))
