"""Rows under a line that names their columns, as `trace` or a spreadsheet writes them."""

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

from .lines import NUMBER, Form, Holds, Place, action_in

NAMES = re.compile(r"\b(step|action|row|col|cell|visits|depth|stack|queue|x|y)(?:umn)?\b")
TITLES = {  # the telling word in each title of a worksheet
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


class Columns(NamedTuple):
    field: re.Pattern[str]
    names: tuple[str, ...]
    is_worksheet: bool  # then an action names the cell that is pushed or popped

    @classmethod
    def named_in(cls, text: str) -> "Columns | None":
        """If this line, which has no numbers, names columns that give a cell."""
        mark = re.escape(max(",;\t|", key=text.count)) if re.search(r"[,;\t|]", text) else " "
        between, times = (" *", "+") if mark == " " else (rf"(?:^|{mark})", "*")
        field = re.compile(rf'{between}( *"[^"]*" *|(?:\([^()]*\)|[^{mark}]){times})')
        # The last name in a title counts, as in "Walker's cell", unless it is the stack's.
        typed = field.findall(text.lower())
        titles = typed
        if mark != " " or len(titles) <= len(TITLES):  # or else it may be a sentence
            titles = [*map(in_english, typed)]
        found = [NAMES.findall(title) or [""] for title in titles]
        names = ["stack" if words[0] in ("stack", "queue") else words[-1] for words in found]
        gives_cell = {"row", "col"} <= set(names) or {"x", "y"} <= set(names) or "cell" in names
        if not gives_cell or len(set(names) - {""}) < 2:
            return None
        is_worksheet = any(
            _letters(title) in _letters(text) for title in in_every_language(WALKERS_CELL)
        )
        if is_worksheet:
            names = _with_short_columns(names, typed)
        return cls(field, tuple(names), is_worksheet)

    def form_of(self, text: str) -> Form | None:
        found = [*self.field.finditer(text)]
        has_index = len(found) == len(self.names) + 1 and found[0][1].strip().isdigit()
        fields = dict(
            zip(self.names, found[has_index:], strict=False)
        )  # a data frame's has no title

        def numbers(*names: str) -> list[slice]:
            spans = (fields[name].span(1) for name in names if name in fields)
            return [
                slice(*number.span()) for span in spans for number in NUMBER.finditer(text, *span)
            ]

        cell = numbers("cell") or numbers("row", "col") or numbers("x", "y")
        if len(cell) != 2:
            return None
        action = action_in(in_english(fields["action"][1])) if "action" in fields else None
        visits, depth = (next(iter(numbers(name)), None) for name in ("visits", "depth"))
        held = numbers("stack")  # one number is its size
        is_given = "stack" in fields and fields["stack"][1].strip(' "')
        asked = self.names if self.is_worksheet else ()  # there, a blank is an answer too
        has_stack = (is_given or "stack" in asked) and len(held) != 1
        stack = [*map(Place, held[::2], held[1::2])] if has_stack else None
        named = numbers("action")
        cells = [Place(cell[0], cell[1], action)]
        moved = [*map(Place, named[:1], named[1:2])] if "action" in asked else None
        kind = "worksheet" if self.is_worksheet else action
        form = Form(Holds.ROW, kind, cells, (), visits, depth, stack, moved=moved)
        if "top" in asked:
            form = form._replace(top=numbers("top"))
        if "size" in asked:
            form = form._replace(depth=next(iter(numbers("size")), None), needs_depth=True)
        return form


def _with_short_columns(names: list[str], titles: list[str]) -> list[str]:
    """Return the columns' names, with `top` and `size` where they stand for the whole stack."""
    known = {
        _words(title): name
        for name, phrases in SHORT_TITLES.items()
        for phrase in phrases
        for title in in_every_language(phrase)
    }
    renamed = [known.get(_words(title), name) for title, name in zip(titles, names, strict=True)]
    return names if "stack" in renamed else renamed


def _words(title: str) -> frozenset[str]:
    """Return the words that matter, so that "Stack top" is the same as "Top of the stack"."""
    return frozenset(re.findall(r"\w+", title.lower())) - SMALL_WORDS


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def in_english(text: str) -> str:
    """A worksheet may have been printed in any language, whichever is spoken now."""
    pattern, meanings = _foreign_words()
    return pattern.sub(lambda word: f" {meanings[(word.lastindex or 0) - 1]} ", text.lower())


@cache
def _foreign_words() -> tuple[re.Pattern[str], list[str]]:
    phrases = TITLES | {action: ACTION_WORDS[action] for action in (PUSH, POP)}
    meanings = {word.lower(): name for name, p in phrases.items() for word in in_every_language(p)}

    def pattern(word: str) -> str:
        """An accent may be left out or spoiled. Chinese has no spaces round a word."""
        letters = "".join("." if decomposition(char) else re.escape(char) for char in word)
        return f"({letters})" if width(word) > len(word) else rf"(?<![^\W\d])({letters})(?![^\W\d])"

    words = sorted(meanings, key=len, reverse=True)
    return re.compile("|".join(map(pattern, words))), [meanings[word] for word in words]
