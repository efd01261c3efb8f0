"""What a trace says, and the vocabulary that its readers share."""

import re
from typing import NamedTuple

from ..moves import Cell
from ..steps import POP, PUSH, START, Action

NUMBER = r"(-?[0-9]{1,9})(?:\.0+)?"
PAIR = rf"{NUMBER}(?:\s*+[,;]\s*+|\s++){NUMBER}"
BARE_CELL = re.compile(rf"(?<![0-9.]){PAIR}(?![0-9])")
WORD = re.compile(r"[^\W\d_]+(?:-[a-z]+)?")

ACTIONS = {
    **dict.fromkeys(("push", "pushed", "call", "forward", "visit", "enter"), PUSH),
    **dict.fromkeys(("pop", "popped", "return", "back", "backtrack", "backtracking"), POP),
    "start": START,
}

Lines = list[tuple[int, str]]  # each with its number in the file


class Claim(NamedTuple):
    """What a trace says about one step."""

    cell: Cell
    action: Action | None = None
    visits: int | None = None
    depth: int | None = None


class Trace(NamedTuple):
    claims: list[Claim]
    of_moves: bool = False  # it named moves, so it has no coordinates to be wrong about


def trimmed(lines: Lines, is_data: list[bool]) -> Lines:
    """Without the title above and the closing words below."""
    if True not in is_data:
        return []
    return lines[is_data.index(True) : len(lines) - is_data[::-1].index(True)]
