"""What the rewritten program calls. Each hook leaves the program's own work as it was."""

from __future__ import annotations

import sys
from types import (
    BuiltinFunctionType,
    FrameType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
)
from typing import Any, Callable, NamedTuple

from .calls import Function
from .recorder import REST_OF_THE_LINE, Recorder
from .values import ATOMS, as_copy, is_array, kind_of
from .variables import Variable

NEVER_FOLLOWED = ATOMS | {tuple}
CHANGING_METHODS = {
    *("append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse"),
    *("appendleft", "extendleft", "popleft", "rotate", "add", "discard", "update"),
    *("difference_update", "intersection_update", "symmetric_difference_update"),
    *("setdefault", "popitem", "move_to_end", "subtract"),
    *("__init__", "__setitem__", "__delitem__", "__iadd__", "__setattr__"),
}
# Their functions look at their caller's frame, so we must not stand in between.
LOOKS_AT_ITS_CALLER = {
    *("sys", "inspect", "logging", "warnings", "traceback", "pdb", "doctest"),
    *("collections", "typing", "dataclasses", "builtins"),
}


class NameSetting(NamedTuple):
    """A place in the source that gives values to names."""

    variables: list[Variable]
    lines: range
    may_grow: bool = False  # as in `path = path + [cell]`, or for a parameter
    method: str | None = None  # for `+=` and its like: the method that it may stand for
    function: Function | None = None  # if it is the start of a call that is recorded


class Unwinding(NamedTuple):
    """An exception that has begun to end calls."""

    error: BaseException
    time: int  # of the last moment before that


