"""The code beside the board, with the lines that the next step runs."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from maze_anim.words.language import Lines, Phrase, Text
from maze_anim.words.wording import width

from .roles import Role

KEYWORDS = Phrase("while|else if|else|if|for each|repeat", "the pseudocode's words in colour")
COMMENT, COMMENT_CONTEXT = re.compile(r"(?<=  # ).+"), "comment in the Python"
YES, NO = Phrase("yes"), Phrase("no")
ANSWERS: dict[str, Text] = {"y": YES, "n": NO, "": ""}

Span = tuple[int, int, Role]  # from one character up to another


class Code(NamedTuple):
    lines: tuple[str, ...]
    marked: Mapping[int, Text]  # the lines that run, each with its answer if it is a condition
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

    source: Lines | tuple[Callable[..., object], ...]
    runs: Mapping[Hashable, str]
    faulty: Mapping[int, Phrase] = {}  # what a bug has in place of these lines
    inserts: bool = False  # or before them

    def at(self, cues: Iterable[Hashable]) -> Code:
        lines = self._lines()
        marked = _marked(" ".join(self.runs.get(cue, "") for cue in cues))
        answers = _marked(" ".join(self.runs.values()))
        colours = (
            _keywords(lines, str(KEYWORDS)) if isinstance(self.source, Lines) else coloured(lines)
        )
        return Code(lines, marked, self.faulty, [n for n in answers if answers[n]], colours)

    def _lines(self) -> tuple[str, ...]:
        source = self.source
        text = str(source) if isinstance(source, Lines) else _python(source)
        lines = text.splitlines()
        for number, line in self.faulty.items():
            lines[number : number + (not self.inserts)] = [str(line)]
        return tuple(lines)


def answer_width() -> int:
    return 1 + max(width(YES), width(NO))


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
def _keywords(pseudocode: tuple[str, ...], keywords: str) -> dict[int, list[Span]]:
    found = {n: re.match(rf" *({keywords})\b", line) for n, line in enumerate(pseudocode)}
    return {n: [(*match.span(1), Role.KEYWORD)] for n, match in found.items() if match}


@cache
def _marked(runs: str) -> dict[int, Text]:
    marked: dict[int, Text] = {}
    for first, last, answer in re.findall(r"(\d+)(?:-(\d+))?([yn]?)", runs):
        for line in range(int(first), int(last or first) + 1):
            marked[line] = ANSWERS[answer] or marked.get(line, "")
    return marked


def _python(functions: Iterable[Callable[..., object]]) -> str:
    """As it runs, but with its comments translated."""
    source = "\n".join(map(_source, functions))
    return COMMENT.sub(lambda words: Phrase(words[0], COMMENT_CONTEXT).template, source)


@cache
def _source(function: Callable[..., object]) -> str:
    from inspect import getsource

    return getsource(function)
