"""Why an output is right or wrong, in words."""

from ..moves import order_name
from ..wording import listed
from .check import Attempt, Verdict
from .conventions import CONVENTIONS, PATHS

ALLOWED, HINT = "{0}; {1} allows that.", "{0}."


def reason(verdict: Verdict) -> str:
    graded = verdict.graded
    if not graded.is_right:
        return ". ".join(filter(None, (str(graded.reading.mistake), alternative(verdict))))
    if not graded.reading.uses and graded.reading.course.missing():
        return "the maze has no path, and the output gives none"
    if PATHS & {*graded.conventions}:
        return f"the path is right, with {_described(graded)} allowed"
    if graded.conventions:
        return f"the trace matches the walk, with {_described(graded)}"
    return "the trace matches the walk"


def _described(attempt: Attempt) -> str:
    order = {"any-order": f"another order of moves ({order_name(attempt.search.order)})"}
    return listed([(CONVENTIONS | order)[name] for name in attempt.conventions])


def alternative(verdict: Verdict) -> str:
    return ALLOWED.format(*_right_as(verdict, verdict.alternative)) if verdict.alternative else ""


def hint(verdict: Verdict) -> str:
    """The same for a student, who does not choose the options."""
    return HINT.format(*_right_as(verdict, verdict.alternative)) if verdict.alternative else ""


def _right_as(verdict: Verdict, other: Attempt) -> tuple[str, str]:
    """What the output is, and the options that allow it."""
    search, asked = other.search, verdict.graded.search
    order = f"--order {order_name(search.order, ',')}"
    options = [order if name == "any-order" else f"--accept {name}" for name in other.conventions]
    if search.title != asked.title:
        solver = "--die-on-return" if search.bug else f"--solver {search.name}"
        return f"This is the `{search.title}` walk", " ".join([solver, *options])
    if PATHS & {*other.conventions}:
        return "It gives a legal path", " ".join(options)
    return f"The whole trace is right with {_described(other)}", " ".join(options)
