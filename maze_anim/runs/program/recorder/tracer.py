"""Follows the program's own lines, and writes each change to the log as it happens."""

from __future__ import annotations

import json
import os
import tokenize
from collections import Counter
from dis import findlinestarts
from inspect import CO_GENERATOR
from types import CodeType, FrameType
from typing import Any, Callable

from .lines import changing_lines
from .values import is_short, text_of
from .variables import Variables
from .watcher import Watcher

MOST_STEPS, MOST_EVENTS = 200_000, 600_000
FIRST_CALLS = 1000  # of a function, which are recorded in case it turns out to call itself
MOST_VARIABLES = 8
STANDARD_LIBRARY = os.path.dirname(tokenize.__file__)


class Function:
    def __init__(self, number: int, code: CodeType, changing: set[int]) -> None:
        self.number, self.name = number, code.co_name
        self.changing = changing & {line for _, line in findlinestarts(code)}
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        self.is_generator = bool(code.co_flags & CO_GENERATOR)
        self.calls = self.running = 0
        self.is_recursive = False


class Tracer:
    def __init__(self, program: str, log: int) -> None:
        self._program, self._log = program, log
        self._folder = os.path.join(os.path.dirname(program), "")
        self._files: dict[str, tuple[int, set[int]] | None] = {}
        self._functions: dict[CodeType, Function | None] = {}
        self._modules = {"__main__"}
        self._variables = Variables(self._emit, self._modules)
        self._time, self._counts = 0, Counter[Any]()
        self._place: tuple[FrameType, int] | None = None  # what is making the changes

    def write(self, *record: Any) -> None:
        """At once, so that however the program ends, what came before still plays."""
        os.write(self._log, json.dumps(record).encode() + b"\n")

    def file_number(self, path: str) -> int | None:
        """None for a file that is not the program's own."""
        if path not in self._files:
            self._files[path], inside = None, path[len(self._folder) :]
            is_library = "-packages" in inside or path.startswith(STANDARD_LIBRARY)
            if path == self._program or (path.startswith(self._folder) and not is_library):
                with tokenize.open(path) as file:
                    source = file.read()
                self._files[path] = len(self._files), changing_lines(source)
                self.write("file", len(self._files), inside, source)
        known = self._files[path]
        return known[0] if known else None

    def __call__(self, frame: FrameType, _event: str, _arg: Any) -> Callable[..., Any] | None:
        code = frame.f_code
        if code not in self._functions:
            self._functions[code] = self._function(frame)
        if not (function := self._functions[code]):
            return None
        function.calls += 1
        function.is_recursive |= function.running > 0
        is_recorded = function.is_recursive or function.calls <= FIRST_CALLS
        if is_recorded and code.co_name != "<module>":
            self._call(function, frame)
        else:
            is_recorded = False
        function.running += 1
        frame.f_trace_lines = bool(function.changing)
        changing, line, raised = function.changing, 0, ""

        def trace(frame: FrameType, event: str, arg: Any) -> Callable[..., Any]:
            nonlocal line, raised
            if line in changing:
                self._look(frame, line)
            line = frame.f_lineno if event == "line" else 0
            if event == "return":
                function.running -= 1
                if is_recorded:
                    self._return(function, frame, arg, raised)
            elif line in changing and event == "line":
                self._place = frame, line
                self._variables.scan(frame)  # before the line changes any of them
            raised = arg[0].__name__ if event == "exception" else ""
            return trace

        return trace

    def _function(self, frame: FrameType) -> Function | None:
        code = frame.f_code
        is_inline = code.co_name.startswith("<") and code.co_name != "<module>"
        if is_inline or self.file_number(code.co_filename) is None:
            return None
        self._modules.add(frame.f_globals.get("__name__", ""))
        known = self._files[code.co_filename]
        return Function(len(self._functions), code, known[1] if known else set())

    def _look(self, frame: FrameType, line: int) -> None:
        self._place = frame, line
        self._variables.look()
        self._variables.scan(frame)

    def _call(self, function: Function, frame: FrameType) -> None:
        caller = frame.f_back
        if not (caller and (known := self._functions.get(caller.f_code))):
            caller = frame
        elif function.is_recursive or caller.f_lineno in known.changing:
            self._look(caller, caller.f_lineno)
        given = frame.f_locals
        values = (given[name] for name in function.parameters if name in given)
        arguments = [text_of(value) if is_short(value) else "" for value in values]
        self._place = caller, caller.f_lineno
        self._emit("call", function, arguments, function.running > 0)

    def _return(self, function: Function, frame: FrameType, value: Any, raised: str) -> None:
        self._place = frame, frame.f_lineno
        if raised and value is None and not (function.is_generator and raised == "StopIteration"):
            self._emit("return", function, "raises", raised)
        else:
            how = "yields" if function.is_generator and value is not None else "returns"
            self._emit("return", function, how, text_of(value))

    def _emit(self, kind: str = "", subject: Watcher | Function | None = None, *what: Any) -> int:
        if not (subject and self._place):
            return self._time
        if kind in ("name", "began", "no grid"):
            self.write(kind, subject.number, subject.name, *what)
            return self._time
        frame, line = self._place
        plain = (
            pair for pair in frame.f_locals.items() if pair[0][0] not in "_." and is_short(pair[1])
        )
        variables = [f"{name} = {text_of(value)}" for name, value in plain][:MOST_VARIABLES]
        place = self.file_number(frame.f_code.co_filename), line, os.fstat(1).st_size
        self.write(kind, subject.number, subject.name, *place, "\n".join(variables), *what)
        self._time += 1
        self._counts[kind, subject] += 1
        if self._time % 256 == 0 and (self._time > MOST_EVENTS or self._steps() > MOST_STEPS):
            self.write("limit")
            os._exit(0)
        return self._time

    def _steps(self) -> int:
        """Of the likeliest grid, stack and function."""
        most: dict[str, int] = {}
        for (kind, subject), number in self._counts.items():
            if (
                kind == "grid"
                or getattr(subject, "has_shrunk", 0)
                or getattr(subject, "is_recursive", 0)
            ):
                most[kind] = max(most.get(kind, 0), number)
        return sum(most.values())