class Hooks:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._heap = recorder.heap
        self._calls = recorder.calls
        self.assignments: list[NameSetting] = []  # the rewritten code has their numbers
        self.globals: dict[tuple[str, str], Variable] = {}  # by file and name
        self.unwinding: Unwinding | None = None
        self._row: Any = None

    # Names

    def assigned(self, number: int, *values: Any) -> None:
        """Follows a statement that gave these values to names."""
        recorder = self._recorder
        if not recorder.is_on:
            return
        assignment = self.assignments[number]
        if recorder.has_fresh_moment:
            frame = sys._getframe(1)
            if recorder.is_in_last_moment(frame, assignment.lines):
                recorder.record(frame, self._assign, assignment, values, target=REST_OF_THE_LINE)
                return
        for variable, value in zip(assignment.variables, values):
            if _matters(variable, value, assignment):
                recorder.record(sys._getframe(1), self._assign, assignment, values)
                return

    def entered(self, number: int, *arguments: Any) -> None:
        """Begins a function whose calls are not recorded. It only sets its parameters."""
        start = self.assignments[number]
        for variable, value in zip(start.variables, arguments):
            if _matters(variable, value, start):
                frame = sys._getframe(1)
                caller = self._caller_of(frame)
                self._recorder.record(frame, self._assign, start, arguments, shown_frame=caller)
                return

    def named(self, number: int, value: Any) -> Any:
        """Stands round the value in `name := value`."""
        assignment = self.assignments[number]
        if _matters(assignment.variables[0], value, assignment):
            self._recorder.record(sys._getframe(1), self._assign, assignment, [value])
        return value

    def _assign(self, assignment: NameSetting, values: Any) -> None:
        for variable, value in zip(assignment.variables, values):
            if assignment.method is not None:
                self._heap.check(value, assignment.method)
            if not variable.is_dropped and (variable.is_followed or kind_of(value)):
                variable.assign(value, assignment.may_grow)
                self._calls.remember(variable)

    # Items and attributes

    def items_of(self, owner: Any, target: int, is_update: bool) -> Any:
        """Stands round `grid[r]` in `grid[r][c] = 1`, and returns what is to be written to."""
        is_followed = id(owner) in self._heap.by_id or is_update or self._heap.suspects
        if is_followed and self._recorder.is_on:
            return ItemWriter(self, owner, target)
        return owner

    def attributes_of(self, owner: Any, target: int, is_update: bool) -> Any:
        """Stands round `self` in `self.top = 1`, and returns what is to be written to."""
        is_followed = id(owner) in self._heap.by_id or is_update or type(owner) is ModuleType
        if is_followed and self._recorder.is_on:
            return AttributeWriter(ItemWriter(self, owner, target))
        return owner

    def wrote(self, writer: ItemWriter, method: str, key: Any, value: Any) -> None:
        frame = sys._getframe(2)
        arguments = writer, method, key, value
        self._recorder.record(frame, self._check_write, *arguments, target=writer.target)

    def _check_write(self, writer: ItemWriter, method: str, key: Any, value: Any) -> None:
        if writer.was_read:  # as in `self.items += [cell]`, which changes the list itself
            self._heap.check(value)
        self._heap.check(writer.owner, method, [key])
        if type(writer.owner) is ModuleType:
            variable = self.globals.get((vars(writer.owner).get("__file__", ""), key))
            if variable:
                self._assign(NameSetting([variable], range(0)), [value])

    def item_read(self, item: Any) -> Any:
        """Stands round `counts[key]`, since reading a defaultdict can add to it."""
        if self._heap.suspects:
            self._recorder.record(sys._getframe(1), self._heap.check_suspects)
        return item

    def row(self, index: Any) -> Any:
        """Stands round the first subscript of `grid[r][c]`."""
        self._row = index
        return index

    def col(self, index: Any) -> Any:
        if self._recorder.wants_cells and type(index) is int and type(self._row) is int:
            self._recorder.note_cell(self._row, index)
        return index

    # Calls of what is not the program's own

    def callee(self, function: Any, target: int) -> Any:
        """Stands round `stack.append` in `stack.append(cell)`, and returns what is to be called."""
        cls = type(function)
        if not self._recorder.is_on:
            return function
        if cls is BuiltinFunctionType or cls is MethodWrapperType:
            return self._built_in(function, target)
        plain = function.__func__ if cls is MethodType else function
        if type(plain) is FunctionType:
            is_own = plain.__code__.co_filename in self._recorder.files
            if is_own or "__wrapped__" in vars(plain):  # its own lines will tell what it changes
                return function
            is_of_a_container = cls is MethodType and id(function.__self__) in self._heap.by_id
            if plain.__module__ in LOOKS_AT_ITS_CALLER and not is_of_a_container:
                return function
        elif cls is not MethodDescriptorType:
            return function
        return self._checking_its_arguments(function)

    def _built_in(self, function: Any, target: int) -> Any:
        owner = function.__self__
        if function is setattr or function is delattr or is_array(owner):
            return self._checking_its_arguments(function)
        if type(owner) is ModuleType:
            if owner.__name__ in LOOKS_AT_ITS_CALLER:
                return function
            return self._checking_its_arguments(function)
        is_followed = id(owner) in self._heap.by_id or self._heap.suspects
        if not is_followed or function.__name__ not in CHANGING_METHODS:
            return function

        def changing_its_owner(*arguments: Any, **keywords: Any) -> Any:
            method = ""  # one that fails may have done half of its work
            try:
                result = function(*arguments, **keywords)
                method = function.__name__
                return result
            finally:
                frame = sys._getframe(1)
                check = self._heap.check
                self._recorder.record(frame, check, owner, method, arguments, target=target)

        return changing_its_owner

    def _checking_its_arguments(self, function: Any) -> Callable[..., Any]:
        """Returns a stand-in for a library's function, such as `heappush` or `shuffle`."""

        def stand_in(*arguments: Any, **keywords: Any) -> Any:
            try:
                return function(*arguments, **keywords)
            finally:
                given = getattr(function, "__self__", None), *arguments, *keywords.values()
                followed = [each for each in given if id(each) in self._heap.by_id]
                if followed or self._heap.suspects:
                    self._recorder.record(sys._getframe(1), self._check_each, followed)

        return stand_in

    def _check_each(self, values: list[Any]) -> None:
        for value in values:
            self._heap.check_with_fields(value)

    def handed_over(self, method: Any) -> Any:
        """Stands round `stack.append` in `map(stack.append, cells)`."""
        if type(method) is BuiltinFunctionType:
            container = self._heap.by_id.get(id(method.__self__))
            if container:
                self._heap.suspects[container] = ""
        return method

    def after_anything(self, result: Any) -> Any:
        """Stands round `exec(...)` and `eval(...)`, whose code was not rewritten."""
        self._recorder.record(sys._getframe(1), self._heap.check_all)
        return result

    # Calls of a function that may call itself. Its body stands in `with hooks.call(...):`.

    def call(self, number: int, *arguments: Any) -> Hooks:
        frame = sys._getframe(1)
        start = self.assignments[number]
        caller = self._caller_of(frame)
        self._recorder.record(frame, self._begin, frame, start, arguments, shown_frame=caller)
        return self

    def _begin(self, frame: FrameType, start: NameSetting, arguments: Any) -> None:
        assert start.function
        self._calls.begin(frame, start.function, arguments)
        self._assign(start, arguments)

    def _caller_of(self, frame: FrameType) -> FrameType | None:
        caller = frame.f_back
        while caller and caller.f_code.co_filename not in self._recorder.files:
            caller = caller.f_back
        return caller

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: Any, error: BaseException | None, traceback: Any) -> None:
        frame = sys._getframe(1)
        call = self._calls.by_frame.get(frame)
        if not call:
            return
        line = call.last_line
        if error is not None:
            line = traceback.tb_lineno
            self._note_unwinding(error)
        self._recorder.record(frame, self._calls.end, frame, error, line=line)

    def _note_unwinding(self, error: BaseException) -> None:
        is_known = self.unwinding is not None and self.unwinding.error is error
        if not is_known and not isinstance(error, GeneratorExit):
            self.unwinding = Unwinding(error, self._recorder.time)

    def returns(self, value: Any) -> Any:
        frame = sys._getframe(1)
        call = self._calls.by_frame.get(frame)
        if call and self._recorder.is_on:
            call.result = as_copy(value)
            call.last_line = frame.f_lineno
        return value

    def yields(self, value: Any) -> Any:
        self._recorder.record(sys._getframe(1), self._calls.note, "yields", value)
        return value

    def resumes(self, sent: Any) -> Any:
        self._recorder.record(sys._getframe(1), self._calls.note, "resumes", None)
        return sent


