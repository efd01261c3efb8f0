"""The colour of each role. Cells set both colours, so they suit a dark or a light background."""

from itertools import product
from typing import NamedTuple

from maze_anim.scene.roles import Role


class Style(NamedTuple):
    ink: int | None = None  # None is the terminal's own
    paper: int | None = None
    bold: bool = False
    reverse: bool = False


PLAIN, BOLD, REVERSE = Style(), Style(bold=True), Style(bold=True, reverse=True)
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)

# With 256 colours, with 8, and with none. Of the 8, yellow is no paper for text, since the Linux
# console's is brown, and red is no ink, since it is too dark there.
END = Style(YELLOW, BLACK, True)
CROSS = Style(WHITE, RED, True)
STYLES: dict[Role, tuple[Style, Style, Style]] = {
    Role.TEXT: (PLAIN, PLAIN, PLAIN),
    Role.FAINT: (Style(243), PLAIN, PLAIN),
    Role.STRONG: (BOLD, BOLD, BOLD),
    Role.MARKED: (Style(16, 189, True), Style(reverse=True), REVERSE),
    Role.GOOD: (Style(16, 42, True), Style(BLACK, GREEN), REVERSE),
    Role.BAD: (Style(231, 160, True), CROSS, REVERSE),
    Role.WALL: (Style(238, 238), Style(BLACK, BLACK), PLAIN),
    Role.OPEN: (Style(16, 255), Style(BLACK, WHITE), PLAIN),
    Role.MIXED: (Style(239, 253), Style(BLACK, WHITE), PLAIN),
    Role.TRAIL: (Style(235, 222), Style(BLACK, CYAN), BOLD),
    Role.DONE: (Style(237, 250), Style(WHITE, BLUE, True), PLAIN),
    Role.WAITING: (Style(235, 229), Style(BLACK, CYAN), BOLD),
    Role.PATH: (Style(16, 42), Style(BLACK, GREEN), REVERSE),
    Role.START: (Style(231, 23, True), END, BOLD),
    Role.GOAL: (Style(231, 127, True), END, BOLD),
    Role.WALKER: (Style(231, 26, True), Style(WHITE, MAGENTA, True), REVERSE),
    Role.PUSH: (Style(16, 156, True), Style(BLACK, GREEN), REVERSE),
    Role.POP: (Style(16, 117, True), Style(BLACK, CYAN), BOLD),
    Role.START_GROUND: (Style(23, 23), Style(YELLOW, YELLOW), PLAIN),
    Role.GOAL_GROUND: (Style(127, 127), Style(YELLOW, YELLOW), PLAIN),
    Role.CROSS_ON_WALL: (Style(217, 238, True), CROSS, BOLD),
    Role.CROSS_ON_OPEN: (Style(124, 255, True), CROSS, BOLD),
    Role.CROSS_ON_TRAIL: (Style(124, 222, True), CROSS, BOLD),
    Role.CROSS_ON_DONE: (Style(88, 250, True), CROSS, BOLD),
    Role.CROSS_ON_WAITING: (Style(124, 229, True), CROSS, BOLD),
    Role.CROSS_ON_SHADED: (Style(124, 252, True), CROSS, BOLD),
    Role.SHADED: (Style(252, 252), Style(YELLOW, YELLOW), PLAIN),
    Role.GIVEN: (Style(16, 255, True), Style(BLACK, WHITE), REVERSE),
    Role.CLASH: (Style(124, 224, True), CROSS, BOLD),
    Role.BORDER: (Style(241, 255), Style(BLACK, WHITE), PLAIN),
    Role.DARK: (Style(249, 238), Style(WHITE, BLACK), REVERSE),
    Role.KEYWORD: (Style(63, bold=True), BOLD, BOLD),
    Role.LITERAL: (Style(29), PLAIN, PLAIN),
    Role.CURSOR: (Style(231, 26, True), Style(WHITE, MAGENTA, True), REVERSE),
    Role.TREASURE: (Style(16, 213, True), END, BOLD),
    Role.ENEMY: (Style(231, 160, True), CROSS, REVERSE),
    Role.PATROL: (Style(124, 224), Style(BLACK, WHITE), PLAIN),
    Role.FOG: (Style(231, 60), Style(WHITE, BLACK), PLAIN),
}

# A half block shows two roles, so each pair that the overview needs has a number past the roles.
PIXELS = (Role.TEXT, *(role for role in Role if Role.WALL <= role <= Role.WALKER))
HALVES = {pair: code for code, pair in enumerate(product(PIXELS, repeat=2), len(Role))}


def palette(colours: int) -> dict[int, Style]:
    column = 0 if colours >= 256 else 1 if colours >= 8 else 2
    styles = {int(role): choices[column] for role, choices in STYLES.items()}
    halves = {code: Style(styles[a].paper, styles[b].paper) for (a, b), code in HALVES.items()}
    return styles | halves


def rgb(colour: int) -> tuple[int, ...]:
    """Of a colour in the terminal's 6x6x6 cube or its ramp of greys."""
    if colour >= 232:
        return (8 + 10 * (colour - 232),) * 3
    levels = ((colour - 16) // 6**power % 6 for power in (2, 1, 0))
    return tuple(55 + 40 * level if level else 0 for level in levels)
