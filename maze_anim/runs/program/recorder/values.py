"""A program's values as text, without running any of its code: no `__repr__`, and no `__eq__`."""

from __future__ import annotations

from collections import deque
from itertools import islice
from types import MemberDescriptorType
from typing import Any

ATOMS = frozenset({int, float, bool, str, type(None)})
BRACKETS: dict[Any, str] = {tuple: "()", list: "[]", deque: "[]", set: "{}", frozenset: "{}"}
LONGEST = 48  # characters


def text_of(value: Any, room: int = LONGEST) -> str:
    kind = type(value)
    if kind in ATOMS:
        if kind is int and value.bit_length() > 4 * LONGEST:
            return "..."
        text = repr(value[: LONGEST + 1] if kind is str else value)
        return text if len(text) <= max(room, 8) else text[: max(room, 8)] + "..."
    if is_numpy(kind):
        return text_of(value.tolist(), room) if getattr(value, "size", 1e9) <= LONGEST else "[...]"
    for base, pair in BRACKETS.items():
        if issubclass(kind, base):
            items = (("", item) for item in base.__iter__(value))
            comma = "," * (base is tuple and tuple.__len__(value) == 1)
            return pair[0] + _listed(items, room - 2) + comma + pair[1]
    if issubclass(kind, dict):
        return "{" + _listed(((text_of(k, 9) + ": ", v) for k, v in dict.items(value)), room) + "}"
    fields = attributes(value)
    if is_enum(kind):
        return text_of(fields["_value_"] if issubclass(kind, str) else fields["_name_"], room)
    named = ((f"{name}=", field) for name, field in fields.items())
    return f"{kind.__name__}({_listed(named, room - len(kind.__name__) - 2)})"


def _listed(items: Any, room: int) -> str:
    texts = []
    for label, item in islice(items, LONGEST):
        if room <= len(label):
            texts.append("...")
            break
        texts.append(label + text_of(item, room - len(label)))
        room -= len(texts[-1]) + 2
    return ", ".join(texts)


def attributes(value: Any) -> dict[str, Any]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        fields = {}
        for name, slot in vars(type(value)).items():
            try:
                if type(slot) is MemberDescriptorType:
                    fields[name] = slot.__get__(value)
            except AttributeError:  # it has not been set
                pass
        return fields


def is_numpy(kind: type) -> bool:
    return kind.__module__ == "numpy" and hasattr(kind, "tolist")


def is_enum(kind: type) -> bool:
    return "_member_map_" in vars(kind)


def is_plain(kind: type) -> bool:
    """Whether a cell of a grid may hold it."""
    return kind in ATOMS or is_enum(kind) or (is_numpy(kind) and kind.__name__ != "ndarray")


def is_short(value: Any) -> bool:
    """Whether it is worth showing as an argument or a variable."""
    kind = type(value)
    if issubclass(kind, tuple) or kind is list:
        return len(value) <= 9 and all(is_plain(type(item)) for item in value)
    return is_plain(kind) and (kind is not str or len(value) <= 24)
