"""A line in the pane of a program's variables."""

from typing import NamedTuple


class ShownVariable(NamedTuple):
    """A list, a set or a dictionary. A long one gives only the entries near its latest change."""

    name: str
    size: int
    opening: str  # its bracket
    entries: tuple[str, ...]
    closing: str
    skipped: int = 0  # entries before these
    # Only the variable that changed last has the rest.
    is_latest: bool = False
    marked: tuple[int, ...] = ()  # the places in `entries` of those that came or changed
    gone: str = ""  # says what was taken out
