"""What a thing on the screen is. Palettes turn roles into colours, and tiles into characters."""

from enum import IntEnum, auto


class Role(IntEnum):
    # Text
    TEXT = 0
    FAINT = auto()
    STRONG = auto()
    MARKED = auto()
    GOOD = auto()
    BAD = auto()

    # A maze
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

    # What the next step looks at
    PUSH = auto()  # where the next step goes on to
    POP = auto()  # where it goes back to
    START_GROUND = auto()  # the background round the start's sign
    GOAL_GROUND = auto()  # the background round a goal's sign
    # A cross keeps the background of its cell, so there is a role for each background.
    CROSS_ON_WALL = auto()
    CROSS_ON_OPEN = auto()
    CROSS_ON_TRAIL = auto()
    CROSS_ON_DONE = auto()
    CROSS_ON_WAITING = auto()
    CROSS_ON_SHADED = auto()

    # A puzzle, or a program's grid
    SHADED = auto()  # a chessboard's dark square
    GIVEN = auto()  # filled in before the search begins
    CLASH = auto()  # what rules a choice out, or a light square that an attack crosses
    CLASH_ON_SHADED = auto()  # a dark square that an attack crosses
    BORDER = auto()
    DARK = auto()  # a wall that shows its value

    # The colours that a teacher's own board can ask for
    RED = auto()
    GREEN = auto()
    BLUE = auto()
    YELLOW = auto()
    PURPLE = auto()
    GREY = auto()

    # Source code
    KEYWORD = auto()
    LITERAL = auto()

    # The editor and the game
    CURSOR = auto()
    TREASURE = auto()
    ENEMY = auto()
    PATROL = auto()
    FOG = auto()


PAINTS = (Role.RED, Role.GREEN, Role.BLUE, Role.YELLOW, Role.PURPLE, Role.GREY)
