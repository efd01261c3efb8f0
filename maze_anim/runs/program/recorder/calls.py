"""The running calls of the functions that may call themselves, for each thread."""

from __future__ import annotations

from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from threading import get_ident
from types import FrameType
from typing import Any

from .containers import Container
from .heap import Heap
from .journal import Journal
from .values import as_copy
from .variables import Variable

CAN_PAUSE = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR


class Function:
    def __init__(self, number: int, name: str, last_line: int) -> None:
        self.number = number
        self.name = name
        self.last_line = last_line
        self.is_recursive = False  # it has been seen to take part in a recursion
        self.running = 0


class Call:
    def __init__(self, number: int, function: Function, can_pause: bool) -> None:
        self.number = number
        self.function = function
        self.can_pause = can_pause
        self.depth = 0  # its place on the stack
        self.last_line = function.last_line  # unless a `return` ends it sooner
        self.result: Any = None  # as the journal has it
        self.containers: dict[Variable, Container | None] = {}  # of its local variables


class Calls:
    def __init__(self, heap: Heap, journal: Journal) -> None:
        self._heap = heap
        self._journal = journal
        self.by_frame: dict[FrameType, Call] = {}
        self.generators = 0  # that have begun and not ended
        self.made = 0
        self._stacks: dict[int, list[Call]] = {}

    def begin(self, frame: FrameType, function: Function, arguments: tuple[Any, ...]) -> None:
        self.made += 1
        call = Call(self.made, function, bool(frame.f_code.co_flags & CAN_PAUSE))
        self.by_frame[frame] = call
        self.generators += call.can_pause
        if function.running:
            self._note_recursion(function)
        copies = [as_copy(argument) for argument in arguments]
        self._journal.add("call", get_ident(), call.number, function.number, copies)
        self._push(call)

    def end(self, frame: FrameType, error: BaseException | None) -> None:
        call = self.by_frame.pop(frame, None)
        if not call:
            return
        self.generators -= call.can_pause
        if isinstance(error, GeneratorExit):
            self._journal.add("end", get_ident(), "closed", None)
        elif error is not None:
            self._journal.add("end", get_ident(), "raises", {"text": type(error).__name__})
        else:
            self._journal.add("end", get_ident(), "returns", call.result)
        self._pop()
        for container in call.containers.values():
            self._heap.release(container)

    def note(self, how: str, value: Any) -> None:
        """Writes down that the innermost call yields, or that it goes on after that."""
        self._journal.add("pause", get_ident(), how, as_copy(value))

    def remember(self, variable: Variable) -> None:
        """Keeps the variable's container with its call, to restore it after a deeper call."""
        if not variable.scope or not variable.scope.running:
            return
        for call in reversed(self._stack()):
            if call.function is variable.scope:
                if variable not in call.containers:
                    variable.calls.append(call)
                if variable.container:
                    variable.container.holds += 1
                self._heap.release(call.containers.get(variable))
                call.containers[variable] = variable.container
                return

    def follow(self, frame: FrameType | None) -> None:
        """Makes our stack match Python's, on which generators come and go without a call."""
        generators = []
        kept = 0
        while frame:
            call = self.by_frame.get(frame)
            if call and not call.can_pause:
                kept = call.depth + 1
                break
            if call:
                generators.append(call)
            frame = frame.f_back
        generators.reverse()

        stack = self._stack()
        if stack[kept:] == generators:
            return
        self._journal.add("switch", get_ident(), kept, [call.number for call in generators])
        while len(stack) > kept:
            self._pop()
        for call in generators:
            self._push(call)

    def _stack(self) -> list[Call]:
        return self._stacks.setdefault(get_ident(), [])

    def _push(self, call: Call) -> None:
        stack = self._stack()
        call.depth = len(stack)
        stack.append(call)
        call.function.running += 1
        for variable, container in call.containers.items():
            variable.calls.append(call)
            variable.restore(container)

    def _pop(self) -> None:
        call = self._stack().pop()
        call.function.running -= 1
        for variable in call.containers:
            if variable.calls[-1] is call:
                variable.calls.pop()
            else:  # another thread has called the function since
                variable.calls.remove(call)
            if variable.calls:
                variable.restore(variable.calls[-1].containers[variable])

    def _note_recursion(self, function: Function) -> None:
        """Marks the function, and any other through which it has come to call itself."""
        between = []
        for call in reversed(self._stack()):
            between.append(call.function)
            if call.function is function:
                break
        else:  # it is running in another thread
            return
        for each in between:
            if not each.is_recursive:
                each.is_recursive = True
                self._journal.add("recursive", each.number, each.name)
