"""A class's reports in words, for its teacher: how it was read, and what went wrong most."""

from collections.abc import Sequence

from maze_anim.marking.checking.answer import Rules
from maze_anim.words.language import Phrase, Plural, say
from maze_anim.words.wording import printable

from .assignment import Report
from .explaining import failure_in_one_line, what_to_do
from .marks import CRASHED, NOT_BUILT, Test
from .sites import SITES
from .submissions import Class

MOST_MISTAKES = 5  # past these, only a mistake with a name is listed
INDENT = " " * 8

STUDENTS = Plural("{n} student", "{n} students")
FILES = Plural("{n} file", "{n} files")
READ = Phrase("Read {how}: {students}, {files}.")
ASSUMED = Phrase("Read {how}: {students}, {files}. That was assumed, and --site changes it.")
LEFT_OUT = Phrase("Left out, as no student's: {files}")
EARLIER = Phrase("Left out, as earlier attempts: {files}")
NOT_THE_SITES = Phrase("Not named as the site names its files, so each has its own row: {files}")
UNREAD = Phrase("These names are not UTF-8 and cannot be read, so their bytes are shown: {files}")
RAN_ONE = Phrase("For {student}, {program} was run, and not {files}.")
PERFECT = Plural(
    "{perfect} of {n} submission passed every test.",
    "{perfect} of {n} submissions passed every test.",
)
SUCH_AS = Phrase("such as {student}: {why}")


def class_as_text(handed_in: Class, reports: Sequence[Report], tests: Sequence[Test]) -> str:
    """Returns a row for each student, and then the summary."""
    rows = []
    for report in reports:
        score = "-" if report.problem else f"{report.score}/{len(tests)}"
        row = f"{score:>6}  {_title(report)}"
        if report.program not in ("", report.submission.name):
            row += f": {report.program}"
        if report.problem:
            row += f"  ({say('no score')})"
        elif report.failures:
            row += f"  ({_mistake(report, tests)})"
        rows.append(printable(row))
    return "\n".join([*rows, "", *summary(handed_in, reports, tests)])


def summary(handed_in: Class, reports: Sequence[Report], tests: Sequence[Test]) -> list[str]:
    perfect = sum(report.score == len(tests) for report in reports)
    lines = [
        *_how_it_was_read(handed_in),
        *_passed_over(reports),
        PERFECT.format(perfect=perfect, n=len(reports)),
        *_commonest_mistakes(reports, tests),
        *_without_a_score(reports),
    ]
    return [printable(line) for line in lines]


def _how_it_was_read(handed_in: Class) -> list[str]:
    template = ASSUMED if handed_in.is_site_assumed else READ
    first_line = template.format(
        how=SITES[handed_in.site].description,
        students=STUDENTS.format(n=len(handed_in.submissions)),
        files=FILES.format(n=handed_in.file_count),
    )
    notes = {
        LEFT_OUT: handed_in.left_out,
        EARLIER: handed_in.earlier_attempts,
        NOT_THE_SITES: handed_in.not_the_sites,
        UNREAD: handed_in.unread_names,
    }
    lines = [note.format(files=", ".join(names)) for note, names in notes.items() if names]
    return [first_line, *lines]


def _passed_over(reports: Sequence[Report]) -> list[str]:
    return [
        RAN_ONE.format(
            student=_title(each), program=each.program, files=", ".join(each.passed_over)
        )
        for each in reports
        if each.passed_over
    ]


def _commonest_mistakes(reports: Sequence[Report], tests: Sequence[Test]) -> list[str]:
    by_mistake: dict[str, list[Report]] = {}
    for report in reports:
        if report.failures:
            by_mistake.setdefault(_mistake(report, tests), []).append(report)
    if not by_mistake:
        return []

    lines = [say("The commonest mistakes:")]
    commonest = sorted(by_mistake, key=lambda mistake: -len(by_mistake[mistake]))
    for place, mistake in enumerate(commonest):
        example = by_mistake[mistake][0]
        if place < MOST_MISTAKES or example.result.hints:
            why = failure_in_one_line(example)
            lines.append(f"{len(by_mistake[mistake]):>6}  {mistake}")
            lines.append(INDENT + SUCH_AS.format(student=_title(example), why=why))
    return lines


def _without_a_score(reports: Sequence[Report]) -> list[str]:
    by_problem: dict[str, list[str]] = {}
    for report in reports:
        if report.problem:
            by_problem.setdefault(what_to_do(report), []).append(_title(report))
    lines = []
    for problem, students in by_problem.items():
        lines.append(say("No score for {students}:", students=", ".join(students)))
        lines.append(INDENT + problem)
    return lines


def _title(report: Report) -> str:
    submission = report.submission
    if submission.id and submission.id != submission.name:
        return f"{submission.name} ({submission.id})"
    return submission.name


def _mistake(report: Report, tests: Sequence[Test]) -> str:
    """Returns a few words for what is wrong. A crash comes before a bug that has a name."""
    cause = report.first_failure.cause
    if cause == NOT_BUILT:
        return str(cause)
    result = report.result
    if result.hints and result.rules and cause != CRASHED:
        return _difference(result.hints[0], result.rules)
    return say("{cause}, on {maze}", cause=cause, maze=tests[report.failures[0]].name)


def _difference(own: Rules, asked: Rules) -> str:
    names = []
    if own.bug:
        names.append(own.bug)
    elif own.solver != asked.solver:
        names.append(own.solver)
    for convention in own.conventions:
        if convention not in asked.conventions:
            names.append(say("another order") if convention == "any-order" else convention)
    return ", ".join(names) or say("another order")
