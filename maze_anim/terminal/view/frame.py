"""A screenful of characters, each with its role."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from maze_anim.scene.roles import Role
from maze_anim.words import wording
from maze_anim.words.language import Text
from maze_anim.words.wording import printable

# East Asian terminals draw lines and arrows two columns wide, so each has an ASCII form.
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

    def below(self, lines: int) -> "Rect":
        """Returns what is left without so many lines at the top."""
        return Rect(self.x, self.y + lines, self.width, self.height - lines)

    def right_of(self, columns: int) -> "Rect":
        """Returns what is left without so many columns on the left."""
        return Rect(self.x + columns, self.y, self.width - columns, self.height)


def columns(text: str) -> list[str]:
    """Returns what each terminal column holds. A wide letter's second column holds nothing."""
    text = printable(text)  # users' text must not be able to steer the terminal
    if text.isascii():
        return list(text)
    return list(_unicode_columns(text))


@lru_cache(maxsize=1024)
def _unicode_columns(text: str) -> tuple[str, ...]:
    from wcwidth import iter_graphemes, width  # only now, so that the program starts sooner

    held = []
    for letter in iter_graphemes(text):
        letter_width = width(letter)
        if letter_width > 0:
            held.append(letter)
        if letter_width > 1:
            held.append("")
    return tuple(held)


def in_lines(phrases: Iterable[Text], room: int) -> list[str]:
    """Returns lines that hold the phrases side by side, with none broken."""
    lines: list[str] = []
    for phrase in map(str, phrases):
        if lines:
            joined = f"{lines[-1]}   {phrase}"
            if wording.width(joined) <= room:
                lines[-1] = joined
                continue
        lines.append(phrase)
    return lines


def _shortened(held: list[str], width: int) -> list[str]:
    """Returns the first columns of a text that is too wide, and then dots."""
    dots = min(3, width)
    keep = width - dots
    if keep and not held[keep]:  # never keep half of a wide character
        keep -= 1
    return held[:keep] + ["."] * dots


class Frame:
    def __init__(self, size: Size, is_ascii: bool = False) -> None:
        self.size = size
        self.is_ascii = is_ascii
        self.chars = [[" "] * size.width for _ in range(size.height)]
        self.roles = [bytearray(size.width) for _ in range(size.height)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Frame) and self.chars == other.chars and self.roles == other.roles

    def __str__(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.chars)

    def write(self, x: int, y: int, text: Text, role: Role = Role.TEXT, width: int = 9999) -> int:
        """Writes any text, shortened to fit. Returns the column after it."""
        text = str(text)
        if self.is_ascii:
            text = text.translate(ASCII)
        held = columns(text)
        room = max(0, min(width, self.size.width - x))
        if len(held) > room:
            held = _shortened(held, room)
        self.put(x, y, held, bytes([role]) * len(held))
        return x + len(held)

    def draw(self, x: int, y: int, drawing: str, role: Role) -> None:
        """Draws characters of our own, which must each be one column wide."""
        self.put(x, y, drawing, bytes([role]) * len(drawing))

    def put(self, x: int, y: int, chars: str | list[str], roles: bytes) -> None:
        """Sets a character and a role in each column, as far as the right edge."""
        if self.is_ascii and isinstance(chars, str):
            chars = chars.translate(ASCII)
        room = min(len(roles), self.size.width - x)
        if 0 <= y < self.size.height and x >= 0 and room > 0:
            self.chars[y][x : x + room] = chars[:room]
            self.roles[y][x : x + room] = roles[:room]

    def tint(self, x: int, y: int, length: int, role: Role) -> None:
        """Changes the role of what is already written."""
        if 0 <= y < self.size.height and length > 0:
            self.roles[y][x : x + length] = bytes([role]) * length

    def clear_row(self, y: int) -> None:
        self.draw(0, y, " " * self.size.width, Role.TEXT)
