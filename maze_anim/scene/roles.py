"""What a thing on the screen is. Palettes turn roles into colours, and tiles into characters."""

from enum import IntEnum, auto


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

    PUSH = auto()  # where the next step goes on to
    POP = auto()  # where it goes back to
    START_GROUND = auto()  # round its sign
    GOAL_GROUND = auto()
    # A cross has the paper of its cell.
    CROSS_ON_WALL = auto()
    CROSS_ON_OPEN = auto()
    CROSS_ON_TRAIL = auto()
    CROSS_ON_DONE = auto()
    CROSS_ON_WAITING = auto()
    CROSS_ON_SHADED = auto()

    SHADED = auto()  # a chessboard's dark square
    GIVEN = auto()
    CLASH = auto()  # what rules a choice out
    BORDER = auto()
    DARK = auto()  # a wall that shows its value

    KEYWORD = auto()
    LITERAL = auto()

    CURSOR = auto()
    TREASURE = auto()
    ENEMY = auto()
    PATROL = auto()
    FOG = auto()
