"""A program's values as plain data. None of its code runs: no `__repr__`, and no `__eq__`."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from enum import Enum
from types import FrameType, MemberDescriptorType
from typing import Any, Callable

ATOMS = frozenset({int, float, bool, str, type(None)})
DEEPEST = 4  # levels of brackets; what lies deeper is never shown
LONGEST_ROW = 1000  # characters of a string or items of a tuple, since either may be a grid's row
LONGEST_NUMBER = 160  # bits, which make about as many digits as an entry has room for
LONGEST_SHORT_TEXT = 24
LONGEST_SHORT_LIST = 9
MOST_FACTS = 8

LIST = "list"
SET = "set"
DICT = "dict"
OBJECT = "object"  # of one of the program's own classes
ARRAY = "array"  # of NumPy's

own_modules = {"__main__", "queue"}  # a Queue is only a wrapper round a list


def kind_of(value: Any) -> str | None:
    """Returns what kind of container it is, or None if it is none."""
    cls = type(value)
    if cls in ATOMS or issubclass(cls, (tuple, Enum)):
        return None
    if issubclass(cls, (list, deque)):
        return LIST
    if issubclass(cls, (set, frozenset)):
        return SET
    if issubclass(cls, dict):
        return DICT
    if is_array(value):
        return ARRAY if value.ndim in (1, 2) and value.dtype.kind in "biufU" else None
    own_class = value if issubclass(cls, type) else cls
    is_own = own_class.__module__ in own_modules or cls.__name__ == "SimpleNamespace"
    return OBJECT if is_own and not issubclass(own_class, Enum) else None


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray"


def items_of(value: Any) -> list[Any]:
    """Returns what a list, a deque, a set or a tuple holds, even if a subclass would hide it."""
    for base in list, deque, set, frozenset:
        if issubclass(type(value), base):
            return list(base.__iter__(value))
    return list(tuple.__iter__(value))


def pairs_of(value: Any) -> list[tuple[Any, Any]]:
    """Returns a dictionary's keys with their values, or an object's attributes with theirs."""
    cls = type(value)
    if issubclass(cls, dict):
        is_standard = cls.__module__ == "collections"  # an OrderedDict keeps an order of its own
        return list(value.items() if is_standard else dict.items(value))
    if issubclass(cls, type):
        pairs = list(vars(value).items())
        return [(name, each) for name, each in pairs if name[:2] != "__" and kind_of(each)]
    with suppress(AttributeError):
        return list(object.__getattribute__(value, "__dict__").items())
    slots = []
    for name, slot in vars(cls).items():
        if type(slot) is MemberDescriptorType:
            with suppress(AttributeError):  # it has not been set
                slots.append((name, slot.__get__(value)))
    return slots


def as_entry(value: Any, of_container: Callable[[Any, str], Any], depth: int = 0) -> Any:
    """Returns the value in a form that JSON can hold. `of_container` does that for a container."""
    cls = type(value)
    if cls is int:
        return value if value.bit_length() <= LONGEST_NUMBER else as_text("...")
    if cls is str:
        return value[:LONGEST_ROW]
    if cls in ATOMS:
        return value
    if issubclass(cls, tuple):
        if depth >= DEEPEST or tuple.__len__(value) > LONGEST_ROW:
            return as_text("(...)")
        return [as_entry(item, of_container, depth + 1) for item in tuple.__iter__(value)]
    kind = kind_of(value)
    if kind:
        return of_container(value, kind)
    return _as_other_entry(value)


def _as_other_entry(value: Any) -> Any:
    cls = type(value)
    if issubclass(cls, Enum):
        return value._value_ if type(value._value_) is str else as_text(value._name_)
    if _is_numpy_number(value):
        return value.item()
    if cls in (complex, range, bytes) or cls.__module__ in ("fractions", "decimal"):
        return as_text(repr(value)[:LONGEST_ROW])
    return as_text(f"{cls.__name__}(...)")


def _is_numpy_number(value: Any) -> bool:
    return type(value).__module__ == "numpy" and type(value).__name__.startswith(
        ("int", "uint", "float", "bool", "str")
    )


def as_text(text: str) -> dict[str, str]:
    """Returns an entry that stands for something of which only this text is shown."""
    return {"text": text}


def as_copy(value: Any, depth: int = 0) -> Any:
    """Returns an argument or a result as it is now. A long container is cut short."""

    def copied(container: Any, kind: str) -> Any:
        if kind == ARRAY or depth >= DEEPEST - 2:
            return as_text("...")
        items = _first_items(container, kind)
        entries = [as_copy(item, depth + 1) for item in items[:LONGEST_SHORT_LIST]]
        is_cut = len(items) > LONGEST_SHORT_LIST
        return {"kind": kind, "name": type(container).__name__, "entries": entries, "cut": is_cut}

    return as_entry(value, copied)


def _first_items(container: Any, kind: str) -> list[Any]:
    """Returns one more than a short list has, without going through a long one."""
    if kind == OBJECT:
        return pairs_of(container)
    if kind == DICT:
        items = iter(dict.items(container))
    else:
        base = next(b for b in (list, deque, set, frozenset) if issubclass(type(container), b))
        items = base.__iter__(container)
    return [item for _, item in zip(range(LONGEST_SHORT_LIST + 1), items)]


def is_short(value: Any) -> bool:
    """Says whether it is a number, a word, or a few of those, which `repr` can safely show."""
    cls = type(value)
    if cls is int:
        return bool(value.bit_length() <= LONGEST_NUMBER)
    if cls is str:
        return len(value) <= LONGEST_SHORT_TEXT
    if cls is tuple or cls is list:
        is_few = len(value) <= LONGEST_SHORT_LIST
        return is_few and all(type(item) in ATOMS and is_short(item) for item in value)
    return cls in ATOMS


def facts_of(frame: FrameType) -> str:
    """Returns the frame's first few short variables, one on each line."""
    facts = []
    for name, value in list(frame.f_locals.items()):
        if name[0] not in "_." and is_short(value):
            facts.append(f"{name} = {value!r}")
            if len(facts) == MOST_FACTS:
                break
    return "\n".join(facts)
