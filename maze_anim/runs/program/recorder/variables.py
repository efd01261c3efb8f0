"""The program's variables, and the container that each names."""

from __future__ import annotations

from itertools import count
from typing import Any

from .containers import Container, Splice
from .heap import Heap
from .journal import Journal
from .values import OBJECT, SET

MOST_DOTS = 2  # in a name, as in solver.stack.items
# A variable that gets so many new values, and is never searched with, is only for passing use.
# Following it further would fill the journal.
MOST_RENEWALS = 200
GROWTH_SHARE = 3  # `path = path + [cell]` is a push, if one new value in so many is like that

# How a variable came by its container:
SET_ANEW = "new"
GREW = "grew"  # it is the last one with an item more
POPPED = "popped"  # or without its last item
DEQUEUED = "dequeued"  # or without its first
RESTORED = "restored"  # a call has ended, and this is its caller's

_numbers = count(1)


class Variable:
    def __init__(self, name: str, scope: Any, heap: Heap, journal: Journal) -> None:
        """`scope` is the function that it belongs to, or None if it is global."""
        self.number = next(_numbers)
        self.name = name
        self.scope = scope
        self.container: Container | None = None
        self.is_followed = False  # from its first container on, until it is dropped
        self.is_dropped = False
        self.calls: list[Any] = []  # the running calls in which it has a value, innermost last
        self._heap = heap
        self._journal = journal
        self._fields: dict[str, Variable] = {}
        self._renewals = 0
        self._growths = 0
        self._has_had_its_own = False  # a container, and not a part of another variable's
        self._is_searched_with = False

    def assign(self, value: Any, may_grow: bool) -> None:
        """Follows the value. `may_grow` says that it may have been made from the last one."""
        is_new = id(value) not in self._heap.by_id
        container = self._heap.hold(value)
        self._has_had_its_own |= is_new and container is not None
        self._renew(container, may_grow)
        self._heap.release(container)

    def restore(self, container: Container | None) -> None:
        if container is not self.container and not self.is_dropped:
            self._name(container, RESTORED)

    def note_edit(self, container: Container, splice: Splice, depth: int) -> None:
        if container.kind == OBJECT and depth == 0:
            self._renew_fields()
        elif splice.removed:
            self._is_searched_with = True

    def _renew(self, container: Container | None, may_grow: bool) -> None:
        if container is self.container or self.is_dropped:
            return
        how = _how_it_differs(self.container, container) if may_grow else SET_ANEW
        self._renewals += 1
        self._growths += how == GREW
        if self._renewals > MOST_RENEWALS and not self._is_worth_following():
            self._drop()
        else:
            self._name(container, how)

    def _name(self, container: Container | None, how: str) -> None:
        if not self.is_followed:
            self.is_followed = True
            self._journal.add("variable", self.number, self.name, self.scope is None)
        old = self.container
        self.container = container
        if container:
            container.holds += 1
            container.variables.append(self)
        self._journal.add("bind", self.number, container.number if container else 0, how)
        self._renew_fields()
        if old:
            old.variables.remove(self)
            self._heap.release(old)

    def _renew_fields(self) -> None:
        """An attribute that holds a container, such as self.items, is a variable too."""
        held = {}
        container = self.container
        if container and container.kind == OBJECT and self.name.count(".") < MOST_DOTS:
            held = {name: each for name, each in container.entries if isinstance(each, Container)}
        for name in held:
            if name not in self._fields:
                field = Variable(f"{self.name}.{name}", self.scope, self._heap, self._journal)
                field._has_had_its_own = True
                self._fields[name] = field
        for name, field in self._fields.items():
            field._renew(held.get(name), may_grow=True)

    def _is_worth_following(self) -> bool:
        if GROWTH_SHARE * self._growths >= self._renewals:
            return True
        if self._is_searched_with and self._has_had_its_own:
            return True
        return any(field._is_searched_with for field in self._fields.values())

    def _drop(self) -> None:
        for field in self._fields.values():
            if not field.is_dropped:
                field._drop()
        self._name(None, SET_ANEW)
        self.is_followed = False
        self.is_dropped = True
        self._journal.add("dropped", self.number)


def _how_it_differs(old: Container | None, new: Container | None) -> str:
    if not old or not new or old.kind != new.kind:
        return SET_ANEW
    growth = len(new.entries) - len(old.entries)
    if growth == 1 and old.kind == SET:
        is_part = set(map(id, old.items)) <= set(map(id, new.items))
        return GREW if is_part else SET_ANEW
    if growth == 1 and old.entries in (new.entries[:-1], new.entries[1:]):
        return GREW
    if growth == -1 and new.entries == old.entries[:-1]:
        return POPPED
    if growth == -1 and new.entries == old.entries[1:]:
        return DEQUEUED
    return SET_ANEW
