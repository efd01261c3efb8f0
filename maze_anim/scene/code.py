"""The code beside the board, with the lines that the next step runs."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from ..wording import width
from .roles import Role

KEYWORD = r" *(while|else if|else|if|for each|repeat)\b"
ANSWERS = {"y": "yes", "n": "no", "": ""}
ANSWER_WIDTH = 1 + max(map(width, ANSWERS.values()))

Span = tuple[int, int, Role]  # from one character up to another


class Code(NamedTuple):
    lines: tuple[str, ...]
    marked: Mapping[int, str]  # the lines that run, each with its answer if it is a condition
    faulty: Collection[int] = ()
    conditions: Collection[int] = ()  # which need room for an answer
    colours: Mapping[int, Sequence[Span]] = {}  # by line
    # For a user's program:
    file: str = ""
    focus: int = 0  # the line to keep in view
    printed: tuple[str, ...] = ()  # its last lines of output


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
        colours = (coloured if callable(self.source[0]) else _keywords)(lines)
        return Code(lines, marked, self.faulty, [n for n in answers if answers[n]], colours)


@cache
def coloured(lines: tuple[str, ...]) -> dict[int, list[Span]]:
    """Python's keywords, literals and comments."""
    import tokenize
    from keyword import iskeyword

    roles = {
        tokenize.COMMENT: Role.FAINT,
        tokenize.STRING: Role.LITERAL,
        tokenize.NUMBER: Role.LITERAL,
    }
    spans: dict[int, list[Span]] = {}
    with suppress(SyntaxError, tokenize.TokenError):  # it may be for a newer Python
        for kind, text, start, end, _ in tokenize.generate_tokens(
            (f"{x}\n" for x in lines).__next__
        ):
            if role := Role.KEYWORD if iskeyword(text) else roles.get(kind):
                for n in range(start[0] - 1, end[0]):
                    left, right = (
                        start[1] * (n < start[0]),
                        end[1] if n + 1 == end[0] else len(lines[n]),
                    )
                    spans.setdefault(n, []).append((left, right, role))
    return spans


@cache
def _keywords(pseudocode: tuple[str, ...]) -> dict[int, list[Span]]:
    found = {n: re.match(KEYWORD, line) for n, line in enumerate(pseudocode)}
    return {n: [(*match.span(1), Role.KEYWORD)] for n, match in found.items() if match}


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
