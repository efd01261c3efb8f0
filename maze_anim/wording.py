"""Small pieces of English, and users' own words made safe to print."""

import unicodedata
from collections.abc import Sequence

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def printable(text: str) -> str:
    """Spell out control characters, so that a file's name or text cannot drive the terminal."""
    return text if text.isprintable() else "".join(map(_spelled, text))


def _spelled(char: str) -> str:
    if char.isprintable() or char in JOINERS:
        return char
    return " " if unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
