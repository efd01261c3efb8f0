"""Traces that are moves, such as `RRDL`."""

import re

from ..errors import MazeError
from ..moves import DOWN, INITIALS, LEFT, MOVES, RIGHT, UP, Move
from .claims import ACTIONS, Lines, trimmed

COMPASS = {"E": RIGHT, "N": UP, "W": LEFT, "S": DOWN}
MOVE_WORDS = MOVES | {"east": RIGHT, "north": UP, "west": LEFT, "south": DOWN}


def listed_moves(lines: Lines) -> list[Move]:
    texts = {at: line.rpartition(":")[2] for at, line in lines}  # without a label
    found = {at: _moves_in(text) for at, text in texts.items()}
    is_data = [bool(found[at]) or _is_mistyped(texts[at]) for at, _ in lines]
    moves: list[Move] = []
    for at, line in trimmed(lines, is_data):
        if not found[at]:
            raise MazeError(f"{line[:30]!r} is not a list of moves such as RRDL", at)
        moves += found[at]
    return moves


def _is_mistyped(text: str) -> bool:
    """Moves with a slip in them must be reported, and not taken for a title."""
    return 2 * sum(map(text.count, "RULD")) > sum(map(str.isalpha, text))


def _moves_in(text: str) -> list[Move]:
    moves: list[Move] = []
    for word in re.findall(r"[^\s,;>\u2192'\"\[\]]+", text.replace("->", " ")):
        if word.lower() in MOVE_WORDS:
            moves.append(MOVE_WORDS[word.lower()])
        elif word.lower() in (*ACTIONS, "move", "moving", "go"):
            continue
        elif set(word.lower()) <= set(INITIALS):
            moves += (INITIALS[letter] for letter in word.lower())
        elif set(word) <= set(COMPASS):
            moves += (COMPASS[letter] for letter in word)
        else:
            return []
    return moves
