"""Reads what the recorder wrote, into a history of every container, variable and call."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from sys import intern
from typing import IO, Any, NamedTuple

from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Text

from .history.calls import CALLED, SWITCHED, CallRecord
from .history.containers import ContainerHistory, Entry, OnlyText
from .history.variables import Binding, Change, VariableHistory

# How a recording can end:
FINISHED = "finished"
ERROR = "error"
LIMIT = "limit"

OVERFLOWED = Phrase("Recording stopped here, at a RecursionError, and the program went on")
FAILED = Phrase("Recording failed here, with a {error} of our own, and the program went on")
TOO_MANY = Phrase("Stopped after {changes:,} changes, counting those that are not drawn")


class ProgramFile(NamedTuple):
    name: str
    source: str
    never_called: Sequence[str]  # of its functions


class SourceLine(NamedTuple):
    file: int
    number: int  # from 1


class ProgramMoment(NamedTuple):
    """Something changed. The log's time counts these."""

    line: SourceLine
    printed: int  # bytes so far
    facts: str  # the short variables, one on each line
    cells: Sequence[Cell]  # some that the program subscripted since the last moment


class Crash(NamedTuple):
    time: int  # before the exception began to end calls
    lines: Sequence[SourceLine]  # of the calls, outermost first
    facts: str


class Log:
    def __init__(self) -> None:
        self.files: dict[int, ProgramFile] = {}
        self.moments = [ProgramMoment(SourceLine(1, 1), 0, "", ())]  # by time
        self.variables: dict[int, VariableHistory] = {}
        self.recursive: dict[int, str] = {}  # each such function's name, by its number
        self.calls: defaultdict[int, list[CallRecord]] = defaultdict(list)  # by thread
        self.output = b""
        self.ending = FINISHED
        self.message: Text = ""
        self.crash: Crash | None = None
        self._containers: defaultdict[int, ContainerHistory] = defaultdict(ContainerHistory)
        self._lines: dict[SourceLine, SourceLine] = {}
        self._unfinished = b""

    @property
    def time(self) -> int:
        return len(self.moments) - 1

    def stop(self, ending: str, message: Text) -> None:
        """Only the first reason to stop is kept."""
        if not self.message:
            self.ending = ending
            self.message = message

    def read(self, file: IO[bytes]) -> None:
        """Reads what has been added to the file. Half a line waits for its other half."""
        whole, _, self._unfinished = (self._unfinished + file.read()).rpartition(b"\n")
        for line in whole.splitlines():
            for kind, *fields in json.loads(line.decode()):
                READERS[kind](self, *fields)

    def _file(self, number: int, name: str, source: str, never_called: list[str]) -> None:
        self.files[number] = ProgramFile(name, source, never_called)

    def _moment(self, file: int, number: int, printed: int, facts: str, cells: list[Any]) -> None:
        line = SourceLine(file, number)
        line = self._lines.setdefault(line, line)  # to keep each only once
        self.moments.append(ProgramMoment(line, printed, intern(facts), tuple(map(tuple, cells))))

    def _facts(self, facts: str) -> None:
        self.moments[-1] = self.moments[-1]._replace(facts=intern(facts))

    def _container(self, number: int, kind: str, name: str, entries: list[Any]) -> None:
        container = self._containers[number]
        container.kind = intern(kind)
        container.name = intern(name)
        container.last = list(map(self._entry, entries))

    def _edit(
        self, number: int, start: int, removed: int, new: list[Any], reached_by: list[Any]
    ) -> None:
        time = self.time
        edit = self._containers[number].edit(time, start, removed, tuple(map(self._entry, new)))
        for variable, depth in reached_by:
            self.variables[variable].changes.append(Change(time, edit, depth))

    def _variable(self, number: int, name: str, is_global: bool) -> None:
        self.variables[number] = VariableHistory(name, is_global)

    def _bind(self, variable: int, number: int, how: str) -> None:
        container = self._containers[number] if number else None
        self.variables[variable].bindings.append(Binding(self.time, container, intern(how)))

    def _dropped(self, variable: int) -> None:
        del self.variables[variable]

    def _recursive(self, function: int, name: str) -> None:
        self.recursive[function] = name

    def _call(self, thread: int, call: int, function: int, arguments: list[Any]) -> None:
        record = CallRecord(self.time, CALLED, self._entry(arguments), call, function)
        self.calls[thread].append(record)

    def _of_the_top_call(self, thread: int, kind: str, value: Any) -> None:
        self.calls[thread].append(CallRecord(self.time, intern(kind), self._entry(value)))

    def _switch(self, thread: int, kept: int, pushed: list[int]) -> None:
        self.calls[thread].append(CallRecord(self.time, SWITCHED, kept=kept, pushed=pushed))

    def _error(self, message: str, time: int, lines: list[Any], facts: str) -> None:
        if not self.message:
            self.crash = Crash(time, [SourceLine(*line) for line in lines], facts)
        self.stop(ERROR, message)

    def _unreadable(self, path: str, line: int, message: str) -> None:
        raise MazeError(message, line).in_file(os.path.basename(path))

    def _limit(self) -> None:
        self.stop(LIMIT, TOO_MANY.filled(changes=self.time))

    def _overflowed(self) -> None:
        self.stop(LIMIT, OVERFLOWED)

    def _failed(self, error: str) -> None:
        self.stop(LIMIT, FAILED.filled(error=error))

    def _entry(self, written: Any) -> Entry:
        if type(written) is list:
            return tuple(map(self._entry, written))
        if type(written) is not dict:
            return written
        if "container" in written:
            return self._containers[written["container"]]
        if "text" in written:
            return OnlyText(written["text"])
        copy = ContainerHistory()  # an argument or a result, as it then was
        copy.kind = intern(written["kind"])
        copy.name = intern(written["name"])
        copy.last = list(map(self._entry, written["entries"]))
        if written["cut"]:
            copy.last.append(OnlyText("..."))
        return copy


# Each kind of record, with the method that takes its fields.
READERS: dict[str, Any] = {
    "file": Log._file,
    "moment": Log._moment,
    "facts": Log._facts,
    "container": Log._container,
    "edit": Log._edit,
    "variable": Log._variable,
    "bind": Log._bind,
    "dropped": Log._dropped,
    "recursive": Log._recursive,
    "call": Log._call,
    "end": Log._of_the_top_call,
    "pause": Log._of_the_top_call,
    "switch": Log._switch,
    "error": Log._error,
    "unreadable": Log._unreadable,
    "limit": Log._limit,
    "overflowed": Log._overflowed,
    "failed": Log._failed,
}
