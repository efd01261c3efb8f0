"""Showing a failure. Its command has no pipe and no `<`, so that any shell can run it."""

import shlex
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from maze_anim.marking.checking.answer import Rules
from maze_anim.marking.checking.check import Verdict, read
from maze_anim.marking.checking.output import Output
from maze_anim.marking.checking.review import Review
from maze_anim.marking.checking.stream import lines_of
from maze_anim.mazes.moves import STRAIGHT, order_name
from maze_anim.runs.maze.run import rules_of
from maze_anim.scene.scene import Header

from .assignment import Assignment, Report
from .languages import PYTHON, language_of, language_run_by
from .marks import NEVER_FINDS, NOT_BUILT, Test


class Replays:
    def __init__(self, tests: Sequence[Test], options: Sequence[str], again: Sequence[str]) -> None:
        """`options` are for `check`, and `again` is the rest of a command to grade it once more."""
        self._tests = tests
        self._options = options
        self._again = again
        self._outputs_saved = 0

    @cached_property
    def _folder(self) -> Path:
        """It is made only once every program has ended."""
        return Path(mkdtemp(prefix="maze-anim-"))

    def command(self, report: Report, index: int) -> str:
        """Returns a command that shows a wrong walk, or else runs the program on that maze."""
        mark = report.result.marks[index]
        rules = report.result.rules
        if mark.wrong_step and rules:
            files = [self._saved_maze(index), self._saved_output(mark.output)]
            options = ["--watch", *self._options, *_as_options(rules)]
            return shlex.join(["maze-anim", "check", *files, *options])
        if not self._again or mark.cause in (NOT_BUILT, NEVER_FINDS):
            return ""
        return shlex.join(["maze-anim", "grade", "--maze", self._saved_maze(index), *self._again])

    def own_variables(self, command: Sequence[str], index: int) -> str:
        """Returns a command that shows a Python program's own grid and stack on that maze."""
        if len(command) > 1 and language_run_by(command[0]) is not PYTHON:
            return ""
        program, *arguments = command[1:] or command
        if language_of(program) is not PYTHON:
            return ""
        maze = self._saved_maze(index)
        words = ["maze-anim", "run", program, "--input", maze]
        if arguments:
            words += ["--", *(word.replace("{maze}", maze) for word in arguments)]
        return shlex.join(words)

    def _saved_maze(self, index: int) -> str:
        test = self._tests[index]
        path = self._folder / str(index + 1) / test.file_name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(test.data)
        return str(path)

    def _saved_output(self, output: bytes) -> str:
        self._outputs_saved += 1
        path = self._folder / f"output{self._outputs_saved}.txt"
        path.write_bytes(output)
        return str(path)


def _as_options(rules: Rules) -> list[str]:
    options = [f"--accept={name}" for name in rules.conventions if name != "any-order"]
    if rules.order == STRAIGHT:
        return options
    return [f"--order={order_name(rules.order)}", *options]


def wrong_walk(report: Report, assignment: Assignment) -> Review | None:
    """Returns the walk of the first failure, to be watched, if that failure has a wrong step."""
    rules = report.result.rules
    if not (rules and report.failures and report.first_failure.wrong_step):
        return None
    test = assignment.tests[report.failures[0]]
    output = Output(lines_of([report.first_failure.output]), test.search.maze, assignment.stated)
    answer = read(test.search, output, assignment.accepted, test.symbols).answer
    verdict = Verdict(answer, answer.attempt(rules), assignment.accepted, report.result.hints)
    return Review(verdict, Header(str(test.name), rules_of(test.search.title, rules.order)))
