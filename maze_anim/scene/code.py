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
COMMENT = re.compile(r"(?<=  # ).+")
COMMENT_CONTEXT = "comment in the Python"
YES = Phrase("yes")
NO = Phrase("no")
ANSWERS: dict[str, Text] = {"y": YES, "n": NO}
MARK = re.compile(r"(\d+)(?:-(\d+))?([yn]?)")  # such as 7, 6-8 or 1y; see `Listing`

Span = tuple[int, int, Role]  # the characters from one column up to another, and their colour


class Code(NamedTuple):
    """This is what the code pane shows at one step. Lines are counted from 0."""

    lines: tuple[str, ...]
    marked: Mapping[int, Text]  # the lines that run, each with its answer if it is a condition
    faulty: Collection[int] = ()  # the lines that a bug has changed
    conditions: Collection[int] = ()  # the lines that need room for an answer
    colours: Mapping[int, Sequence[Span]] = {}  # by line
    # For a user's program:
    file: str = ""
    focus: int = 0  # the line to keep in view
    printed: tuple[str, ...] = ()  # its last lines of output


class Listing(NamedTuple):
    """A listing is pseudocode, or the functions that really run.

    A cue names something that a step does, such as PUSH. For each cue, `runs` gives the lines that
    it runs, counted from 0. For example, "1y 2n 6-8" means:

        1y    line 1 is a condition, and its answer is yes
        2n    line 2 is a condition, and its answer is no
        6-8   lines 6, 7 and 8 run

    A step may have several cues. If two of them answer one condition, the later answer counts.
    """

    source: Lines | tuple[Callable[..., object], ...]
    runs: Mapping[Hashable, str]
    faulty: Mapping[int, Phrase] = {}  # what a bug has in place of these lines
    inserts: bool = False  # the faulty lines come before those lines, and replace nothing

    def at(self, cues: Iterable[Hashable]) -> Code:
        """Returns the code, with the lines of these cues marked."""
        lines = self._lines()
        marked = _read_marks(" ".join(self.runs.get(cue, "") for cue in cues))
        every_mark = _read_marks(" ".join(self.runs.values()))
        conditions = [number for number, answer in every_mark.items() if answer]
        if isinstance(self.source, Lines):
            colours = _keyword_colours(lines, str(KEYWORDS))
        else:
            colours = coloured(lines)
        return Code(lines, marked, self.faulty, conditions, colours)

    def _lines(self) -> tuple[str, ...]:
        if isinstance(self.source, Lines):
            lines = str(self.source).splitlines()
        else:
            lines = _translated_source(self.source).splitlines()
        for number, line in self.faulty.items():
            if self.inserts:
                lines.insert(number, str(line))
            else:
                lines[number] = str(line)
        return tuple(lines)


def answer_width() -> int:
    """Returns the columns that "yes" or "no" needs after a condition, with a space before it."""
    return 1 + max(width(YES), width(NO))


@cache
def coloured(lines: tuple[str, ...]) -> dict[int, list[Span]]:
    """Returns the keywords, literals and comments on each line of some Python."""
    import tokenize  # late, to save start-up time
    from keyword import iskeyword

    roles = {
        tokenize.COMMENT: Role.FAINT,
        tokenize.STRING: Role.LITERAL,
        tokenize.NUMBER: Role.LITERAL,
    }
    unread = (f"{line}\n" for line in lines)
    spans: dict[int, list[Span]] = {}
    with suppress(SyntaxError, tokenize.TokenError):  # the code may be for a newer Python
        for token in tokenize.generate_tokens(lambda: next(unread)):
            role = Role.KEYWORD if iskeyword(token.string) else roles.get(token.type)
            if not role:
                continue
            # A string can cover several lines. The tokenizer counts them from 1.
            first_line, first_column = token.start
            last_line, last_column = token.end
            for line in range(first_line, last_line + 1):
                left = first_column if line == first_line else 0
                right = last_column if line == last_line else len(lines[line - 1])
                spans.setdefault(line - 1, []).append((left, right, role))
    return spans


@cache
def _keyword_colours(pseudocode: tuple[str, ...], keywords: str) -> dict[int, list[Span]]:
    """Returns the keyword that begins each line of the pseudocode, where one does."""
    spans = {}
    for number, line in enumerate(pseudocode):
        match = re.match(rf" *({keywords})\b", line)
        if match:
            left, right = match.span(1)
            spans[number] = [(left, right, Role.KEYWORD)]
    return spans


@cache
def _read_marks(marks: str) -> dict[int, Text]:
    """Returns each line that a text such as "1y 2n 6-8" names, with its answer or else ""."""
    marked: dict[int, Text] = {}
    for first, last, answer in MARK.findall(marks):
        for line in range(int(first), int(last or first) + 1):
            if answer:
                marked[line] = ANSWERS[answer]
            else:
                marked.setdefault(line, "")
    return marked


def _translated_source(functions: Iterable[Callable[..., object]]) -> str:
    """Returns the source of the functions, with its comments in the user's language."""
    source = "\n".join(map(_source, functions))
    return COMMENT.sub(lambda comment: Phrase(comment.group(), COMMENT_CONTEXT).template, source)


@cache
def _source(function: Callable[..., object]) -> str:
    from inspect import getsource  # late, to save start-up time

    return getsource(function)
