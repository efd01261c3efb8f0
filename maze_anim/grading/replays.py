"""Showing a failure. Its command has no pipe and no `<`, so that any shell can run it."""

import re
import shlex
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from ..checking.check import Verdict, read
from ..checking.output import Output
from ..checking.review import Review
from ..checking.stream import lines_of
from ..moves import STRAIGHT, order_name
from ..scene.scene import Header
from ..solvers.narration.run import rules_of
from .grade import Assignment, Report
from .marks import NEVER_FINDS, NOT_BUILT, Test


class Replays:
    def __init__(
        self, tests: Sequence[Test], options: Sequence[str], again: Sequence[str] | None
    ) -> None:
        """`options` are for `check`, and `again` is the rest of a command to grade it once more."""
        self._tests, self._options, self._again, self._count = tests, options, again, 0

    @cached_property
    def _folder(self) -> Path:
        """Made only once every program has ended."""
        return Path(mkdtemp(prefix="maze-anim-"))

    def command(self, report: Report, index: int) -> str:
        """A wrong walk is watched. After any other failure, the program is run on that maze."""
        mark, rules = report.result.marks[index], report.result.rules
        if not (mark.wrong_step and rules):
            is_useful = self._again and mark.cause not in (NOT_BUILT, NEVER_FINDS)
            return (
                shlex.join(
                    ["maze-anim", "grade", "--maze", self._maze(index), *(self._again or ())]
                )
                if is_useful
                else ""
            )
        self._count += 1
        (output := self._folder / f"output{self._count}.txt").write_bytes(mark.output)
        own = [f"--order={order_name(rules.order)}"] * (rules.order != STRAIGHT)
        own += (f"--accept={name}" for name in rules.conventions if name != "any-order")
        return shlex.join(
            ["maze-anim", "check", self._maze(index), str(output), "--watch", *self._options, *own]
        )

    def own_variables(self, command: Sequence[str], index: int) -> str:
        """For a Python program: the command that shows its own grid and stack on that maze."""
        is_python = not command[1:] or re.match(r"py(thon[\d.]*)?$", Path(command[0]).stem)
        program, *rest = command[1:] or command
        if not (is_python and program.lower().endswith(".py")):
            return ""
        maze = self._maze(index)
        arguments = ["--", *(word.replace("{maze}", maze) for word in rest)] * bool(rest)
        return shlex.join(["maze-anim", "run", program, "--input", maze, *arguments])

    def _maze(self, index: int) -> str:
        (path := self._folder / str(index + 1) / self._tests[index].file_name).parent.mkdir(
            exist_ok=True
        )
        path.write_bytes(self._tests[index].data)
        return str(path)


def wrong_walk(report: Report, assignment: Assignment) -> Review | None:
    """Of its first failure, if that is one."""
    marks, rules, hints = report.result
    if not (rules and report.failures and (mark := marks[report.failures[0]]).wrong_step):
        return None
    test, accepted = assignment.tests[report.failures[0]], assignment.accepted
    output = Output(lines_of([mark.output]), test.search.maze, assignment.stated)
    answer = read(test.search, output, accepted, test.symbols).answer
    header = Header(str(test.name), rules_of(test.search.title, rules.order))
    return Review(Verdict(answer, answer.attempt(rules), accepted, hints), header)
