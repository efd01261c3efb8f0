"""The colour of each role. Cells set both colours, so they suit a dark or a light background."""

from itertools import product
from typing import NamedTuple

from maze_anim.scene.roles import Role


class Style(NamedTuple):
    ink: int | None = None  # None is the terminal's own
    paper: int | None = None
    bold: bool = False
    reverse: bool = False


PLAIN = Style()
BOLD = Style(bold=True)
REVERSE = Style(bold=True, reverse=True)
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)

# With 256 colours, with 8, and with none. Of the 8, yellow is no paper for text, since the Linux
# console's is brown, and red is no ink, since it is too dark there.
END = Style(YELLOW, BLACK, bold=True)
CROSS = Style(WHITE, RED, bold=True)
STYLES: dict[Role, tuple[Style, Style, Style]] = {
    Role.TEXT: (PLAIN, PLAIN, PLAIN),
    Role.FAINT: (Style(243), PLAIN, PLAIN),
    Role.STRONG: (BOLD, BOLD, BOLD),
    Role.MARKED: (Style(16, 189, bold=True), Style(reverse=True), REVERSE),
    Role.GOOD: (Style(16, 42, bold=True), Style(BLACK, GREEN), REVERSE),
    Role.BAD: (Style(231, 160, bold=True), CROSS, REVERSE),
    Role.WALL: (Style(238, 238), Style(BLACK, BLACK), PLAIN),
    Role.OPEN: (Style(16, 255), Style(BLACK, WHITE), PLAIN),
    Role.MIXED: (Style(239, 253), Style(BLACK, WHITE), PLAIN),
    Role.TRAIL: (Style(235, 222), Style(BLACK, CYAN), BOLD),
    Role.DONE: (Style(237, 250), Style(WHITE, BLUE, bold=True), PLAIN),
    Role.WAITING: (Style(235, 229), Style(BLACK, CYAN), BOLD),
    Role.PATH: (Style(16, 42), Style(BLACK, GREEN), REVERSE),
    Role.START: (Style(231, 23, bold=True), END, BOLD),
    Role.GOAL: (Style(231, 127, bold=True), END, BOLD),
    Role.WALKER: (Style(231, 26, bold=True), Style(WHITE, MAGENTA, bold=True), REVERSE),
    Role.PUSH: (Style(16, 156, bold=True), Style(BLACK, GREEN), REVERSE),
    Role.POP: (Style(16, 117, bold=True), Style(BLACK, CYAN), BOLD),
    Role.START_GROUND: (Style(23, 23), Style(YELLOW, YELLOW), PLAIN),
    Role.GOAL_GROUND: (Style(127, 127), Style(YELLOW, YELLOW), PLAIN),
    Role.CROSS_ON_WALL: (Style(217, 238, bold=True), CROSS, BOLD),
    Role.CROSS_ON_OPEN: (Style(124, 255, bold=True), CROSS, BOLD),
    Role.CROSS_ON_TRAIL: (Style(124, 222, bold=True), CROSS, BOLD),
    Role.CROSS_ON_DONE: (Style(88, 250, bold=True), CROSS, BOLD),
    Role.CROSS_ON_WAITING: (Style(124, 229, bold=True), CROSS, BOLD),
    Role.CROSS_ON_SHADED: (Style(124, 252, bold=True), CROSS, BOLD),
    Role.SHADED: (Style(252, 252), Style(YELLOW, YELLOW), PLAIN),
    Role.GIVEN: (Style(16, 255, bold=True), Style(BLACK, WHITE), REVERSE),
    Role.CLASH: (Style(124, 224, bold=True), CROSS, BOLD),
    Role.CLASH_ON_SHADED: (Style(88, 217, bold=True), CROSS, BOLD),
    Role.BORDER: (Style(241, 255), Style(BLACK, WHITE), PLAIN),
    Role.DARK: (Style(249, 238), Style(WHITE, BLACK), REVERSE),
    Role.RED: (Style(16, 203, bold=True), Style(WHITE, RED, bold=True), REVERSE),
    Role.GREEN: (Style(16, 71, bold=True), Style(BLACK, GREEN), REVERSE),
    Role.BLUE: (Style(16, 69, bold=True), Style(WHITE, BLUE, bold=True), REVERSE),
    Role.YELLOW: (Style(16, 226, bold=True), END, REVERSE),
    Role.PURPLE: (Style(16, 177, bold=True), Style(WHITE, MAGENTA, bold=True), REVERSE),
    Role.GREY: (Style(16, 247, bold=True), Style(WHITE, BLACK), REVERSE),
    Role.KEYWORD: (Style(63, bold=True), BOLD, BOLD),
    Role.LITERAL: (Style(29), PLAIN, PLAIN),
    Role.CURSOR: (Style(231, 26, bold=True), Style(WHITE, MAGENTA, bold=True), REVERSE),
    Role.TREASURE: (Style(16, 213, bold=True), END, BOLD),
    Role.ENEMY: (Style(231, 160, bold=True), CROSS, REVERSE),
    Role.PATROL: (Style(124, 224), Style(BLACK, WHITE), PLAIN),
    Role.FOG: (Style(231, 60), Style(WHITE, BLACK), PLAIN),
}

# A half block shows two roles, so each pair that the overview needs has a number past the roles.
PIXELS = (Role.TEXT, *(role for role in Role if Role.WALL <= role <= Role.WALKER))
HALVES = {pair: code for code, pair in enumerate(product(PIXELS, repeat=2), len(Role))}

# Of the 256 colours, a 6x6x6 cube of red, green and blue starts at 16, and then come the greys.
FIRST_OF_CUBE = 16
FIRST_GREY = 232
CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


def palette(colours: int) -> dict[int, Style]:
    """Returns the style of each role and each half block, on a terminal with so many colours."""
    styles: dict[int, Style] = {}
    for role, (with_256, with_8, with_none) in STYLES.items():
        if colours >= 256:
            styles[int(role)] = with_256
        elif colours >= 8:
            styles[int(role)] = with_8
        else:
            styles[int(role)] = with_none
    for (upper, lower), code in HALVES.items():
        styles[code] = Style(ink=styles[upper].paper, paper=styles[lower].paper)
    return styles


def rgb(colour: int) -> tuple[int, int, int]:
    """Returns the red, green and blue of a colour from the cube or the greys."""
    if colour >= FIRST_GREY:
        grey = 8 + 10 * (colour - FIRST_GREY)
        return grey, grey, grey
    red, rest = divmod(colour - FIRST_OF_CUBE, 6 * 6)
    green, blue = divmod(rest, 6)
    return CUBE_LEVELS[red], CUBE_LEVELS[green], CUBE_LEVELS[blue]
