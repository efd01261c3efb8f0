"""From a program's runs to its marks. It has one order and one set of conventions on all mazes."""

import re
import signal
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from maze_anim.marking.checking.answer import Rules
from maze_anim.marking.checking.check import Verdict, read
from maze_anim.marking.checking.output import Output
from maze_anim.marking.checking.path_rules import has_path, result_of
from maze_anim.marking.checking.patterns import Stated, example_of
from maze_anim.marking.checking.question import question_about
from maze_anim.marking.checking.reasons import headline, reason, wrong_at
from maze_anim.marking.checking.rule_search import allowed_rules, other_rules
from maze_anim.marking.checking.stream import CHUNK, lines_of
from maze_anim.runs.maze.search import Search
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import quoted, sentence

from .quoting import quotation
from .runner import Limit, Limits, Ran

CRASHED = Phrase("crashed")
NO_STEPS = Phrase("not a trace")
OTHER_FORM = Phrase("a step in another form")
NEVER_FINDS = Phrase("finds no path anywhere")
NOT_BUILT = Phrase("does not compile")

THEN_FAILED = Phrase("The walk is right, but then {failure}.")
BEFORE_THAT = Phrase("The walk had gone wrong before that.")
LATER = Phrase("Later, {failure}.")
BAD_CODE = Phrase("it ended with exit code {code}, which counts as a crash. End with 0")
KILLED = Phrase("it crashed, and was ended by {signal}")
FAILED = Phrase("it crashed, with exit code {code}")
TIMED_OUT = Phrase("it timed out, and was stopped after {seconds:g} s")
PRINTS_FOR_EVER = Phrase("it printed without end, and was stopped")
TOO_MUCH_MEMORY = Phrase("it was stopped for using over {size} MB of memory")
READS_ON = Phrase(
    "it waited for more input, and there is none after the maze. Remove that last read"
)
UNREAD_STEP = Phrase(
    "The line {line} was not read as a step, since a step is a line like {example}. "
    "With such lines read, the walk still goes wrong later."
)
NOT_EARNED = Phrase(
    "Saying that there is no path counts only for a program that finds one on another maze."
)
CANNOT_TELL = Phrase(
    "no maze has a path, so nothing shows that it can find one. Add a --maze that has"
)
ERROR_LINES = 8
BYTES_FOR_A_CELL = 64  # in colour, with room for a stack beside the board


class Test(NamedTuple):
    name: Text
    file_name: str
    data: bytes
    search: Search
    symbols: str = "#.S$"

    @property
    def most_bytes(self) -> int:
        """An output may be long enough to draw the board at every step."""
        cells_drawn = result_of(self.search).steps * len(self.search.maze.tiles)
        return min(2**28, 2**20 + BYTES_FOR_A_CELL * cells_drawn)


class Mark(NamedTuple):
    cause: Phrase | None  # None if it is right
    reason: str  # whole sentences, for the student
    wrong_step: int | None = None
    errors: str = ""
    output: bytes = b""  # of a wrong walk, as far as it was read
    quotation: Sequence[str] = ()  # the student's lines round the wrong step


class Marking(NamedTuple):
    marks: list[Mark]
    rules: Rules | None = None  # under which they were given
    hints: Sequence[Rules] = ()  # under which every output is right


class Read(NamedTuple):
    ran: Ran  # with only as much output as was read
    verdict: Verdict
    unread_step: str = ""  # a line that gives a step, but does not match the --step-line

    @property
    def has_crashed(self) -> bool:
        ran = self.ran
        if ran.stopped_by or not ran.code:
            return False
        # `solve` itself ends with 1 when there is no path.
        says_no_path = ran.code == 1 and not ran.errors
        return not says_no_path or has_path(self.verdict.answer.search)


def read_run(test: Test, ran: Ran, accepted: Collection[str], stated: Stated) -> Read:
    data = ran.output.replace(b"\0", b"")
    taken = 0

    def chunks() -> Iterator[bytes]:
        nonlocal taken
        while taken < len(data):
            taken += CHUNK
            yield data[taken - CHUNK : taken]

    is_cut = bool(ran.stopped_by) or ran.code < 0
    output = Output(lines_of(chunks(), is_cut), test.search.maze, stated)
    verdict = read(test.search, output, accepted, test.symbols)
    kept = data[:taken]
    if (is_cut or not output.has_ended) and b"\n" in kept:
        kept = kept[: kept.rindex(b"\n") + 1]  # without its last half of a line
    return Read(ran._replace(output=kept), verdict)


def marks_of(runs: Sequence[Read], accepted: Collection[str], limits: Limits) -> Marking:
    """Raises NotRead or MazeError where a mark would be a guess."""
    rules, hints = _rules_of(runs, accepted)
    if any(_only_looks_like_a_bug(run, rules) for run in runs):
        hints = ()

    judged = []
    for run in runs:
        attempt = run.verdict.answer.attempt(rules)
        verdict = Verdict(run.verdict.answer, attempt, accepted, () if attempt.is_right else hints)
        judged.append(run._replace(verdict=verdict))
    verdicts = [run.verdict for run in judged]
    return Marking([_mark(run, verdicts, limits) for run in judged], rules, hints)


def _only_looks_like_a_bug(run: Read, rules: Rules) -> bool:
    """A crash at the first pop prints what a walker that never pops does. So do unread pops."""
    attempt = run.verdict.answer.attempt(rules)
    stops_early = not attempt.is_right and not attempt.wrong
    return bool(run.unread_step) or (run.has_crashed and stops_early)


