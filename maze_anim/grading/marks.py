"""From a program's runs to its marks. It has one order and one set of conventions on all mazes."""

import re
import signal
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..checking.answer import Rules, allowed_rules, other_rules
from ..checking.check import Verdict, read
from ..checking.output import Output
from ..checking.paths import has_path, result_of
from ..checking.patterns import Stated
from ..checking.question import question_about
from ..checking.reasons import headline, reason, wrong_at
from ..checking.stream import CHUNK, lines_of
from ..errors import MazeError
from ..language import Phrase, Text, say
from ..solvers.table import Search
from ..wording import sentence
from .runner import Limit, Limits, Ran

CRASHED, NO_STEPS, NEVER_FINDS, NOT_BUILT = (
    Phrase("crashed"),
    Phrase("not a trace"),
    Phrase("finds no path anywhere"),
    Phrase("does not compile"),
)
THEN_FAILED = Phrase("The walk is right, but then {failure}.")
BAD_CODE = Phrase("it ended with exit code {code}, which counts as a crash. End with 0")
KILLED = Phrase("it crashed, and was ended by {signal}")
FAILED = Phrase("it crashed, with exit code {code}")
READS_ON = Phrase(
    "it waited for more input, and there is none after the maze. Remove that last read"
)
NOT_EARNED = Phrase(
    "Saying that there is no path counts only for a program that finds one on another maze."
)
CANNOT_TELL = Phrase(
    "no maze has a path, so nothing shows that it can find one. Add a --maze that has"
)
ERROR_LINES = 8


class Test(NamedTuple):
    name: Text
    file_name: str
    data: bytes
    search: Search
    symbols: str = "#.S$"

    @property
    def most_bytes(self) -> int:
        """Enough for a board in colour, and a stack, at every step."""
        return min(2**28, 2**20 + 64 * result_of(self.search).steps * len(self.search.maze.tiles))


class Mark(NamedTuple):
    cause: Phrase | None  # None if it is right
    reason: str  # whole sentences, for the student
    wrong_step: int | None = None
    errors: str = ""
    output: bytes = b""  # of a wrong walk, as far as it was read


class Marking(NamedTuple):
    marks: list[Mark]
    rules: Rules | None = None  # under which they were given
    hints: Sequence[Rules] = ()  # under which every output is right


class Read(NamedTuple):
    ran: Ran  # with only as much output as was read
    verdict: Verdict


def read_run(test: Test, ran: Ran, accepted: Collection[str], stated: Stated) -> Read:
    taken = 0

    def chunks() -> Iterator[bytes]:
        nonlocal taken
        while taken < len(ran.output):
            taken += CHUNK
            yield ran.output[taken - CHUNK : taken].replace(b"\0", b"")

    is_cut = bool(ran.stopped_by or ran.code < 0)
    output = Output(lines_of(chunks(), is_cut), test.search.maze, stated)
    verdict = read(test.search, output, accepted, test.symbols)
    kept = ran.output[:taken]
    is_whole = output.has_ended and not is_cut
    return Read(
        ran._replace(output=kept if is_whole else kept[: kept.rfind(b"\n") + 1] or kept), verdict
    )


def marks_of(runs: Sequence[Read], accepted: Collection[str], limits: Limits) -> Marking:
    """Raises NotRead or MazeError where a mark would be a guess."""
    rules, hints = _rules_of(runs, accepted)
    verdicts = [
        Verdict(run.verdict.answer, run.verdict.answer.attempt(rules), accepted, hints)
        for run in runs
    ]
    for verdict in verdicts:
        verdict.hints = () if verdict.is_right else hints
    is_readable = any(verdict.is_sure and verdict.attempt.has_steps for verdict in verdicts)
    solvable = [verdict for verdict in verdicts if has_path(verdict.answer.search)]
    marks = []
    for run, verdict in zip(runs, verdicts, strict=True):
        search = verdict.answer.search
        if failure := _failure(run.ran, has_path(search), limits):
            marks.append(_after_a_failure(verdict, run.ran, *failure))
        elif not verdict.is_sure:
            if (question := question_about(verdict)).options or not is_readable:
                raise question
            marks.append(Mark(NO_STEPS, f"{headline(verdict)} {sentence(str(question))}".strip()))
        elif not verdict.is_right:
            marks.append(_wrong(verdict, run.ran))
        elif (
            has_path(search)
            or (verdict.attempt.step and not solvable)
            or any(map(_finds_a_path, solvable))
        ):
            marks.append(Mark(None, reason(verdict)))
        elif solvable:
            marks.append(Mark(NEVER_FINDS, str(NOT_EARNED)))
        else:
            raise MazeError(CANNOT_TELL)
    return Marking(marks, rules, hints)