def _matters(variable: Variable, value: Any, assignment: NameSetting) -> bool:
    """Says whether an assignment may change what is drawn. Most only set a number."""
    if type(value) in NEVER_FOLLOWED:
        return variable.is_followed
    if assignment.method is not None:
        return True
    if variable.is_dropped:
        return False
    is_same = variable.container is not None and variable.container.value is value
    return not is_same or bool(variable.scope and variable.scope.running)


class ItemWriter:
    """It stands in for a container while one item is written, and then reports that."""

    __slots__ = "hooks", "owner", "target", "was_read"

    def __init__(self, hooks: Hooks, owner: Any, target: int) -> None:
        self.hooks = hooks
        self.owner = owner
        self.target = target
        self.was_read = False

    def __getitem__(self, key: Any) -> Any:
        self.was_read = True
        return self.owner[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.owner[key] = value
        self.hooks.wrote(self, "__setitem__", key, value)

    def __delitem__(self, key: Any) -> None:
        del self.owner[key]
        self.hooks.wrote(self, "__delitem__", key, None)


class AttributeWriter:
    """It does the same for an attribute. Every name on it is passed on, so it hides its own."""

    def __init__(self, writer: ItemWriter) -> None:
        object.__setattr__(self, "writer", writer)

    def __getattribute__(self, name: str) -> Any:
        writer = object.__getattribute__(self, "writer")
        writer.was_read = True
        return getattr(writer.owner, name)

    def __setattr__(self, name: str, value: Any) -> None:
        writer = object.__getattribute__(self, "writer")
        setattr(writer.owner, name, value)
        writer.hooks.wrote(writer, "__setattr__", name, value)

    def __delattr__(self, name: str) -> None:
        writer = object.__getattribute__(self, "writer")
        delattr(writer.owner, name)
        writer.hooks.wrote(writer, "__delattr__", name, None)
