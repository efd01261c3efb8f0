"""A screenful of characters, each with its role."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from maze_anim.scene.roles import Role
from maze_anim.words import wording
from maze_anim.words.language import Text
from maze_anim.words.wording import printable

# Lines, the path's double lines and arrows, for a terminal that would draw them two columns wide.
ASCII = str.maketrans(
    "─━│┃┌┐└┘┬┏┓┗┛┳═║╔╗╚╝►▲◄▼↗↖↙↘╱╲▪✗²³⁴┼╪╫╬→←↑↓", "--||++++++++++******>^<v/\\/\\/\\ox234+***><^v"
)


class Size(NamedTuple):
    width: int
    height: int


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def columns(text: str) -> list[str]:
    """What each terminal column holds. The second column of a wide character holds nothing."""
    text = printable(text)
    return list(text if text.isascii() else _columns(text))


@lru_cache(maxsize=1024)
def _columns(text: str) -> tuple[str, ...]:
    from wcwidth import iter_graphemes, width

    return tuple(held for letter in iter_graphemes(text) for held in (letter, "")[: width(letter)])


def in_lines(phrases: Iterable[Text], room: int) -> list[str]:
    """Phrases side by side, with none broken."""
    lines: list[str] = []
    for phrase in map(str, phrases):
        if lines and wording.width(joined := f"{lines[-1]}   {phrase}") <= room:
            lines[-1] = joined
        else:
            lines.append(phrase)
    return lines


def _shortened(held: list[str], width: int) -> list[str]:
    if len(held) <= width:
        return held
    keep = max(0, width - 3)
    if keep and not held[keep]:  # never keep half of a wide character
        keep -= 1
    return held[:keep] + ["."] * min(3, width)


class Frame:
    def __init__(self, size: Size, is_ascii: bool = False) -> None:
        self.size, self.is_ascii = size, is_ascii
        self.chars = [[" "] * size.width for _ in range(size.height)]
        self.roles = [bytearray(size.width) for _ in range(size.height)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Frame) and (self.chars, self.roles) == (other.chars, other.roles)

    def __str__(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.chars)

    def write(self, x: int, y: int, text: Text, role: Role = Role.TEXT, width: int = 9999) -> int:
        """Write text, shortened to fit, and return the column after it."""
        held = columns(str(text).translate(ASCII) if self.is_ascii else str(text))
        held = _shortened(held, max(0, min(width, self.size.width - x)))
        self.put(x, y, held, bytes([role]) * len(held))
        return x + len(held)

    def draw(self, x: int, y: int, drawing: str, role: Role) -> None:
        """Characters of our own, each one column wide."""
        self.put(x, y, drawing, bytes([role]) * len(drawing))

    def put(self, x: int, y: int, chars: str | list[str], roles: bytes) -> None:
        if self.is_ascii and isinstance(chars, str):
            chars = chars.translate(ASCII)
        room = min(len(roles), self.size.width - x)
        if 0 <= y < self.size.height and x >= 0 and room > 0:
            self.chars[y][x : x + room] = chars[:room]
            self.roles[y][x : x + room] = roles[:room]

    def tint(self, x: int, y: int, length: int, role: Role) -> None:
        if 0 <= y < self.size.height and length > 0:
            self.roles[y][x : x + length] = bytes([role]) * length

    def clear_row(self, y: int) -> None:
        self.draw(0, y, " " * self.size.width, Role.TEXT)
