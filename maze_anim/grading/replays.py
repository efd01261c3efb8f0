"""The command that shows a failure. It has no pipe and no `<`, so that any shell can run it."""

import shlex
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from ..moves import STRAIGHT, order_name
from .grade import Report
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
        own = [f"--order={order_name(rules.order, ',')}"] * (rules.order != STRAIGHT)
        own += (f"--accept={name}" for name in rules.conventions if name != "any-order")
        return shlex.join(
            ["maze-anim", "check", self._maze(index), str(output), "--watch", *self._options, *own]
        )

    def _maze(self, index: int) -> str:
        (path := self._folder / str(index + 1) / self._tests[index].file_name).parent.mkdir(
            exist_ok=True
        )
        path.write_bytes(self._tests[index].data)
        return str(path)
