"""What the teacher asks for, and the report that each student gets."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from maze_anim.marking.checking.patterns import Stated

from .marks import Mark, Marking, Test
from .runner import Limits
from .sandbox import Sandbox
from .submissions import Submission


class Assignment(NamedTuple):
    command: Sequence[str]  # empty, if each program is to be found and built
    tests: Sequence[Test]
    accepted: Collection[str]
    stated: Stated
    limits: Limits
    keeps_outputs: bool
    languages: Collection[str]  # each spoken language gets its own reports, from the same runs
    sandbox: Sandbox


class Report(NamedTuple):
    submission: Submission
    program: str = ""  # the file that was run
    passed_over: Sequence[str] = ()  # other programs, which were not
    result: Marking = Marking([])
    problem: str = ""  # why it has no score
    question: Sequence[str] = ()  # the rest of that, if its output was not read
    options: Sequence[str] = ()  # and the options that may settle it
    is_teachers: bool = False  # the problem lies in the command, or in this computer

    @property
    def score(self) -> int | None:
        if self.problem:
            return None
        return len(self.result.marks) - len(self.failures)

    @property
    def bug(self) -> str | None:
        return self.result.hints[0].bug if self.result.hints else None

    @property
    def failures(self) -> list[int]:
        """These are the numbers of the tests that it failed, from 0."""
        return [index for index, mark in enumerate(self.result.marks) if mark.cause]

    @property
    def first_failure(self) -> Mark:
        return self.result.marks[self.failures[0]]