def _rules_of(runs: Sequence[Read], accepted: Collection[str]) -> tuple[Rules, Sequence[Rules]]:
    answers = [run.verdict.answer for run in runs]
    allowed = allowed_rules(answers, accepted)
    for rules in allowed:
        if all(answer.attempt(rules).is_right for answer in answers):
            return rules, ()
    if hints := other_rules(answers, accepted):  # so these are its own, as far as they are allowed
        own = hints[0]
        allowed = [
            r for r in allowed if r.order == own.order and {*r.conventions} <= {*own.conventions}
        ] or allowed

    def merit(rules: Rules) -> tuple[int, int]:
        attempts = [answer.attempt(rules) for answer in answers]
        return sum(a.is_right and a.step > 0 for a in attempts), sum(a.step for a in attempts)

    return max(allowed, key=merit), hints


def _finds_a_path(verdict: Verdict) -> bool:
    return verdict.is_right or verdict.attempt.is_over or verdict.ends_in_a_path()


def _wrong(verdict: Verdict, ran: Ran, failure: str = "") -> Mark:
    assert verdict.mistake
    words = "\n".join(filter(None, (headline(verdict), wrong_at(verdict), failure)))
    return Mark(verdict.mistake.cause.value, words, verdict.wrong_step, output=ran.output)


def _failure(ran: Ran, is_solvable: bool, limits: Limits) -> tuple[Phrase, Phrase] | None:
    """Its cause, and what happened. A program that does not end well fails, whatever it printed."""
    if ran.stopped_by:
        return ran.stopped_by.value, {
            Limit.TIME: Phrase(
                "it timed out, and was stopped after {seconds:g} s", seconds=limits.seconds
            ),
            Limit.OUTPUT: Phrase("it printed without end, and was stopped"),
            Limit.MEMORY: Phrase(
                "it was stopped for using over {size} MB of memory", size=limits.megabytes
            ),
        }[ran.stopped_by]
    if not ran.code or (ran.code == 1 and not is_solvable and not ran.errors):  # as `solve` does
        return None
    with suppress(ValueError):
        return CRASHED, KILLED.filled(signal=signal.Signals(-ran.code).name)
    return CRASHED, (FAILED if ran.errors else BAD_CODE).filled(code=ran.code)


def _after_a_failure(verdict: Verdict, ran: Ran, cause: Phrase, failure: Phrase) -> Mark:
    errors = _end_of(ran.errors)
    if verdict.is_right and verdict.attempt.step:
        reads_on = "EOFError" in errors or "NoSuchElementException" in errors
        return Mark(
            cause, THEN_FAILED.format(failure=READS_ON if reads_on else failure), None, errors
        )
    if verdict.attempt.wrong and verdict.is_sure:
        mark = _wrong(verdict, ran, say("Later, {failure}.", failure=failure))
        return mark if verdict.bug else mark._replace(errors=errors)
    # No step is blamed: what it had printed may have been lost in its buffer.
    return Mark(cause, f"{headline(verdict)} {sentence(failure)}".strip(), None, errors)


def _end_of(errors: str) -> str:
    """Java and JavaScript list their calls after the error, so only the first two are kept."""
    short = re.sub(r"(?m)((?:^\s+at .*\n){2})(?:^\s+at .*\n?)+", r"\1", errors.expandtabs(4))
    return "\n".join([*filter(str.strip, short.splitlines())][-ERROR_LINES:])
