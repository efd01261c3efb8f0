"""All the containers that the program's variables lead to, and which holds which.

The journal has each container once, and refers to it by number. So a list that was pushed three
times is one list there too, and a change to it shows in all three places.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from .containers import Container, Splice, container_for
from .journal import Journal
from .values import ARRAY, DEEPEST, OBJECT, as_entry, as_text, kind_of

LARGEST = 250_000  # items in a container; a larger one is not followed


class Heap:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.by_id: dict[int, Container] = {}
        # These can change with no line that says so: an array through a view of it, a defaultdict
        # when it is read, and a list whose `append` was handed to `map`.
        self.suspects: dict[Container, str] = {}
        self.entries_written = 0
        self.search_edits = 0  # since the first that took something away, as a search does
        self._made = 0
        self._empty: list[Container] = []  # new ones, whose items have not been copied yet

    def hold(self, value: Any) -> Container | None:
        """Starts to follow the value, if it is a container. Call `release` when it is let go."""
        kind = kind_of(value)
        container = self._container(value, kind) if kind else None
        if container:
            container.holds += 1
            self._fill_new_containers()
        return container

    def release(self, container: Container | None) -> None:
        released = [container] if container else []
        while released:
            container = released.pop()
            container.holds -= 1
            if not container.holds:
                del self.by_id[id(container.value)]
                self.suspects.pop(container, None)
                released += self._disown(container, container.entries)

    def check(self, value: Any, method: str = "", arguments: Sequence[Any] = ()) -> None:
        """Writes down how the value has changed, if it is one that we follow."""
        container = self.by_id.get(id(value))
        if container:
            for splice in container.changes(method, arguments):
                self._edit(container, splice)

    def check_with_fields(self, value: Any) -> None:
        """Checks a value that a library had in its hands, such as a Queue with its list."""
        self.check(value)
        container = self.by_id.get(id(value))
        if container and container.kind == OBJECT:
            for field in list(_containers_in(container.entries)):
                self.check(field.value)

    def check_suspects(self) -> None:
        for container, method in list(self.suspects.items()):
            self.check(container.value, method)

    def check_all(self) -> None:
        for container in list(self.by_id.values()):
            self.check(container.value)

    def _container(self, value: Any, kind: str) -> Container | None:
        container = self.by_id.get(id(value))
        if container or _size_of(value, kind) > LARGEST:
            return container
        self._made += 1
        container = container_for(self._made, value, kind)
        self.by_id[id(value)] = container
        self._empty.append(container)
        if kind == ARRAY or type(value) is defaultdict:
            self.suspects[container] = "read"
        return container

    def _fill_new_containers(self) -> None:
        """This is a loop and no recursion, since objects can make a chain of any length."""
        while self._empty:
            container = self._empty.pop()
            for splice in container.changes():
                container.apply(splice)
                container.entries = self._entries_for(container, splice.added)
            name = type(container.value).__name__
            self._journal.add(
                "container", container.number, container.kind, name, container.entries[:]
            )

    def _entries_for(self, parent: Container, items: list[Any]) -> list[Any]:
        def adopted(value: Any, kind: str) -> Any:
            child = self._container(value, kind)
            if not child:
                return as_text("...")
            child.holds += 1
            child.parents[parent] = child.parents.get(parent, 0) + 1
            return child

        self.entries_written += len(items)
        return [as_entry(item, adopted) for item in items]

    def _disown(self, parent: Container, entries: list[Any]) -> list[Container]:
        children = list(_containers_in(entries))
        for child in children:
            child.parents[parent] -= 1
            if not child.parents[parent]:
                del child.parents[parent]
        return children

    def _edit(self, container: Container, splice: Splice) -> None:
        part = slice(splice.start, splice.start + splice.removed)
        old = container.entries[part]
        new = self._entries_for(container, splice.added)
        container.apply(splice)
        container.entries[part] = new
        self._fill_new_containers()

        if old != new or repr(old) != repr(new):  # 1 equals True, but looks different
            reached_by = _variables_that_reach(container)
            depths = [(variable.number, depth) for variable, depth in reached_by.items()]
            self._journal.add("edit", container.number, splice.start, splice.removed, new, depths)
            for variable, depth in reached_by.items():
                variable.note_edit(container, splice, depth)
            if container.kind != OBJECT and (self.search_edits or splice.removed):
                self.search_edits += 1
        for child in self._disown(container, old):
            self.release(child)


def _size_of(value: Any, kind: str) -> int:
    if kind == ARRAY:
        return int(value.size)
    is_standard = type(value).__module__ in ("builtins", "collections") and kind != OBJECT
    return len(value) if is_standard else 0


def _containers_in(entries: list[Any]) -> Iterator[Container]:
    for entry in entries:
        if type(entry) is list:  # it stands for a tuple
            yield from _containers_in(entry)
        elif isinstance(entry, Container):
            yield entry


def _variables_that_reach(container: Container) -> dict[Any, int]:
    """Returns each with its depth: 0 if it names the container, 1 if that is its row, and so on."""
    depths: dict[Any, int] = {}
    level = [container]
    for depth in range(DEEPEST):
        parents: dict[Container, int] = {}
        for each in level:
            for variable in each.variables:
                depths.setdefault(variable, depth)
            parents.update(each.parents)
        if not parents:
            break
        level = list(parents)
    return depths
