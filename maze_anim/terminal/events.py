"""The things that a user can do to a screen: press a key, click, or paste."""

from typing import NamedTuple

# What the same keys send on a Russian layout, and through a Chinese input method.
RUSSIAN = "йцукенгшщзфывапролдячсмить"
LATIN = "qwertyuiopasdfghjklzxcvbnm"
SAME_KEY = dict(zip(RUSSIAN + RUSSIAN.upper(), LATIN + LATIN.upper(), strict=True))
SAME_KEY |= {"ю": ".", "\u3002": ".", "\uff1f": "?"}


class Click(NamedTuple):
    x: int
    y: int
    dragged: bool


class Paste(NamedTuple):
    text: str


Event = str | Click | Paste  # a string is a key's name


def in_latin(key: str) -> str:
    """Returns what the same key sends on an English keyboard."""
    return SAME_KEY.get(key, key)
