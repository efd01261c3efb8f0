"""What a thing on the screen is. Palettes turn roles into colours, and tiles into characters."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from ..moves import Cell, Move
from .decision import Sight


class Role(IntEnum):
    TEXT = 0
    FAINT = auto()
    STRONG = auto()
    MARKED = auto()
    GOOD = auto()
    BAD = auto()

    WALL = auto()
    OPEN = auto()
    MIXED = auto()  # walls and open cells in one block of the overview
    TRAIL = auto()  # on the stack
    DONE = auto()  # popped, or explored
    WAITING = auto()
    PATH = auto()
    START = auto()
    GOAL = auto()
    WALKER = auto()

    NEW = auto()  # just pushed, or just put in a queue
    BLOCKED = auto()  # a wall that the walker looks at
    RULED_OUT = auto()  # an open cell that it turns down
    CHOSEN = auto()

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
    links: tuple[Move, ...] = ()  # the ways in which a line leaves it: back, and then on
    sign: str = ""  # what else is here: the start, a goal, or a heading
    sight: Sight | None = None


WALL, OPEN = Look(Role.WALL), Look(Role.OPEN)
START_SIGN, GOAL_SIGN = "S", "$"

LookAt = Callable[[Cell], Look]
Legend = tuple[tuple[Look, str], ...]

ARROWS: dict[Move, str] = {
    (0, 1): "►",
    (-1, 0): "▲",
    (0, -1): "◄",
    (1, 0): "▼",
    (-1, 1): "↗",
    (-1, -1): "↖",
    (1, -1): "↙",
    (1, 1): "↘",
}
