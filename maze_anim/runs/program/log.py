"""What the recorder wrote: the changes to every candidate grid, stack and function."""

import json
import os
from collections import Counter, defaultdict
from sys import intern
from typing import IO, Any, NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Text

LOST = Phrase("Recording stopped here, at a RecursionError or a debugger, and the program went on")
TOO_MANY = Phrase("Stopped after {changes:,} changes, counting those that are not drawn")


class Change(NamedTuple):
    time: int  # counts every change in the log, from 1
    kind: str
    name: str  # as the function that made it knows the variable
    place: tuple[int, int]  # a file's number, and a line
    printed: int  # bytes so far
    variables: str  # one to a line
    what: tuple[Any, ...]


class Candidate:
    def __init__(self) -> None:
        self.changes: list[Change] = []
        self.beginnings: list[tuple[Any, ...]] = []  # each with its time, and what it then held
        self.names: set[str] = set()
        self.first_name = ""

    @property
    def name(self) -> str:
        names = Counter(change.name for change in self.changes[:1000])
        return names.most_common(1)[0][0] if names else self.first_name

    def is_called(self, name: str) -> bool:
        """`s` also names `s.items`."""
        return any(f".{name}." in f".{known}." for known in self.names)


class Log:
    def __init__(self) -> None:
        self.files: dict[int, tuple[str, str]] = {}  # the name and the source of each
        self.grids, self.lists, self.functions = (
            defaultdict[int, Candidate](Candidate) for _ in "123"
        )
        self.output = b""
        self.ending = "finished"
        self.message: Text = ""
        self.error_place: tuple[int, int] | None = None
        self._names = defaultdict[int, set[str]](set)
        self._shared: dict[Any, Any] = {}
        self._time = 0

    def stop(self, ending: str, message: Text) -> None:
        if not self.message:
            self.ending, self.message = ending, message

    def read(self, file: IO[bytes]) -> int:
        """What has been added to the file. Returns the number of changes so far."""
        for line in file.readlines():
            if line.endswith(b"\n"):
                self._add(json.loads(line))
            else:  # it is still being written
                file.seek(-len(line), os.SEEK_CUR)
        return self._time

    def _add(self, record: list[Any]) -> None:
        match record:
            case "file", number, name, source:
                self.files[number] = name, source
            case "name", number, name:
                self._names[number].add(name)
            case "no grid", number, _:
                self.grids.pop(number, None)
            case "began", number, name, role, *held:
                candidate = (self.grids if role == "grid" else self.lists)[number]
                candidate.beginnings.append(self._small(held))
                candidate.names, candidate.first_name = self._names[number], name
            case ("limit",):
                self.stop("limit", TOO_MANY.filled(changes=self._time))
            case ("lost",):
                self.stop("limit", LOST)
            case "error", file, line, message:
                self.error_place = file, line
                self.stop("error", message)
            case "unreadable", path, line, message:
                raise MazeError(message, line).in_file(os.path.basename(path or ""))
            case kind, number, name, file, line, printed, variables, *what:
                self._time += 1
                table = {"grid": self.grids, "list": self.lists}.get(kind, self.functions)
                kind, name, variables = map(intern, (kind, name, variables))
                place, what = self._small([file, line]), self._small(what)
                table[number].changes.append(
                    Change(self._time, kind, name, place, printed, variables, what)
                )

    def _small(self, value: Any) -> Any:
        """Equal values are kept once, since a search repeats itself."""
        if type(value) is list:
            value = tuple(map(self._small, value))
        return self._shared.setdefault(value, value) if type(value) in (tuple, str) else value
