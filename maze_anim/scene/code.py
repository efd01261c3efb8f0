"""The code beside the board, with the lines that the next step runs."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ..wording import width

ANSWERS = {"y": "yes", "n": "no", "": ""}
ANSWER_WIDTH = 1 + max(map(width, ANSWERS.values()))


class Code(NamedTuple):
    lines: tuple[str, ...]
    marked: Mapping[int, str]  # the lines that run, each with its answer if it is a condition
    faulty: Collection[int] = ()
    conditions: Collection[int] = ()  # which need room for an answer


class Listing(NamedTuple):
    """Pseudocode, or the functions that really run.

    `runs` gives the lines of each kind of step, from 0. "1y 2n 6-8" says that the condition on
    line 1 is true, that the one on line 2 is false, and that lines 6 to 8 run.
    """

    source: tuple[str, ...] | tuple[Callable[..., object], ...]
    runs: Mapping[Hashable, str]
    faulty: Mapping[int, str] = {}  # what a bug has in place of these lines

    def at(self, cues: Iterable[Hashable]) -> Code:
        lines = tuple(self.faulty.get(n, line) for n, line in enumerate(_lines(self.source)))
        marked = _marked(" ".join(self.runs.get(cue, "") for cue in cues))
        answers = _marked(" ".join(self.runs.values()))
        return Code(lines, marked, self.faulty, [n for n in answers if answers[n]])


@cache
def _marked(runs: str) -> dict[int, str]:
    marked: dict[int, str] = {}
    for first, last, answer in re.findall(r"(\d+)(?:-(\d+))?([yn]?)", runs):
        for line in range(int(first), int(last or first) + 1):
            marked[line] = ANSWERS[answer] or marked.get(line, "")
    return marked


@cache
def _lines(source: tuple[str | Callable[..., object], ...]) -> list[str]:
    if not any(map(callable, source)):
        return [*map(str, source)]
    from inspect import getsource

    return "\n".join(getsource(part) for part in source if callable(part)).splitlines()
