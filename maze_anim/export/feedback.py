"""A web page for each student: the score, one explanation, and the wrong walk to step through."""

import re
from collections.abc import Sequence
from contextlib import suppress
from html import escape

from ..errors import MazeError
from ..grading.grade import Assignment, Report
from ..grading.gradebook import explanation
from ..grading.replays import wrong_walk
from ..grading.submissions import Submission
from ..language import Phrase, say
from .web import as_text, filled_page, web_page

FRAME = '<iframe title="{title}" sandbox="allow-scripts" srcdoc="{page}"></iframe>'
YOUR_WALK, RIGHT = Phrase("Your walk, step by step"), Phrase("right", "a test")
SCORE, NO_SCORE = Phrase("{score} of {most}"), Phrase("No score yet")


def page_names(submissions: Sequence[Submission]) -> list[str]:
    """Safe on any system, and different even where letter case is not."""
    names: dict[str, str] = {}
    for submission in submissions:
        words = "-".join(dict.fromkeys(filter(None, (submission.student, submission.id))))
        name = re.sub(r"[^\w.-]+", "-", words).strip(".-")[:60] or "feedback"
        while name.casefold() in names:
            name = f"{name}-{len(names) + 1}"
        names[name.casefold()] = f"{name}.html"
    return [*names.values()]


def feedback_page(report: Report, assignment: Assignment) -> str:
    tests, lines = assignment.tests, explanation(report, assignment.tests)
    words = [line for line in lines if not line.startswith(("| ", "  "))]
    quoted = "\n".join(as_text(line.removeprefix("| ")) for line in lines if line not in words)
    marks = (
        f'<li class="{"fail" if mark.cause else "pass"}">{as_text(test.name)}'
        f"<span>{as_text(mark.cause or RIGHT)}</span></li>"
        for test, mark in zip(tests, report.result.marks, strict=False)
    )
    return filled_page(
        "feedback.html",
        student=as_text(report.submission.student or report.submission.name),
        score=as_text(
            NO_SCORE if report.problem else SCORE.format(score=report.score, most=len(tests))
        ),
        words="".join(f"<p>{as_text(line)}</p>" for line in words or [say("Every walk is right.")]),
        quoted=quoted and f"<pre>{quoted}</pre>",
        replay=_replay(report, assignment),
        marks="".join(marks),
    )


def _replay(report: Report, assignment: Assignment) -> str:
    with suppress(MazeError):  # the maze is too large for a page
        if run := wrong_walk(report, assignment):
            return FRAME.format(
                title=as_text(YOUR_WALK), page=escape(web_page(run, 0.3, has_lead=False))
            )
    return ""
