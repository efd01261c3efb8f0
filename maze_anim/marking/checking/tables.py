"""Reads the rows under a line of titles, as `maze-anim trace` or a spreadsheet writes them."""

import re
from functools import cache
from typing import NamedTuple
from unicodedata import decomposition

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.runs.maze.run import OF_A_QUEUE, OF_A_STACK, WALKERS_CELL
from maze_anim.scene.panel import FRONT, TOP
from maze_anim.words.language import Phrase, in_every_language
from maze_anim.words.wording import width

from .lines import Content, Form, Place, action_in, first_number, numbers_between

COLUMN_NAME = re.compile(r"\b(step|action|row|col|cell|visits|depth|stack|queue|x|y)(?:umn)?\b")
TITLES = {  # the word by which each of a worksheet's titles is known
    "step": Phrase("step", "in a worksheet's title"),
    "action": Phrase("action", "in a worksheet's title"),
    "cell": Phrase("cell", "in a worksheet's title"),
    "stack": Phrase("stack", "in a worksheet's title"),
    "queue": Phrase("queue", "in a worksheet's title"),
}
# The last two columns of a long worksheet are known by their whole titles, since the title of a
# whole stack has the word "top" too.
SHORT_TITLES = {
    "top": (OF_A_STACK.top, OF_A_QUEUE.top, TOP, FRONT),
    "size": (OF_A_STACK.depth, OF_A_QUEUE.depth),
}
SMALL_WORDS = {"of", "the"}
SEPARATORS = ",;\t|"


class Columns(NamedTuple):
    field: re.Pattern[str]  # it matches one field of a row
    names: tuple[str, ...]  # "" for a column that is not read
    is_worksheet: bool  # then an action names the cell that is pushed or popped

    @classmethod
    def named_in(cls, text: str) -> "Columns | None":
        """Returns the columns, if this line has the titles of a table that gives cells."""
        separator = _separator_in(text)
        field = _field_pattern(separator)
        titles = field.findall(text.lower())
        may_be_a_sentence = separator == " " and len(titles) > len(TITLES)
        if may_be_a_sentence:
            names = [_column_name(title) for title in titles]
        else:
            names = [_column_name(in_english(title)) for title in titles]

        known = set(names) - {""}
        gives_cell = "cell" in known or {"row", "col"} <= known or {"x", "y"} <= known
        if not gives_cell or len(known) < 2:
            return None
        is_worksheet = any(
            _letters(title) in _letters(text) for title in in_every_language(WALKERS_CELL)
        )
        if is_worksheet:
            names = _with_short_columns(names, titles)
        return cls(field, tuple(names), is_worksheet)

    def form_of(self, text: str) -> Form | None:
        """Returns the form of a row, or None if the line gives no cell in these columns."""
        fields = self._fields_of(text)

        def numbers(name: str) -> list[slice]:
            if name not in fields:
                return []
            return numbers_between(text, *fields[name].span("value"))

        def value(name: str) -> str:
            return fields[name]["value"] if name in fields else ""

        cell = numbers("cell") or numbers("row") + numbers("col") or numbers("x") + numbers("y")
        if len(cell) != 2:
            return None
        row, col = cell
        action = action_in(in_english(value("action"))) if "action" in fields else None
        form = Form(
            Content.TABLE_ROW,
            "worksheet" if self.is_worksheet else action,
            [Place(row, col, action)],
            visits=first_number(numbers("visits")),
            depth=first_number(numbers("depth")),
        )

        # In the columns that a worksheet asks for, a blank is an answer too.
        asked = self.names if self.is_worksheet else ()
        if "stack" in asked or value("stack").strip(' "'):
            stack = numbers("stack")
            if len(stack) != 1:  # one number is only its size
                form = form._replace(stack=_in_pairs(stack))
        if "action" in asked:
            form = form._replace(action_cells=_in_pairs(numbers("action")[:2]))
        if "top" in asked:
            form = form._replace(top=numbers("top"))
        if "size" in asked:
            form = form._replace(depth=first_number(numbers("size")), needs_depth=True)
        return form

    def _fields_of(self, text: str) -> dict[str, re.Match[str]]:
        fields = list(self.field.finditer(text))
        # A data frame numbers its rows, in a first column that has no title.
        if len(fields) == len(self.names) + 1 and fields[0]["value"].strip().isdigit():
            del fields[0]
        return dict(zip(self.names, fields, strict=False))


def _separator_in(text: str) -> str:
    commonest = max(SEPARATORS, key=text.count)
    return commonest if commonest in text else " "


def _field_pattern(separator: str) -> re.Pattern[str]:
    """Returns a pattern for one field. A separator inside quotes or brackets does not end it."""
    escaped = re.escape(separator)
    in_quotes = r' *"[^"]*" *'
    part = rf"(?:\([^()]*\)|[^{escaped}])"
    if separator == " ":  # between spaces, a field cannot be empty
        return re.compile(rf" *(?P<value>{in_quotes}|{part}+)")
    return re.compile(rf"(?:^|{escaped})(?P<value>{in_quotes}|{part}*)")


def _column_name(title: str) -> str:
    """Returns the last name in the title, unless the title is about the stack or the queue."""
    names: list[str] = COLUMN_NAME.findall(title)
    if not names:
        return ""
    if names[0] in ("stack", "queue"):  # as in "Stack after the step"
        return "stack"
    return names[-1]


def _in_pairs(numbers: list[slice]) -> list[Place]:
    rows = numbers[::2]
    cols = numbers[1::2]
    return [Place(row, col) for row, col in zip(rows, cols, strict=False)]


def _with_short_columns(names: list[str], titles: list[str]) -> list[str]:
    """Returns the columns' names, with `top` and `size` where they stand for the whole stack."""
    known = {}
    for name, phrases in SHORT_TITLES.items():
        for phrase in phrases:
            for title in in_every_language(phrase):
                known[_words(title)] = name
    renamed = [known.get(_words(title), name) for title, name in zip(titles, names, strict=True)]
    return names if "stack" in renamed else renamed


def _words(title: str) -> frozenset[str]:
    """Returns the words that matter, so that "Stack top" is the same as "Top of the stack"."""
    return frozenset(re.findall(r"\w+", title.lower())) - SMALL_WORDS


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def in_english(text: str) -> str:
    """Returns the text with a worksheet's words in English, from whichever language it is in."""
    pattern, meanings = _translations()

    def meaning(word: re.Match[str]) -> str:
        assert word.lastindex  # it is the number of the group that matched, counted from 1
        return f" {meanings[word.lastindex - 1]} "

    return pattern.sub(meaning, text.lower())


@cache
def _translations() -> tuple[re.Pattern[str], list[str]]:
    """Returns a pattern with a group for each word in each language, and each group's meaning."""
    phrases = TITLES | {action: ACTION_WORDS[action] for action in (PUSH, POP)}
    meanings = {}
    for english, phrase in phrases.items():
        for word in in_every_language(phrase):
            meanings[word.lower()] = english
    words = sorted(meanings, key=len, reverse=True)
    pattern = re.compile("|".join(_word_pattern(word) for word in words))
    return pattern, [meanings[word] for word in words]


def _word_pattern(word: str) -> str:
    # An accent may have been left out or spoiled, so any character may stand for such a letter.
    letters = "".join("." if decomposition(char) else re.escape(char) for char in word)
    if width(word) > len(word):  # Chinese has wide characters, and no spaces round a word
        return f"({letters})"
    return rf"(?<![^\W\d])({letters})(?![^\W\d])"