def _rules_of(runs: Sequence[Read], accepted: Collection[str]) -> tuple[Rules, Sequence[Rules]]:
    """Returns the allowed rules that suit the program best, and any others that explain it."""
    answers = [run.verdict.answer for run in runs]
    allowed = allowed_rules(answers, accepted)
    for rules in allowed:
        if all(answer.attempt(rules).is_right for answer in answers):
            return rules, ()

    hints = other_rules(answers, accepted)
    if hints:  # then it is marked by its own order and conventions, as far as they are allowed
        own = hints[0]
        like_its_own = [
            rules
            for rules in allowed
            if rules.order == own.order and set(rules.conventions) <= set(own.conventions)
        ]
        allowed = like_its_own or allowed

    def merit(rules: Rules) -> tuple[int, int]:
        attempts = [answer.attempt(rules) for answer in answers]
        right = [attempt for attempt in attempts if attempt.is_right and attempt.step > 0]
        return len(right), sum(attempt.step for attempt in attempts)

    return max(allowed, key=merit), hints


def _mark(run: Read, on_all_mazes: Sequence[Verdict], limits: Limits) -> Mark:
    """A program that does not end well fails, whatever it printed."""
    verdict = run.verdict
    if run.has_crashed:
        return _after_a_crash(run)
    if run.ran.stopped_by:
        return _after_a_limit(run, run.ran.stopped_by, limits)
    if not verdict.is_sure:
        return _not_read(verdict, on_all_mazes)
    if not verdict.is_right:
        return _wrong(run)
    if has_path(verdict.answer.search):
        return Mark(None, reason(verdict))
    return _right_that_there_is_no_path(verdict, on_all_mazes)


def _not_read(verdict: Verdict, on_all_mazes: Sequence[Verdict]) -> Mark:
    """It is a failure only if no option would help, and the program's other outputs were read."""
    question = question_about(verdict)
    is_read_elsewhere = any(other.is_sure and other.attempt.has_steps for other in on_all_mazes)
    if question.options or not is_read_elsewhere:
        raise question
    return Mark(NO_STEPS, _joined(" ", headline(verdict), sentence(str(question))))


def _right_that_there_is_no_path(verdict: Verdict, on_all_mazes: Sequence[Verdict]) -> Mark:
    solvable = [other for other in on_all_mazes if has_path(other.answer.search)]
    if any(map(_finds_a_path, solvable)):
        return Mark(None, reason(verdict))
    if solvable:
        return Mark(NEVER_FINDS, str(NOT_EARNED))
    if verdict.attempt.step:  # it gave the whole walk
        return Mark(None, reason(verdict))
    raise MazeError(CANNOT_TELL)


def _finds_a_path(verdict: Verdict) -> bool:
    return verdict.is_right or verdict.attempt.is_over or verdict.ends_in_a_path()


def _wrong(run: Read) -> Mark:
    verdict = run.verdict
    assert verdict.mistake
    lines = quotation(verdict, run.ran.output)
    if run.unread_step:
        example = example_of(verdict.answer.output.stated.step_lines[0])
        words = UNREAD_STEP.format(line=quoted(run.unread_step), example=quoted(example))
        return Mark(OTHER_FORM, words, quotation=lines)
    return Mark(
        verdict.mistake.cause.value,
        _joined("\n", headline(verdict), wrong_at(verdict)),
        verdict.wrong_step,
        output=run.ran.output,
        quotation=lines,
    )


def _after_a_crash(run: Read) -> Mark:
    """The crash comes first. A step is blamed only if it was printed, and is wrong."""
    verdict = run.verdict
    errors = _end_of(run.ran.errors)
    failure = _how_it_crashed(run.ran)
    if verdict.is_right and verdict.attempt.step:
        if "EOFError" in errors or "NoSuchElementException" in errors:
            failure = READS_ON
        return Mark(CRASHED, THEN_FAILED.format(failure=failure), errors=errors)
    if verdict.attempt.wrong and verdict.is_sure:
        mark = _wrong(run)
        words = f"{sentence(failure)} {BEFORE_THAT}\n{mark.reason}"
        return mark._replace(cause=CRASHED, reason=words, errors=errors)
    return Mark(CRASHED, sentence(failure), errors=errors)


def _how_it_crashed(ran: Ran) -> Phrase:
    if -ran.code in set(signal.Signals):
        return KILLED.filled(signal=signal.Signals(-ran.code).name)
    if ran.errors:
        return FAILED.filled(code=ran.code)
    return BAD_CODE.filled(code=ran.code)


def _after_a_limit(run: Read, limit: Limit, limits: Limits) -> Mark:
    verdict = run.verdict
    errors = _end_of(run.ran.errors)
    failure = {
        Limit.TIME: TIMED_OUT.filled(seconds=limits.seconds),
        Limit.OUTPUT: PRINTS_FOR_EVER,
        Limit.MEMORY: TOO_MUCH_MEMORY.filled(size=limits.megabytes),
    }[limit]
    if verdict.is_right and verdict.attempt.step:
        return Mark(limit.value, THEN_FAILED.format(failure=failure), errors=errors)
    if verdict.attempt.wrong and verdict.is_sure:
        mark = _wrong(run)
        words = f"{mark.reason}\n{LATER.format(failure=failure)}"
        return mark._replace(reason=words, errors=errors)
    # No step is blamed, since what it had printed may have been lost in its buffer.
    return Mark(limit.value, _joined(" ", sentence(failure), headline(verdict)), errors=errors)


def _joined(between: str, *texts: str) -> str:
    return between.join(text for text in texts if text)


def _end_of(errors: str) -> str:
    """Java and JavaScript list their calls after the error, so only the first two are kept."""
    short = re.sub(r"(?m)((?:^\s+at .*\n){2})(?:^\s+at .*\n?)+", r"\1", errors.expandtabs(4))
    lines = [line for line in short.splitlines() if line.strip()]
    return "\n".join(lines[-ERROR_LINES:])
