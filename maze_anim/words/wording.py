"""Small pieces of sentences, text by its width, and users' own words made safe to print."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from .language import ENGLISH, Phrase, Plural, Text, say, speaking

# Invisible, but part of the spelling in Persian and Indic scripts, and in emoji.
JOINERS = "\u200c\u200d"
FULL_WIDTH_STOPS = (
    "[\u3001\u3002\uff0c\uff1a\uff1b]"  # Chinese commas and stops, with no space after them
)

STEP_COUNT, MOVE_COUNT = Plural("{n} step", "{n} steps"), Plural("{n} move", "{n} moves")
PATH_COUNT = Plural("{n} path", "{n} paths")
AND_MORE = Plural("and {n} more", "and {n} more")
COMMA = Phrase(", ", "between the items of a list")
PAUSE = Phrase(", ", "between clauses")
AND, OR = Phrase("{items} and {last}"), Phrase("{items} or {last}")


def count(number: int, noun: str) -> str:
    """In English, for a usage error. So is `listed`."""
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(words: Sequence[str], last: str = "and") -> str:
    with speaking(ENGLISH):
        return all_of(words) if last == "and" else one_of(words)


def all_of(words: Sequence[Text], pattern: Phrase = AND) -> str:
    items, last = str(COMMA).join(map(str, words[:-1])), "".join(map(str, words[-1:]))
    return pattern.format(items=items, last=last) if items else last


def one_of(words: Sequence[Text]) -> str:
    return all_of(words, OR)


def sentence(clause: Text) -> str:
    text = str(clause)
    return say("{sentence}.", sentence=text[:1].upper() + text[1:])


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


def width(text: Text) -> int:
    """In the columns of a terminal."""
    text = str(text)
    return len(text) if text.isascii() else _width(text)


@lru_cache(maxsize=1024)
def _width(text: str) -> int:
    import wcwidth

    return wcwidth.width(text)


def padded(text: Text, room: int) -> str:
    return str(text) + " " * (room - width(text))


def wrap(text: Text, room: int, lines: int | None = None) -> list[str]:
    """What does not fit in that many lines gives way to dots."""
    text = printable(str(text))
    if width(text) <= room:
        return [text] if text else []
    import wcwidth

    spaced = re.sub(f"({FULL_WIDTH_STOPS}) ?", r"\1 ", text)
    wrapped = wcwidth.wrap(spaced, room, max_lines=lines, placeholder=" ...")
    return [re.sub(f"({FULL_WIDTH_STOPS}) ", r"\1", line) for line in wrapped]


def clipped(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    while width(text := text[:-1]) > room - 3:
        pass
    return f"{text}..."
