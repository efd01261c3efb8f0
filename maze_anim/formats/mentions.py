"""A start or a goal that the text round a board gives in numbers: `start = (0, 2)`."""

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


class Mention(NamedTuple):
    line: int
    is_start: bool
    numbers: set[int]  # in no order, since only the author knows which is the row


def mentions(text: str) -> Iterator[Mention]:
    for first in {0, max(0, len(text) - REACH)}:
        for match in re.compile(MENTION, re.IGNORECASE).finditer(text, first, first + REACH):
            numbers = {int(number) for number in match.groups()[1:] if number}
            yield Mention(text.count("\n", 0, match.start()) + 1, bool(match[1]), numbers)
