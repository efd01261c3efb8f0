"""Runs programs on a set of mazes, and checks each output."""

import os
import re
import shlex
import signal
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..checking.check import check
from ..checking.mistakes import Cause
from ..checking.output import Output
from ..checking.patterns import Stated
from ..checking.question import question_about
from ..checking.reasons import reason
from ..checking.stream import lines_of
from ..errors import MazeError
from ..solvers.table import Search
from ..source import MAX_BYTES
from .runner import Ran, Runner

CRASHED, TIMED_OUT, ENDLESS = "crashed", "timed out", "endless output"
NOT_STARTED, NOT_A_TRACE = "could not be started", "not a trace"
ENOUGH = 20_000  # bytes of an endless output, or more on a long walk, to find its wrong step in


class Test(NamedTuple):
    name: str
    file_name: str
    data: bytes
    search: Search
    steps: int
    has_path: bool

    @classmethod
    def of(cls, name: str, file_name: str, data: bytes, search: Search) -> "Test":
        has_path = bool(search.as_bfs().result().path)
        return cls(name, file_name, data, search, search.result().steps, has_path)

    @property
    def most_bytes(self) -> int:
        """Enough for a board and a stack at every step."""
        return min(MAX_BYTES, 2**20 + 8 * self.steps * len(self.search.maze.tiles))


class Mark(NamedTuple):
    test: Test
    cause: str | None  # None if it is right
    reason: str
    wrong_step: int | None = None
    errors: str = ""


class Report(NamedTuple):
    name: str  # of its file, or else the command
    submission: str  # its path; empty without --class
    marks: list[Mark]

    @property
    def score(self) -> int:
        return sum(mark.cause is None for mark in self.marks)

    @property
    def failures(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.cause]


def takes_a_path(command: Sequence[str]) -> bool:
    """Or else the maze is its standard input."""
    return any("{maze}" in word for word in command)


def filled(command: Sequence[str], maze: str, submission: str) -> list[str]:
    gaps = {"{maze}": maze, "{submission}": submission}
    return [re.sub(r"\{(maze|submission)\}", lambda gap: gaps[gap[0]], word) for word in command]


def grade(
    command: Sequence[str],
    submissions: Sequence[str],
    tests: Sequence[Test],
    accepted: Collection[str],
    stated: Stated,
    timeout: float,
    on_progress: Callable[[int], object],
) -> list[Report]:
    """On all cores. Looking for other conventions is slow, so a class gets it on one maze."""
    runner = Runner(timeout)

    @lru_cache(maxsize=256)  # many students print the same
    def judge(index: int, output: bytes) -> Mark:
        return _judged(tests[index], output, accepted, stated)

    def mark(submission: str, index: int) -> Mark:
        test = tests[index]
        try:
            ran = _run(runner, command, submission, test)
        except OSError as error:
            return Mark(test, NOT_STARTED, f"{NOT_STARTED}: {error.strerror}")
        output = (
            ran.output[: ENOUGH + 100 * test.steps] if ran.is_endless or ran.is_late else ran.output
        )
        output = output[: output.rfind(b"\n") + 1] if ran.is_endless or ran.is_late else output
        judged = judge(index, output) if len(output) < 2**16 else judge.__wrapped__(index, output)
        return _with_its_ending(judged, ran, timeout)

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # One program may keep a file of its own, so its tests run one after another.
    with ThreadPoolExecutor(cores) as pool:
        try:
            jobs = [
                pool.submit(lambda s: [mark(s, n) for n in range(len(tests))], s)
                for s in submissions
            ]
            for _ in as_completed(jobs):
                on_progress(1)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            runner.stop()
    return [
        Report(os.path.basename(s) or shlex.join(command), s, job.result())
        for s, job in zip(submissions, jobs, strict=True)
    ]


def _run(runner: Runner, command: Sequence[str], submission: str, test: Test) -> Ran:
    """Each run has its own copy of the maze, so that none can spoil it for the next."""
    with TemporaryDirectory(prefix="maze-anim-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, test.file_name)
        path.write_bytes(test.data)
        with path.open("rb") as file:
            stdin = DEVNULL if takes_a_path(command) else file
            return runner.run(filled(command, str(path), submission), stdin, test.most_bytes)


def _judged(test: Test, output: bytes, accepted: Collection[str], stated: Stated) -> Mark:
    try:
        verdict = check(test.search, Output(lines_of([output]), test.search.maze, stated), accepted)
        if not verdict.is_sure:
            raise question_about(verdict)
    except MazeError as error:
        return Mark(test, NOT_A_TRACE, f"{NOT_A_TRACE}: {error}")
    mistake = verdict.mistake
    return Mark(test, mistake and str(mistake.cause), reason(verdict), verdict.wrong_step)


def _with_its_ending(mark: Mark, ran: Ran, timeout: float) -> Mark:
    """A program that does not end well fails, whatever it has printed."""
    says_no_path = ran.code == 1 and not mark.test.has_path and not ran.errors  # as `solve` does
    if ran.is_endless:
        cause, detail = ENDLESS, f"it was stopped after {len(ran.output) >> 20} MB"
    elif ran.is_late:
        cause, detail = TIMED_OUT, f"it was stopped after {timeout:g} s"
    elif ran.code and not says_no_path:
        cause, detail = CRASHED, f"its exit code was {ran.code}"
        with suppress(ValueError):
            detail = f"it was ended by {signal.Signals(-ran.code).name}"
    else:
        return mark
    errors = "\n".join(ran.errors.decode(errors="replace").expandtabs(4).strip().splitlines()[-8:])
    if mark.wrong_step and mark.cause != Cause.STOPPED:
        return mark._replace(reason=f"{cause}: {detail}. Before that, {mark.reason}", errors=errors)
    # No step is blamed: what it had printed may have been lost in its buffer.
    return Mark(mark.test, cause, f"{cause}: {detail}", None, errors)
