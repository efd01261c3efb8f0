"""What a user can do to a screen."""

from typing import NamedTuple


class Click(NamedTuple):
    x: int
    y: int
    dragged: bool


class Paste(NamedTuple):
    text: str


Event = str | Click | Paste  # a string is a key's name
