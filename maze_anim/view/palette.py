"""The colour of each role. Cells set both colours, so they suit a dark or a light background."""

from itertools import product
from typing import NamedTuple

from ..scene.roles import Role


class Style(NamedTuple):
    ink: int | None = None  # None is the terminal's own
    paper: int | None = None
    bold: bool = False
    reverse: bool = False


PLAIN, BOLD, REVERSE = Style(), Style(bold=True), Style(bold=True, reverse=True)
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)

# With 256 colours, with 8, and with none. A wall's # has its paper's colour, so it looks solid.
STYLES: dict[Role, tuple[Style, Style, Style]] = {
    Role.TEXT: (PLAIN, PLAIN, PLAIN),
    Role.FAINT: (Style(244), PLAIN, PLAIN),
    Role.STRONG: (BOLD, BOLD, BOLD),
    Role.MARKED: (Style(16, 220, True), Style(BLACK, YELLOW), REVERSE),
    Role.GOOD: (Style(16, 78, True), Style(BLACK, GREEN), REVERSE),
    Role.BAD: (Style(231, 160, True), Style(WHITE, RED, True), REVERSE),
    Role.WALL: (Style(239, 239), Style(BLUE, BLUE), PLAIN),
    Role.OPEN: (Style(16, 255), Style(BLACK, WHITE), PLAIN),
    Role.MIXED: (Style(246, 253), Style(BLUE, WHITE), PLAIN),
    Role.TRAIL: (Style(16, 220, True), Style(BLACK, YELLOW), BOLD),
    Role.DONE: (Style(16, 249, True), Style(BLACK, CYAN), PLAIN),
    Role.WAITING: (Style(16, 117, True), Style(BLACK, YELLOW), BOLD),
    Role.PATH: (Style(16, 78, True), Style(BLACK, GREEN), REVERSE),
    Role.START: (Style(231, 26, True), Style(WHITE, MAGENTA, True), BOLD),
    Role.GOAL: (Style(231, 127, True), Style(WHITE, MAGENTA, True), BOLD),
    Role.WALKER: (Style(231, 160, True), Style(WHITE, RED, True), REVERSE),
    Role.NEW: (Style(16, 214, True), Style(RED, YELLOW), BOLD),
    Role.BLOCKED: (Style(217, 239, True), Style(WHITE, BLUE, True), BOLD),
    Role.RULED_OUT: (Style(16, 217, True), Style(RED, WHITE), BOLD),
    Role.CHOSEN: (Style(16, 120, True), Style(BLACK, GREEN), REVERSE),
    Role.CURSOR: (Style(16, 208, True), Style(BLACK, YELLOW), REVERSE),
    Role.TREASURE: (Style(16, 78, True), Style(BLACK, GREEN), BOLD),
    Role.ENEMY: (Style(203, 16, True), Style(RED, BLACK, True), REVERSE),
    Role.PATROL: (Style(124, 224), Style(RED, WHITE), PLAIN),
    Role.FOG: (Style(103, 60), Style(BLUE, BLACK), PLAIN),
    Role.HINT: (Style(16, 117, True), Style(BLACK, CYAN), REVERSE),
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
