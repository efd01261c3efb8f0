"""What a user can do to a screen."""

from typing import NamedTuple


class Click(NamedTuple):
    x: int
    y: int
    dragged: bool


Event = str | Click  # a key's name, or a click
