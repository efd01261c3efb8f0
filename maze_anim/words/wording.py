"""Small pieces of sentences, text by its width, and users' own words made safe to print."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from .language import ENGLISH, Phrase, Plural, Text, say, speaking

# These are invisible, but they are part of the spelling in Persian and Indic scripts, and in emoji.
JOINERS = "\u200c\u200d"
# Chinese commas and stops have no space after them.
FULL_WIDTH_STOPS = "[\u3001\u3002\uff0c\uff1a\uff1b]"
DOTS = "..."

# Two of Unicode's categories of characters.
UNASSIGNED = "Cn"  # perhaps only newer than this Python
SPACE = "Zs"

STEP_COUNT = Plural("{n} step", "{n} steps")
MOVE_COUNT = Plural("{n} move", "{n} moves")
PATH_COUNT = Plural("{n} path", "{n} paths")
AND_MORE = Plural("and {n} more", "and {n} more")
COMMA = Phrase(", ", "between the items of a list")
PAUSE = Phrase(", ", "between clauses")
AND = Phrase("{items} and {last}")
OR = Phrase("{items} or {last}")


def count(number: int, noun: str) -> str:
    """Returns "1 goal" or "2 goals". It is always in English, for a usage error."""
    if number == 1:
        return f"{number} {noun}"
    return f"{number} {noun}s"


def listed(words: Sequence[str], last: str = "and") -> str:
    """Returns "a, b and c" or "a, b or c". It is always in English, for a usage error."""
    with speaking(ENGLISH):
        return all_of(words) if last == "and" else one_of(words)


def all_of(words: Sequence[Text], pattern: Phrase = AND) -> str:
    """Returns "a, b and c" in the language now spoken."""
    if not words:
        return ""
    *others, last = map(str, words)
    items = str(COMMA).join(others)
    if not items:
        return last
    return pattern.format(items=items, last=last)


def one_of(words: Sequence[Text]) -> str:
    """Returns "a, b or c" in the language now spoken."""
    return all_of(words, OR)


def sentence(clause: Text) -> str:
    """Returns the clause with a capital letter and a full stop."""
    text = str(clause)
    capitalised = text[:1].upper() + text[1:]
    return say("{sentence}.", sentence=capitalised)


def quoted(text: str, most: int = 50) -> str:
    """Returns a user's text in quotation marks, safe to print, and cut after `most` characters."""
    shown = printable(text[:most])
    if len(text) > most:
        shown += DOTS
    return f'"{shown}"'


def printable(text: str) -> str:
    """Returns the text with its control characters spelled out.

    Users' text passes through here on its way to any frame or message, so that a file's name or
    contents cannot drive the terminal.
    """
    if text.isprintable():
        return text
    return "".join(map(_spelled_out, text))


def _spelled_out(char: str) -> str:
    category = unicodedata.category(char)
    if char.isprintable() or char in JOINERS or category == UNASSIGNED:
        return char
    if category == SPACE:
        return " "
    return char.encode("unicode_escape").decode()


def width(text: Text) -> int:
    """Returns how many columns of a terminal the text takes."""
    text = str(text)
    return len(text) if text.isascii() else _unicode_width(text)


@lru_cache(maxsize=1024)
def _unicode_width(text: str) -> int:
    import wcwidth  # only now, so that the program starts sooner

    return wcwidth.width(text)


def padded(text: Text, room: int) -> str:
    """Returns the text with enough spaces after it to fill `room` columns."""
    return str(text) + " " * (room - width(text))


def wrap(text: Text, room: int, lines: int | None = None) -> list[str]:
    """Returns the text as lines of `room` columns. Dots replace what does not fit in `lines`."""
    text = printable(str(text))
    if width(text) <= room:
        return [text] if text else []

    import wcwidth  # only now, so that the program starts sooner

    # Lines break at spaces. So a space is put after each Chinese stop, and taken out afterwards.
    spaced = re.sub(f"({FULL_WIDTH_STOPS}) ?", r"\1 ", text)
    wrapped = wcwidth.wrap(spaced, room, max_lines=lines, placeholder=f" {DOTS}")
    return [re.sub(f"({FULL_WIDTH_STOPS}) ", r"\1", line) for line in wrapped]


def clipped(text: str, room: int) -> str:
    """Returns the text if it fits in `room` columns, or else its beginning and some dots."""
    if width(text) <= room:
        return text
    while text and width(text) > room - len(DOTS):
        text = text[:-1]
    return text + DOTS
