"""Finds the lists that a running function can see, and keeps a watcher on each."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterable
from types import FrameType, ModuleType
from typing import Any, Callable

from .values import attributes, is_enum, is_numpy
from .watcher import Watcher

MOST = 32  # watchers at a time
DEEPEST = 2  # dots in a name
LIST, OWNER, OTHER = range(3)


class Variables:
    def __init__(self, emit: Callable[..., int], own_modules: set[str]) -> None:
        self._emit, self._own_modules = emit, own_modules
        self._kinds: dict[type, int] = {}
        self._by_variable: dict[Hashable, Watcher] = {}
        self._by_value: dict[int, Watcher] = {}
        self._frames: dict[Hashable, int] = {}  # the id of the one that last saw each variable
        self._made = 0

    def scan(self, frame: FrameType) -> None:
        """Locals come last, so that theirs are the names that stay."""
        self._scan(id(frame.f_globals), "", frame.f_globals.items(), None, DEEPEST)
        if frame.f_code.co_name != "<module>":
            self._scan(frame.f_code, "", frame.f_locals.items(), frame, DEEPEST)

    def look(self) -> None:
        for watcher in [*self._by_value.values()]:
            watcher.look()

    def _scan(
        self,
        scope: Hashable,
        prefix: str,
        variables: Iterable[tuple[str, Any]],
        frame: FrameType | None,
        depth: int,
    ) -> None:
        for name, value in [*variables]:
            kind = self._kinds.get(type(value))
            if kind is None:
                kind = self._kinds[type(value)] = self._kind(type(value))
            if kind == LIST and not name.startswith("__") and getattr(value, "ndim", True):
                self._watch((scope, name), prefix + name, value, frame)
            elif kind == OWNER and depth and (fields := self._fields(value)):
                self._scan(id(value), f"{prefix}{name}.", fields.items(), None, depth - 1)

    def _kind(self, kind: type) -> int:
        if kind in (list, deque) or (is_numpy(kind) and kind.__name__ == "ndarray"):
            return LIST
        is_own = kind.__module__ in self._own_modules or kind.__module__ == "queue"
        return OWNER if kind in (type, ModuleType) or (is_own and not is_enum(kind)) else OTHER

    def _fields(self, owner: Any) -> dict[str, Any]:
        if type(owner) in (type, ModuleType):
            fields = vars(owner)
            is_own = fields.get("__module__", fields.get("__name__")) in self._own_modules
            return {**fields} if is_own else {}
        return attributes(owner)

    def _watch(self, variable: Hashable, name: str, value: Any, frame: FrameType | None) -> None:
        watcher = self._by_value.get(id(value))
        if not watcher:
            if watcher := self._by_variable.get(variable):
                del self._by_value[id(watcher.value)]
                watcher.name = name
                watcher.follow(value, frame is None or self._frames.get(variable) == id(frame))
            else:
                self._make_room()
                self._made += 1
                watcher = self._by_variable[variable] = Watcher(self._made, value, self._emit)
            self._by_value[id(value)] = watcher
        if frame:
            self._frames[variable] = id(frame)
        watcher.name = name
        if name not in watcher.names and len(watcher.names) < MOST:
            watcher.names.add(name)
            self._emit("name", watcher)

    def _make_room(self) -> None:
        """The newest that is of no interest goes, since old lists are the lasting ones."""
        if len(self._by_variable) >= MOST:
            for variable, watcher in reversed([*self._by_variable.items()]):
                if not (watcher.has_shrunk or watcher.is_drawn):
                    del self._by_variable[variable], self._by_value[id(watcher.value)]
                    return
