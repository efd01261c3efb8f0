"""A teacher's choice, which may be any value: its name, and a copy that a rule may change."""

import json
import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from maze_anim.words.wording import clipped, printable, width

ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+(?=>)")  # in the name of an object that has no __str__


@dataclass(slots=True, unsafe_hash=True)
class OwnChoice:
    """Two choices are the same if they have the same place. So equal values stay apart."""

    place: int  # in the list that `choices` returned
    name: str = field(compare=False)
    value: Any = field(compare=False)
    can_change: bool = field(compare=False)

    @classmethod
    def of(cls, place: int, value: Any) -> "OwnChoice":
        if _can_change(value):
            return cls(place, name_of(value), _copied(value), can_change=True)
        return cls(place, name_of(value), value, can_change=False)

    def as_json(self) -> object:
        """Returns the value if JSON can hold it, or else the name."""
        try:
            json.dumps(self.value, allow_nan=False)
        except (TypeError, ValueError):
            return self.name
        return self.value


def values_of(choices: Sequence[OwnChoice]) -> list[Any]:
    """Returns a new list of the values, which a rule may change as it likes."""
    return [_copied(each.value) if each.can_change else each.value for each in choices]


def name_of(value: object) -> str:
    """Returns `str` of the value, safe to print. A name that would not show gets quotes."""
    name = printable(str(value))
    if not isinstance(value, str):
        name = ADDRESS.sub("", name)
    if width(name.strip()) == 0:
        return f"'{name}'"
    return name


def shortened(text: str, room: int) -> str:
    """Returns the text in so many columns. It is quick however long the text is."""
    most_characters = 4 * room  # an accent is a character that takes no column
    return clipped(text[:most_characters], room)


def _can_change(value: object) -> bool:
    """A value with a hash is fixed, or else is equal only to itself, and must not be copied."""
    try:
        hash(value)
    except TypeError:
        return True
    return False


def _copied(value: Any) -> Any:
    if not _can_change(value):
        return value
    if type(value) in (list, tuple, set):
        return type(value)(map(_copied, value))
    if type(value) is dict:
        return {key: _copied(item) for key, item in value.items()}
    return deepcopy(value)
