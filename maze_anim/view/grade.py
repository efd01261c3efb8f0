"""What `grade` prints. Everything that came from a student passes through `printable`."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence

from ..grading.grade import Mark, Report
from ..wording import count, printable

Replay = Callable[[Report, Mark], str]  # a command that shows a failure

# What a spreadsheet would run as a formula, or turn into another number or a date.
NOT_TEXT = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].*|0\d+|\d{12,}|\d+([-/:.eE]\d+)+")


def as_text(report: Report, replay: Replay) -> str:
    lines = []
    for mark in report.marks:
        lines.append(f"{'FAIL' if mark.cause else 'pass'}  {printable(mark.test.name)}")
        details = [*_details(mark), f"Watch it: {replay(report, mark)}"] if mark.cause else []
        lines += (f"      {printable(line)}" for line in details)
    return "\n".join([*lines, "", f"Score {report.score}/{len(report.marks)}"])


def class_as_text(reports: Sequence[Report]) -> str:
    lines = []
    for report in reports:
        first = "".join(f"  ({mark.test.name}: {mark.cause})" for mark in report.failures[:1])
        lines.append(printable(f"{f'{report.score}/{len(report.marks)}':>6}  {report.name}{first}"))
    return "\n".join([*lines, "", commonest_mistakes(reports)])


def commonest_mistakes(reports: Sequence[Report]) -> str:
    """Each submission counts once, by its first failure, since one bug fails many tests."""
    firsts: dict[tuple[str | None, str], list[Report]] = {}
    for report in reports:
        for mark in report.failures[:1]:
            firsts.setdefault((mark.cause, mark.test.name), []).append(report)
    perfect = sum(not report.failures for report in reports)
    lines = [f"{perfect} of {count(len(reports), 'submission')} passed every test."]
    lines += ["The commonest mistakes:"] if firsts else []
    for (cause, name), group in sorted(firsts.items(), key=lambda item: -len(item[1]))[:5]:
        lines.append(f"{len(group):>6}  {cause}, on {name}")
        lines.append(f"        such as {group[0].name}: {_in_one_line(group[0].failures[0])}")
    return "\n".join(map(printable, lines))


def as_json(reports: Sequence[Report], replay: Replay, is_class: bool) -> str:
    def test(report: Report, mark: Mark) -> dict[str, object]:
        return {
            "name": mark.test.name,
            "correct": not mark.cause,
            "first_wrong_step": mark.wrong_step,
            "reason": "\n".join(map(printable, [mark.reason, *mark.errors.splitlines()])),
            "cause": mark.cause,
            "replay": mark.cause and replay(report, mark),
        }

    results = [
        ({"submission": report.name} if is_class else {})
        | {"score": report.score, "max_score": len(report.marks)}
        | {"tests": [test(report, mark) for mark in report.marks]}
        for report in reports
    ]
    return json.dumps(results if is_class else results[0])


def as_csv(reports: Sequence[Report]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    rows = [
        [
            "submission",
            "score",
            "max_score",
            *(m.test.name for m in reports[0].marks),
            "first_failure",
        ]
    ]
    for report in reports:
        scores = report.score, len(report.marks), *(int(not mark.cause) for mark in report.marks)
        first = "".join(f"{m.test.name}: {_in_one_line(m)}" for m in report.failures[:1])
        rows.append([report.name, *map(str, scores), first])
    table = io.StringIO()
    texts = (map(printable, row) for row in rows)
    csv.writer(table).writerows(
        [f"'{t}" if NOT_TEXT.fullmatch(t) else t for t in row] for row in texts
    )
    return table.getvalue().encode("utf-8-sig")


def as_gradescope(report: Report, options: str) -> str:
    """The student is elsewhere, so a failure brings its maze along."""

    def output(mark: Mark) -> str:
        if not mark.cause:
            return "Correct."
        maze = mark.test.data.decode(errors="replace").splitlines()[:100]
        command = f"YOUR_PROGRAM < maze.txt | maze-anim check maze.txt - --watch {options}".strip()
        lines = [*_details(mark), "", "Save this as maze.txt:", *maze, "", f"Watch it: {command}"]
        return "\n".join(map(printable, lines))

    tests = [
        {"name": m.test.name, "score": int(not m.cause), "max_score": 1, "output": output(m)}
        for m in report.marks
    ]
    return json.dumps({"score": report.score, "tests": tests})


def _in_one_line(mark: Mark) -> str:
    first, *errors = _details(mark)
    return " ".join([first, *errors[-1:]])


def _details(mark: Mark) -> list[str]:
    step = f"Wrong at step {mark.wrong_step}: " if mark.wrong_step else ""
    return [f"{step}{mark.reason}", *(f"| {line}" for line in mark.errors.splitlines())]
