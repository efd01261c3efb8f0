"""Runs the program as `python PROGRAM` would, under the tracer."""

from __future__ import annotations

import os
import sys
import threading
import time
from traceback import extract_tb, format_exception_only
from types import ModuleType

from .tracer import Tracer

HEADROOM = 50  # frames, for ours and for the tracer's


def main(preloaded: set[str]) -> None:
    _, log, *sys.argv = sys.argv
    program = os.path.abspath(sys.argv[0])
    tracer = Tracer(program, os.open(log, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)))
    # A student's own `token.py` or `recorder.py` must not find ours in its place.
    ours = [sys.modules.pop(name) for name in {*sys.modules} - preloaded - {"threading"}]
    sys.path[0] = os.path.dirname(program)
    ours.append(sys.modules["__main__"])
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = program
    _never_sleep_or_clear()
    _leave_headroom()
    threading.excepthook = lambda fault: _report(tracer, program, fault.exc_value)
    try:
        with open(program, "rb") as file:
            code = compile(file.read(), program, "exec", dont_inherit=True)
        threading.settrace(tracer)
        sys.settrace(tracer)
        try:
            exec(code, vars(module))
        finally:
            is_lost = sys.gettrace() is not tracer  # Python drops a tracer that overflows the stack
            sys.settrace(None)
    except BaseException as error:
        if _report(tracer, program, error):
            return
    if is_lost:
        tracer.write("lost")


def _report(tracer: Tracer, program: str, error: BaseException | None) -> bool:
    """Whether it is a failure. `sys.exit` is one only with a message."""
    if not error or (isinstance(error, SystemExit) and not isinstance(error.code, str)):
        return False
    message = format_exception_only(type(error), error)[-1].strip()
    places = ((tracer.file_number(f.filename), f.lineno) for f in extract_tb(error.__traceback__))
    own = [place for place in places if place[0] is not None]
    if isinstance(error, RecursionError):  # it arose in the tracer, one call further on
        own, message = own[:-1] or own, message.partition(" while ")[0]
    if isinstance(error, SyntaxError) and os.path.isfile(error.filename or ""):
        tracer.write("unreadable", error.filename, error.lineno or 0, message)
    else:
        tracer.write(*(("error", *own[-1]) if own else ("unreadable", program, 0)), message)
    return True


def _never_sleep_or_clear() -> None:
    system = os.system
    time.sleep = lambda seconds: None
    os.system = lambda command: (
        0 if command in ("cls", "CLS", "clear", "pause") else system(command)
    )


def _leave_headroom() -> None:
    """A program that fits under its recursion limit must still fit while it is traced."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + HEADROOM)
    sys.getrecursionlimit = lambda: get_limit() - HEADROOM
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + HEADROOM, 2**31 - 1))
