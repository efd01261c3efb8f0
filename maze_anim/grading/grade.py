"""Runs programs on a set of mazes: on all cores, and each in a folder of its own."""

import multiprocessing
import os
import re
import shutil
import signal
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Thread
from time import sleep
from typing import NamedTuple

from ..checking.patterns import Stated
from ..errors import MazeError, NotRead
from ..language import say, speaking
from ..signals import STOPS
from . import commands
from .marks import NOT_BUILT, Mark, Marking, Read, Test, marks_of, read_run
from .programs import MissingTool, program_among, recipe_for, sources_in
from .runner import Limits, Ran, Runner
from .submissions import Submission
from .unpacking import unpack

BUILDING = Limits(seconds=60, megabytes=2048)
NOT_STARTED = "the command could not start: {why}"
TRIAL = 'test -w "$0/built" && command -v "$1"'
UNFIT = "the sandbox needs {tool}, and must be able to write to {{folder}}"


class Assignment(NamedTuple):
    command: Sequence[str]  # empty, if each program is to be found
    tests: Sequence[Test]
    accepted: Collection[str]
    stated: Stated
    limits: Limits
    keeps_outputs: bool
    languages: Collection[str]  # each gets its own reports, from the same runs
    sandbox: Sequence[str]  # it goes before each command that builds or runs a program


class Report(NamedTuple):
    submission: Submission
    result: Marking = Marking([])
    problem: str = ""  # why it has no score
    question: Sequence[str] = ()  # the rest of that, if its output was not read
    options: Sequence[str] = ()  # and the options that may settle it
    is_teachers: bool = False  # the problem lies in the command, or in this machine

    @property
    def score(self) -> int | None:
        return None if self.problem else sum(not mark.cause for mark in self.result.marks)

    @property
    def bug(self) -> str | None:
        return self.result.hints[0].bug if self.result.hints else None

    @property
    def failures(self) -> list[int]:
        """The numbers of those tests, from 0."""
        return [index for index, mark in enumerate(self.result.marks) if mark.cause]


class NotStarted(MazeError):
    pass


class NotBuilt(MazeError):
    """With the compiler's errors."""


def grade(
    assignment: Assignment, submissions: Sequence[Submission], on_progress: Callable[[int], object]
) -> dict[str, list[Report]]:
    """Each core gets a process, so that checking one output never holds up another program."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cancelled, workers = multiprocessing.Event(), min(cores or 1, len(submissions), 60)
    with _private_folder(None, 0o711) as root:
        pool = ProcessPoolExecutor(workers, None, _start_worker, (assignment, root, cancelled))
        try:
            jobs = [pool.submit(_graded, submission) for submission in submissions]
            for job in as_completed(jobs):
                on_progress(bool(job.result()))
        except BrokenProcessPool:
            raise MazeError(
                "a program ended the process that was grading it; use a sandbox"
            ) from None
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
    return {each: [job.result()[each] for job in jobs] for each in assignment.languages}


@contextmanager
def _private_folder(parent: Path | None, mode: int) -> Iterator[Path]:
    """Nobody can list the outer one. So a sandbox's user reaches only the one that it is given."""
    with TemporaryDirectory(prefix="maze-anim-", dir=parent, ignore_cleanup_errors=True) as name:
        os.chmod(name, mode)
        yield Path(name).resolve()


