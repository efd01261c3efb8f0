"""What a thing on the screen is. Palettes turn roles into colours, and tiles into characters."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from .moves import Move


class Role(IntEnum):
    TEXT = 0
    FAINT = auto()
    STRONG = auto()
    MARKED = auto()
    GOOD = auto()
    BAD = auto()

    WALL = auto()
    OPEN = auto()
    MIXED = auto()  # walls and open cells under one character of the overview
    START = auto()
    GOAL = auto()
    WALKER = auto()
    TRAIL = auto()  # on the stack
    DONE = auto()  # popped, or explored
    DONE_ODD = auto()  # a second shade, to part numbers that fill their cells
    WAITING = auto()
    PATH = auto()

    CURSOR = auto()
    TREASURE = auto()
    ENEMY = auto()
    PATROL = auto()
    FOG = auto()
    HINT = auto()


class Look(NamedTuple):
    """One cell of the board."""

    role: Role
    number: int | None = None  # its visit count, or its distance
    mark: str = ""  # an arrow, or the sign of what lies beneath


WALL, OPEN = Look(Role.WALL), Look(Role.OPEN)

LookAt = Callable[[int, int], Look]
Legend = tuple[tuple[Look, str], ...]

ARROWS: dict[Move, str] = {
    (0, 1): ">",
    (-1, 0): "^",
    (0, -1): "<",
    (1, 0): "v",
    (-1, 1): "/",
    (-1, -1): "\\",
    (1, -1): "/",
    (1, 1): "\\",
}
