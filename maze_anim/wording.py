"""Small pieces of English, and users' own words made safe to print."""

import unicodedata
from collections.abc import Sequence

# Invisible, but part of the spelling in Persian and Indic scripts, and in emoji.
JOINERS = "\u200c\u200d"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def quoted(text: str, most: int = 50) -> str:
    return f'"{printable(text[:most])}{"..." * (len(text) > most)}"'


def printable(text: str) -> str:
    """Spell out control characters, so that a file's name or text cannot drive the terminal."""
    return text if text.isprintable() else "".join(map(_spelled, text))


def _spelled(char: str) -> str:
    kind = unicodedata.category(char)
    if char.isprintable() or char in JOINERS or kind == "Cn":  # Cn: newer than this Python
        return char
    return " " if kind == "Zs" else ascii(char)[1:-1]


def width(text: str) -> int:
    """In the columns of a terminal."""
    if text.isascii():
        return len(text)
    import wcwidth

    return wcwidth.width(text)


def clipped(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    while width(text := text[:-1]) > room - 3:
        pass
    return f"{text}..."
