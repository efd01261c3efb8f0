"""A web page for each student: the score, one explanation, and the wrong walk to step through."""

import re
from collections import Counter
from collections.abc import Sequence
from html import escape
from itertools import groupby

from maze_anim.marking.grading.assignment import Assignment, Report
from maze_anim.marking.grading.explaining import QUOTED, explanation, which_file
from maze_anim.marking.grading.replays import wrong_walk
from maze_anim.marking.grading.submissions import Submission
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, say

from .web import as_text, filled_page, web_page

FRAME = '<iframe title="{title}" sandbox="allow-scripts" srcdoc="{page}"></iframe>'
MARK = '<li class="{kind}">{name}<span>{cause}</span></li>'
YOUR_WALK = Phrase("Your walk, step by step")
RIGHT = Phrase("right", "a test")
SCORE = Phrase("{score} of {most}")
NO_SCORE = Phrase("No score yet")
LONGEST_NAME = 60  # characters
DELAY = 0.3  # seconds for each step of the walk


def page_names(submissions: Sequence[Submission]) -> list[str]:
    """Returns names that are safe on any system, and differ even where letter case does not."""
    names = []
    taken: set[str] = set()
    namesakes = Counter(submission.student for submission in submissions)
    for submission in submissions:
        words = submission.student
        if submission.id and submission.id != submission.student:
            words += f"-{submission.id}"
        elif namesakes[submission.student] > 1:  # as with kim.c and kim.py
            words = submission.name
        name = _safe_name(words)
        while name.casefold() in taken:
            name = f"{name}-{len(taken) + 1}"
        taken.add(name.casefold())
        names.append(f"{name}.html")
    return names


def _safe_name(words: str) -> str:
    name = re.sub(r"[^\w.-]+", "-", words).strip(".-")
    return name[:LONGEST_NAME] or "feedback"


def feedback_page(report: Report, assignment: Assignment) -> str:
    tests = assignment.tests
    lines = explanation(report, tests) or [say("Every walk is right.")]
    marks = [
        MARK.format(
            kind="fail" if mark.cause else "pass",
            name=as_text(test.name),
            cause=as_text(mark.cause or RIGHT),
        )
        for test, mark in zip(tests, report.result.marks, strict=False)
    ]
    score = NO_SCORE if report.problem else SCORE.filled(score=report.score, most=len(tests))
    return filled_page(
        "feedback.html",
        student=as_text(report.submission.student or report.submission.name),
        score=as_text(score),
        words=_paragraphs([*which_file(report), *lines]),
        replay=_replay(report, assignment),
        marks="".join(marks),
    )


def _paragraphs(lines: Sequence[str]) -> str:
    """Returns our sentences as paragraphs. What a program printed keeps its lines."""
    parts = []
    for is_quoted, group in groupby(lines, lambda line: line.startswith((QUOTED, "  "))):
        if is_quoted:
            text = "\n".join(as_text(line.removeprefix(QUOTED)) for line in group)
            parts.append(f"<pre>{text}</pre>")
        else:
            parts += [f"<p>{as_text(line)}</p>" for line in group]
    return "".join(parts)


def _replay(report: Report, assignment: Assignment) -> str:
    """Returns the wrong walk as a page inside the page, or nothing if none can be shown."""
    try:
        run = wrong_walk(report, assignment)
        if not run:
            return ""
        page = web_page(run, DELAY, has_lead=False)
    except MazeError:  # the maze is too large for a page
        return ""
    return FRAME.format(title=as_text(YOUR_WALK), page=escape(page))
