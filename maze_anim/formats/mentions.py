"""What the text round a board says about it: `start = (0, 2)`, or `0 = wall`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

REACH = 20_000  # characters searched at each end of a file
FILLER = r"(?:\s++|[^\w\s]|\b(?:at|is|new|row|col|column|[rcxy]|int|point|cell|pos\w*+)\b){1,14}+"
MENTION = (
    r"\b(?:(start|begin|entry|entrance|source|src)|goal|exit|end|finish|target|dest|destination)"
    rf"(?:_?(?:row|col|pos|position|point|cell|[rcxy]))?\b{FILLER}"
    rf"([0-9]{{1,9}})\b(?:{FILLER}([0-9]{{1,9}})\b)?"
)
IS = r" *(?:[=:-]+>?|is|are|means|represents) *"
WALL = r"(?:walls?|blocked|obstacles?)\b"
LEGEND = rf"\b([01])s?{IS}(?:an? |the )?{WALL}|\b{WALL}{IS}([01])\b"


class Mention(NamedTuple):
    line: int
    is_start: bool
    numbers: set[int]  # in no order, since only the author knows which is the row


def mentions(text: str) -> Iterator[Mention]:
    for match in _near_the_edges(MENTION, text):
        numbers = {int(number) for number in match.groups()[1:] if number}
        yield Mention(text.count("\n", 0, match.start()) + 1, bool(match[1]), numbers)


def stated_wall(text: str) -> str:
    """The digit that a legend calls wall, if it is clear."""
    digits = {match[1] or match[2] for match in _near_the_edges(LEGEND, text)}
    return digits.pop() if len(digits) == 1 else ""


def _near_the_edges(pattern: str, text: str) -> Iterator[re.Match[str]]:
    for first in {0, max(0, len(text) - REACH)}:
        yield from re.compile(pattern, re.IGNORECASE).finditer(text, first, first + REACH)
