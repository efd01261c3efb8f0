"""Our copy of one of the program's containers, and how to find what has changed in it.

Every kind is kept as a list of entries, so every change is one `Splice`. Items are compared by
identity, which is quick, and runs none of the program's code.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple

from .values import ARRAY, ATOMS, DEEPEST, DICT, LIST, OBJECT, SET, items_of, pairs_of

METHODS_WITH_A_KEY = {"add", "remove", "discard", "__setitem__", "__delitem__", "pop", "setdefault"}


class Splice(NamedTuple):
    """From `start` on, so many items were removed, and these were put in their place."""

    start: int
    removed: int
    added: list[Any]


class Container:
    def __init__(self, number: int, value: Any, kind: str) -> None:
        self.number = number
        self.value = value
        self.kind = kind
        self.items: list[Any] = []  # the program's own values, when we last looked
        self.entries: list[Any] = []  # the same, as the journal has them
        self.parents: dict[Container, int] = {}  # each with the number of times that it holds this
        self.variables: list[Any] = []  # those that name it now
        self.holds = 0  # by all that keeps it of interest: parents, variables and calls

    def changes(self, method: str = "", arguments: Sequence[Any] = ()) -> Iterator[Splice]:
        """Yields what has changed. The method that was just called tells where to look."""
        raise NotImplementedError

    def apply(self, splice: Splice) -> None:
        self.items[splice.start : splice.start + splice.removed] = splice.added


class ListContainer(Container):
    def changes(self, method: str = "", arguments: Sequence[Any] = ()) -> Iterator[Splice]:
        splice = self._expected(method, arguments) or difference(self.items, items_of(self.value))
        if splice.removed or splice.added:
            yield splice

    def _expected(self, method: str, arguments: Sequence[Any]) -> Splice | None:
        """Returns what that method does, if the length bears it out. This is the quick way."""
        value = self.value
        if type(value) not in (list, deque) or (type(value) is deque and value.maxlen):
            return None
        size = len(self.items)
        growth = len(value) - size
        if method in ("append", "extend") and growth > 0:
            return Splice(size, 0, [value[index] for index in range(size, len(value))])
        if method == "appendleft" and growth == 1:
            return Splice(0, 0, [value[0]])
        if method == "popleft" and growth == -1:
            return Splice(0, 1, [])

        index = arguments[0] if arguments else -1
        if type(index) is not int or not -size <= index < size:
            return None
        if method in ("pop", "__delitem__") and growth == -1:
            return Splice(index % size, 1, [])
        if method == "insert" and growth == 1:
            return Splice(index % size, 0, [value[index % size]])
        if method == "__setitem__" and growth == 0:
            return Splice(index % size, 1, [value[index]])
        return None


class ArrayContainer(Container):
    """A NumPy array. Its items are its numbers, or its rows as tuples."""

    _bytes = b""

    def changes(self, method: str = "", arguments: Sequence[Any] = ()) -> Iterator[Splice]:
        before = self._bytes
        self._bytes = self.value.tobytes()
        if self._bytes == before:
            return
        if len(before) != len(self._bytes) or len(self.items) != len(self.value):
            yield Splice(0, len(self.items), [self._item(n) for n in range(len(self.value))])
            return
        width = len(before) // len(self.items)
        for index in range(len(self.items)):
            part = slice(index * width, (index + 1) * width)
            if before[part] != self._bytes[part]:
                yield Splice(index, 1, [self._item(index)])

    def _item(self, index: int) -> Any:
        item = self.value[index].tolist()
        return tuple(item) if self.value.ndim == 2 else item


class KeyedContainer(Container):
    """A set, a dictionary or an object. Its items are in the order in which they were added."""

    def __init__(self, number: int, value: Any, kind: str) -> None:
        super().__init__(number, value, kind)
        self._keys: list[Hashable] = []
        self._places: dict[Hashable, int] = {}  # too high, once an earlier item has been removed

    def changes(self, method: str = "", arguments: Sequence[Any] = ()) -> Iterator[Splice]:
        is_one_key = method in METHODS_WITH_A_KEY and arguments and _is_plain(arguments[0])
        if is_one_key and self.kind != OBJECT:
            yield from self._change_at(arguments[0])
            if len(self.items) == self._size():
                return
        if method == "read" and len(self.items) == self._size():
            return  # reading a defaultdict can only add to it
        yield from self._all_changes()

    def apply(self, splice: Splice) -> None:
        super().apply(splice)
        part = slice(splice.start, splice.start + splice.removed)
        for key in self._keys[part]:
            del self._places[key]
        keys = [self._key_of(item) for item in splice.added]
        self._keys[part] = keys
        self._places.update(zip(keys, count(splice.start)))

    def _size(self) -> int:
        if self.kind == DICT:
            return dict.__len__(self.value)
        return len(self.value) if type(self.value) is set else -1

    def _key_of(self, item: Any) -> Hashable:
        key = item if self.kind == SET else item[0]
        return key if _is_plain(key) else (id, id(key))

    def _index_of(self, key: Hashable) -> int:
        index = min(self._places[key], len(self._keys) - 1)
        return index if self._keys[index] == key else self._keys.index(key)

    def _change_at(self, key: Hashable) -> Iterator[Splice]:
        if self.kind == SET:
            is_there = set.__contains__(self.value, key)
            item: Any = key
        else:
            is_there = dict.__contains__(self.value, key)
            item = key, dict.get(self.value, key)
        if key not in self._places:
            if is_there:
                yield Splice(len(self.items), 0, [item])
        elif not is_there:
            yield Splice(self._index_of(key), 1, [])
        elif self.kind == DICT:
            index = self._index_of(key)
            old_key, _ = self.items[index]  # an equal key does not replace it
            yield Splice(index, 1, [(old_key, dict.get(self.value, key))])

    def _all_changes(self) -> Iterator[Splice]:
        items = items_of(self.value) if self.kind == SET else pairs_of(self.value)
        now = {self._key_of(item): item for item in items}
        if self.kind == SET:  # it has no order of its own, so the items that stay keep ours
            kept = [item for key, item in zip(self._keys, self.items) if key in now]
            items = kept + [item for key, item in now.items() if key not in self._places]
        else:
            items = [self._old_pair_if_same(key, pair) for key, pair in now.items()]
        splice = difference(self.items, items)
        if splice.removed or splice.added:
            yield splice

    def _old_pair_if_same(self, key: Hashable, pair: tuple[Any, Any]) -> Any:
        if key in self._places:
            old = self.items[self._index_of(key)]
            if old[1] is pair[1]:
                return old
        return pair


CLASSES = {LIST: ListContainer, ARRAY: ArrayContainer}


def container_for(number: int, value: Any, kind: str) -> Container:
    return CLASSES.get(kind, KeyedContainer)(number, value, kind)


def difference(old: list[Any], new: list[Any]) -> Splice:
    """Returns the splice that makes `new` of `old`, less what both begin and end with."""
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return Splice(start, len(old) - start - end, new[start : len(new) - end])


def _shared_start(old: list[Any], new: list[Any]) -> int:
    places_that_differ = compress(count(), map(is_not, old, new))
    return next(places_that_differ, min(len(old), len(new)))


def _is_plain(key: Any, depth: int = 0) -> bool:
    """Says whether Python can hash and compare it without the program's own code."""
    if type(key) is tuple and depth < DEEPEST:
        return all(type(item) in ATOMS or _is_plain(item, depth + 1) for item in key)
    return type(key) in ATOMS
