"""A slow recorder that is plainly right. It copies every variable after every line."""

import dis
import io
import pickle
import runpy
import sys
from collections import deque
from contextlib import redirect_stdout
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

MODULE = "student_program"
DATA = (int, float, str, tuple, list, deque, set, dict, type(None))


class Event(Enum):
    LINE = auto()  # a line has run, or has run as far as a call
    CALL = auto()
    RETURN = auto()
    RAISE = auto()  # an exception leaves a call
    YIELD = auto()
    RESUME = auto()
    CRASH = auto()  # the program has failed, and this is how things were at the raise


@dataclass(eq=False)
class Call:
    function: str
    arguments: list  # as they were when it was called
    callers: tuple  # the calls that were running then
    line: int = 0  # the line that it is on
    error_line: int = 0  # the line on which it last met an exception
    error: type | None = None
    has_just_failed: bool = False


class Moment(NamedTuple):
    event: Event
    line: int
    stack: tuple[Call, ...]  # the running calls, outermost first
    variables: dict  # a deep copy of each
    identities: dict  # the id of the object that each variable holds
    calls_made: int
    call: Call | None = None  # the call that this event is about
    value: object = None  # what it returns or yields, or the class of what it raises


class Oracle:
    """Runs the program at `path`, and keeps its `moments` and its `calls`."""

    def __init__(self, path):
        self.path = str(path)
        self.moments = []
        self.calls = []
        self.fatal_raise = None  # the index of the moment at which an uncaught error was raised
        self._latest_raise = None
        self._running = []  # frames, outermost first
        self._call_of = {}  # by frame
        self._held = {}  # the object that each variable holds, or last held
        self._note(Event.LINE, 0)
        self._run()

    def _run(self):
        earlier_tracer = sys.gettrace()
        try:
            with redirect_stdout(io.StringIO()):
                sys.settrace(self._enter)
                runpy.run_path(self.path, run_name=MODULE)
        except Exception:
            self.fatal_raise = self._latest_raise
            at_the_raise = self.moments[self.fatal_raise]
            self.moments.append(at_the_raise._replace(event=Event.CRASH))
        finally:
            sys.settrace(earlier_tracer)

    def _enter(self, frame, event, argument):
        code = frame.f_code
        if code.co_filename != self.path or code.co_name.endswith(("comp>", "genexpr>")):
            return None

        callers_line = 0
        if self._running:
            callers_line = self._stack()[-1].line
            self._note(Event.LINE, callers_line)

        is_resumed = frame in self._call_of
        if not is_resumed:
            names = code.co_varnames[: code.co_argcount]
            arguments = [frame.f_locals[name] for name in names]
            self._call_of[frame] = Call(code.co_name, deep_copy(arguments), self._stack())
            self.calls.append(self._call_of[frame])

        self._running.append(frame)
        self._note(Event.RESUME if is_resumed else Event.CALL, callers_line, self._call_of[frame])
        return self._trace

    def _trace(self, frame, event, argument):
        call = self._call_of[frame]
        self._note(Event.LINE, call.line)
        if event == "line":
            call.line = frame.f_lineno
        elif event == "exception":
            self._meet_exception(call, *argument)
        else:
            self._leave(frame, call, argument)
        call.has_just_failed = event == "exception"
        return self._trace

    def _meet_exception(self, call, kind, error, traceback):
        call.error = kind
        call.error_line = call.line
        is_raised_here = traceback is None or traceback.tb_next is None
        if is_raised_here and kind not in (StopIteration, GeneratorExit):
            self._latest_raise = len(self.moments) - 1

    def _leave(self, frame, call, value):
        instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
        if instruction in ("YIELD_VALUE", "RESUME") and not call.has_just_failed:
            self._note(Event.YIELD, call.line, call, value)
            self._running.pop()
            return

        self._running.pop()
        del self._call_of[frame]
        if instruction.startswith("RETURN"):
            self._note(Event.RETURN, call.line, call, value)
        else:
            self._note(Event.RAISE, call.line, call, call.error)

    def _stack(self):
        return tuple(self._call_of[frame] for frame in self._running)

    def _note(self, event, line, call=None, value=None):
        # An inner call comes later, so its variables hide those of the calls around it.
        for frame in self._running:
            for name, held in frame.f_locals.items():
                if not name.startswith("__") and is_data(held):
                    self._held[name] = held

        variables, value = deep_copy((self._held, value))
        identities = {name: id(held) for name, held in self._held.items()}
        self.moments.append(
            Moment(event, line, self._stack(), variables, identities, len(self.calls), call, value)
        )


def is_data(value):
    return isinstance(value, DATA) or is_own_object(value)


def is_own_object(value):
    return type(value).__module__ == MODULE and not isinstance(value, Exception)


def deep_copy(value):
    """Returns what `copy.deepcopy` would, several times as fast."""
    return pickle.loads(pickle.dumps(value))
