"""One list, set, dictionary or object through time, and its entries as text."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from maze_anim.runs.program.recorder.values import DEEPEST, DICT, OBJECT, SET

FEWEST_EDITS_BETWEEN_COPIES = 256
LONGEST = 48  # characters of an entry
BRACKETS = {SET: "{}", DICT: "{}", OBJECT: "()"}
TIME = attrgetter("time")

# A number, a string, None, a tuple of entries, a `ContainerHistory`, or `OnlyText`.
# In a dictionary or an object, each entry is a pair of a key and a value.
Entry = Any


class OnlyText:
    """An entry of which only this text is known."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OnlyText) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)


class Edit(NamedTuple):
    time: int
    container: "ContainerHistory"
    start: int
    old: Sequence[Entry]
    new: Sequence[Entry]
    is_at_the_end: bool

    @property
    def growth(self) -> int:
        return len(self.new) - len(self.old)

    def apply_to(self, entries: list[Entry]) -> None:
        entries[self.start : self.start + len(self.old)] = self.new


class ContainerHistory:
    __slots__ = "_copied_after", "_copies", "_seen", "_seen_after", "edits", "kind", "last", "name"

    def __init__(self) -> None:
        self.kind = ""
        self.name = ""  # of its class
        self.last: list[Entry] = []  # what it holds at the end of the log
        self.edits: list[Edit] = []
        # Copies of its entries, each with the number of edits before it.
        self._copies: list[list[Entry]] = []
        self._copied_after: list[int] = []
        self._seen: list[Entry] = []  # the last answer of `at`
        self._seen_after = -1

    def edit(self, time: int, start: int, removed: int, new: Sequence[Entry]) -> Edit:
        """Adds an edit to its history, and returns it."""
        # A long list is copied less often, so that the copies take room in step with the edits.
        stride = max(FEWEST_EDITS_BETWEEN_COPIES, len(self.last) // 4)
        if not self.edits or len(self.edits) - self._copied_after[-1] >= stride:
            self._copies.append(self.last.copy())
            self._copied_after.append(len(self.edits))
        old = tuple(self.last[start : start + removed])
        edit = Edit(time, self, start, old, new, start + removed == len(self.last))
        edit.apply_to(self.last)
        self.edits.append(edit)
        return edit

    def at(self, time: int) -> list[Entry]:
        """Returns its entries at that time. The list must not be changed."""
        done = bisect_right(self.edits, time, key=TIME)
        if done == len(self.edits):
            return self.last
        if done != self._seen_after:
            nearest = bisect_right(self._copied_after, done) - 1
            entries = self._copies[nearest]
            begin = self._copied_after[nearest]
            if begin < self._seen_after < done:
                entries = self._seen
                begin = self._seen_after
            self._seen = entries.copy()
            self._seen_after = done
            for edit in self.edits[begin:done]:
                edit.apply_to(self._seen)
        return self._seen

    @property
    def brackets(self) -> tuple[str, str]:
        opening, closing = tuple(BRACKETS.get(self.kind, "[]"))
        return self.name + opening if self.kind == OBJECT else opening, closing

    def text_of(self, entry: Entry, time: int) -> str:
        """Returns one of its entries as it was at that time."""
        return _cut(_pieces_of_an_entry(self.kind, entry, time, depth=1))


def text_of(entry: Entry, time: int) -> str:
    """Returns the entry as Python would print it at that time. A long one ends in dots."""
    return _cut(_pieces(entry, time, depth=1))


def _cut(pieces: Iterator[str]) -> str:
    text = ""
    for piece in pieces:
        text += piece
        if len(text) > LONGEST:
            return text[:LONGEST] + "..."
    return text


def _pieces(entry: Entry, time: int, depth: int) -> Iterator[str]:
    """Yields the text bit by bit, so that a long entry costs only what is shown of it."""
    if isinstance(entry, OnlyText):
        yield entry.text
    elif not isinstance(entry, tuple | ContainerHistory):
        yield repr(entry)
    elif depth >= DEEPEST:
        yield "..."
    elif isinstance(entry, tuple):
        yield "("
        yield from _listed("", entry, time, depth)
        yield ",)" if len(entry) == 1 else ")"
    elif entry.kind == SET and not entry.at(time):
        yield "set()"
    else:
        opening, closing = entry.brackets
        yield opening
        yield from _listed(entry.kind, entry.at(time), time, depth)
        yield closing


def _listed(kind: str, entries: Sequence[Entry], time: int, depth: int) -> Iterator[str]:
    for index, entry in enumerate(entries):
        if index:
            yield ", "
        yield from _pieces_of_an_entry(kind, entry, time, depth + 1)


def _pieces_of_an_entry(kind: str, entry: Entry, time: int, depth: int) -> Iterator[str]:
    if kind not in (DICT, OBJECT) or isinstance(entry, OnlyText):
        yield from _pieces(entry, time, depth)
        return
    key, value = entry
    if kind == OBJECT:
        yield f"{key}="
    else:
        yield from _pieces(key, time, depth)
        yield ": "
    yield from _pieces(value, time, depth)


def is_plain(entry: Entry) -> bool:
    """Says whether a cell of a grid may hold it."""
    if isinstance(entry, OnlyText):
        return "..." not in entry.text
    return not isinstance(entry, tuple | ContainerHistory)
