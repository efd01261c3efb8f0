"""Runs the program as `python PROGRAM` would, with its own files rewritten to be recorded."""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import sys
import threading
import time
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import decode_source
from traceback import format_exception_only, walk_tb
from types import CodeType, ModuleType
from typing import Any

from .hooks import Hooks
from .journal import Journal
from .recorder import Recorder
from .recursion import never_called
from .rewriting import HOOKS, rewritten
from .values import facts_of, own_modules

HEADROOM = 50  # frames, for ours
STANDARD_LIBRARY = os.path.dirname(os.__file__)
# The program must get the same ones as we did, with all their parts, such as `collections.abc`.
SHARED_PACKAGES = {"threading", "enum", "collections"}


class RecordedProgram:
    def __init__(self, path: str, recorder: Recorder) -> None:
        self.path = path
        self.folder = os.path.join(os.path.dirname(path), "")
        self.recorder = recorder
        self.hooks = Hooks(recorder)

    def compiled(self, path: str) -> CodeType:
        """Returns the code of one of the program's files, with the hooks in it."""
        with open(path, "rb") as file:
            data = file.read()
        compile(data, path, "exec", dont_inherit=True)  # so that any error is about its own text
        tree = ast.parse(data, path)
        files = self.recorder.files
        number = files.setdefault(path, len(files) + 1)
        name = path[len(self.folder) :]
        self.recorder.note("file", number, name, decode_source(data), never_called(tree))
        tree = rewritten(tree, path, self.hooks, self.recorder)
        code: CodeType = compile(tree, path, "exec", dont_inherit=True)
        return code

    def find_spec(self, name: str, path: Any = None, _target: Any = None) -> Any:
        """Python calls this for each import. We take over if the module is the program's own."""
        spec = PathFinder.find_spec(name, path)
        if not spec or not isinstance(spec.loader, SourceFileLoader):
            return None
        file = spec.loader.path
        is_library = "-packages" in file[len(self.folder) :] or file.startswith(STANDARD_LIBRARY)
        if is_library or not file.startswith(self.folder):
            return None
        own_modules.add(name)
        spec.loader.get_code = lambda _name: self.compiled(file)  # type: ignore[method-assign, assignment]
        return spec

    def run(self, module: ModuleType) -> None:
        try:
            exec(self.compiled(self.path), vars(module))
        except BaseException as error:
            self.report(error)

    def report(self, error: BaseException | None) -> None:
        """Writes down where the program failed. `sys.exit` is a failure only with a message."""
        if error is None or (isinstance(error, SystemExit) and not isinstance(error.code, str)):
            return
        message = format_exception_only(type(error), error)[-1].strip()
        if isinstance(error, RecursionError):
            message = message.partition(" while ")[0].partition(" in ")[0]
        if isinstance(error, SyntaxError) and os.path.isfile(error.filename or ""):
            self.recorder.note("unreadable", error.filename, error.lineno or 0, message)
            return
        files = self.recorder.files
        frames = [
            pair for pair in walk_tb(error.__traceback__) if pair[0].f_code.co_filename in files
        ]
        if isinstance(error, RecursionError):  # the last call may not have got past its `def`
            frames = frames[:-1] or frames
        if not frames:
            self.recorder.note("unreadable", self.path, 0, message)
            return
        places = [(files[frame.f_code.co_filename], line) for frame, line in frames]
        innermost, _ = frames[-1]
        unwinding = self.hooks.unwinding
        began = unwinding.time if unwinding and unwinding.error is error else self.recorder.time
        self.recorder.note("error", message, began, places, facts_of(innermost))

    def finish(self) -> None:
        if self.recorder.has_overflowed:
            self.recorder.stop("overflowed")


def main(preloaded: set[str]) -> None:
    _, log, *sys.argv = sys.argv
    descriptor = os.open(log, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    recorder = Recorder(Journal(descriptor))
    program = RecordedProgram(os.path.abspath(sys.argv[0]), recorder)
    setattr(builtins, HOOKS, program.hooks)
    # After the built-in modules, and before the files, as Python's own finder would.
    sys.meta_path.insert(sys.meta_path.index(PathFinder), program)

    # A student's own `token.py` or `recorder.py` must not find ours in its place.
    ours = []
    for name in set(sys.modules) - preloaded:
        package, _, _ = name.partition(".")
        if package not in SHARED_PACKAGES:
            ours.append(sys.modules.pop(name))
    ours.append(sys.modules["__main__"])  # they must stay alive
    sys.path[0] = os.path.dirname(program.path)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = program.path

    sys.dont_write_bytecode = True  # the student's folder is left as it was
    _never_sleep_or_clear()
    _leave_headroom()
    threading.excepthook = lambda fault: program.report(fault.exc_value)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=recorder.leave_to_the_parent)
    atexit.register(program.finish)  # by then, the program's threads have ended
    program.run(module)


def _never_sleep_or_clear() -> None:
    system = os.system

    def system_but_not_clear(command: Any) -> int:
        return 0 if command in ("cls", "CLS", "clear", "pause") else system(command)

    time.sleep = lambda seconds: None
    os.system = system_but_not_clear


def _leave_headroom() -> None:
    """A program that fits under its recursion limit must still fit while it is recorded."""
    get_limit = sys.getrecursionlimit
    set_limit = sys.setrecursionlimit
    set_limit(get_limit() + HEADROOM)
    sys.getrecursionlimit = lambda: get_limit() - HEADROOM
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + HEADROOM, 2**31 - 1))