class Worker:
    def __init__(
        self, assignment: Assignment, root: Path, is_cancelled: Callable[[], bool]
    ) -> None:
        self.assignment, self.root, self.is_cancelled = assignment, root, is_cancelled
        self.runner = Runner(is_cancelled)

    def reports_on(self, submission: Submission) -> dict[str, Report]:
        runs, failure = list[Read](), None
        try:
            with _private_folder(self.root, 0o755) as private:
                runs = self._runs(submission, private)
        except MazeError as error:
            failure = error
        reports = {}
        for language in self.assignment.languages:
            with speaking(language):
                reports[language] = (
                    self._failed(submission, failure) if failure else self._marked(submission, runs)
                )
        return reports

    def _marked(self, submission: Submission, runs: Sequence[Read]) -> Report:
        try:
            result = marks_of(runs, self.assignment.accepted, self.assignment.limits)
        except MazeError as error:
            return self._failed(submission, error)
        if not self.assignment.keeps_outputs:
            result = result._replace(marks=[mark._replace(output=b"") for mark in result.marks])
        return Report(submission, result)

    def _failed(self, submission: Submission, error: MazeError) -> Report:
        if isinstance(error, NotBuilt):
            mark = Mark(NOT_BUILT, say("The program does not compile."), None, str(error))
            return Report(submission, Marking([mark] * len(self.assignment.tests)))
        if isinstance(error, NotRead):
            problem, *question = error.lines
            return Report(submission, problem=problem, question=question, options=error.options)
        is_teachers = isinstance(error, MissingTool | NotStarted)
        return Report(submission, problem=str(error), is_teachers=is_teachers)

    def _runs(self, submission: Submission, private: Path) -> list[Read]:
        command, assignment = self.assignment.command, self.assignment
        is_alone, is_found = submission.id is None and not submission.student, not command
        (folder := private / "files").mkdir()
        if not is_alone:
            is_as_given = (
                submission.id is None and command and not commands.wants_a_program(command)
            )
            opens_zips = not is_as_given or any(
                re.search("{submission}/|{program}", word) for word in command
            )
            inner = unpack(submission.files, folder, opens_zips)
            folder = folder if is_as_given and submission.entry == "" else inner
        if is_found:
            program = Path(submission.name).absolute()
            sources = sources_in(program.parent.iterdir() if is_alone else folder.rglob("*"))
            program = program if is_alone else program_among(sources)
            folder = folder if is_alone else program.parent
            (built := private / "built").mkdir()
            builds, command = recipe_for(program, sources, built)
            if assignment.sandbox:
                *builds, command = self._confined([*builds, command], private)
            if errors := self._build_errors(builds, program.parent, built):
                raise NotBuilt(errors)
            command = [*command, "{maze}"]
        elif not is_alone:
            command = commands.with_submission(command, folder, submission.entry)
            for name in commands.files_named_inside(self.assignment.command):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(name, folder / name)
        runs = []
        for test in assignment.tests:
            ran = self._run(command, test, folder, None if is_alone and not is_found else folder)
            ran = ran._replace(errors=ran.errors.replace(f"{folder}{os.sep}", ""))
            if assignment.sandbox and ran.code - 128 in signal.valid_signals():
                ran = ran._replace(code=128 - ran.code)  # as a sandbox passes a signal on
            runs.append(read_run(test, ran, assignment.accepted, assignment.stated))
        if not is_found and all(
            why := [commands.failed_to_start(command, run.ran) for run in runs]
        ):
            raise NotStarted(NOT_STARTED.format(why=why[0]))
        return runs

    def _confined(self, steps: Sequence[Sequence[str]], private: Path) -> list[list[str]]:
        """The sandbox is tried first, so that its own failure is never taken for a student's."""
        sandbox = [word.replace("{folder}", str(private)) for word in self.assignment.sandbox]
        # A tool is found on the sandbox's own PATH, since that may not see ours.
        ours = (first for first, *_ in steps if not Path(first).is_relative_to(private))
        tools = {path: os.path.basename(path) for path in ours}
        for tool in tools.values():
            words = [*sandbox, "sh", "-c", TRIAL, str(private), tool]
            if (trial := self.runner.run(words, private, None, BUILDING)).code:
                said = " ".join(trial.output.decode(errors="replace").split())
                raise NotStarted(NOT_STARTED.format(why=said or UNFIT.format(tool=tool)))
        return [[*sandbox, tools.get(first, first), *rest] for first, *rest in steps]

    def _build_errors(self, builds: Sequence[Sequence[str]], folder: Path, built: Path) -> str:
        """The first of them, since the rest often follow from those."""
        errors = []
        for build in builds:
            if not (ran := self.runner.run(build, folder, None, BUILDING)).code:
                return ""
            errors.append(
                str(ran.stopped_by or "") or ran.output.decode(errors="replace") or "it failed"
            )
        lines = (
            "".join(errors[:1])
            .replace(f"{built}{os.sep}", "")
            .replace(f"{folder}{os.sep}", "")
            .expandtabs(4)
            .splitlines()
        )
        return "\n".join(lines[:12])

    def _run(self, command: Sequence[str], test: Test, folder: Path, cwd: Path | None) -> Ran:
        """Each run has a fresh copy of its maze, so that none can spoil it for the next."""
        if self.is_cancelled():
            raise KeyboardInterrupt
        path, limits = folder / test.file_name, self.assignment.limits
        try:
            path.unlink(missing_ok=True)  # the program may have left a link there
            path.write_bytes(test.data)
            path.chmod(0o644)
            # Its own copy too, since a program may write to the maze's file before it reads.
            with TemporaryFile(dir=self.root) as stdin:
                stdin.write(test.data)
                stdin.seek(0)
                words = [word.replace("{maze}", str(path)) for word in command]
                return self.runner.run(words, cwd, stdin, limits._replace(output=test.most_bytes))
        except OSError as error:
            why = f"{os.path.basename(error.filename or '')}: {str(error.strerror).lower()}"
            raise NotStarted(NOT_STARTED.format(why=why)) from None
        finally:
            with suppress(OSError):
                path.unlink()


_worker: Worker


def _start_worker(assignment: Assignment, root: Path, cancelled: Event) -> None:
    """It takes its orders from its parent alone. After Ctrl-Z it goes on keeping the limits."""
    global _worker
    for number in *STOPS, signal.SIGINT, getattr(signal, "SIGTSTP", signal.SIGINT):
        signal.signal(number, lambda *_: None)
    _worker = Worker(assignment, root, cancelled.is_set)

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            cancelled.set()
            sleep(1)  # for the run under way to be ended
            shutil.rmtree(root, ignore_errors=True)
            os._exit(1)

    Thread(target=end_with_the_parent, daemon=True).start()


def _graded(submission: Submission) -> dict[str, Report]:
    return _worker.reports_on(submission)
