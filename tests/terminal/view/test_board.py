"""The board alone says where the walker goes next, in every palette."""

import re
from itertools import product

import pytest

from maze_anim import load
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.scene.roles import Role
from maze_anim.terminal.view.palette import palette, rgb

# The eight colours, and then their bold forms.
TERMINALS = {
    "xterm": "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
    "Linux console": "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
    "Windows": "0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc "
    "767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2",
}
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
GROUNDS = Role.WALL, Role.START_GROUND, Role.GOAL_GROUND, Role.SHADED  # nothing is read on them


def linear(level):
    """Returns the light that a level of red, green or blue gives, from 0 to 1."""
    if level <= 10:
        return level / 3294
    return ((level / 255 + 0.055) / 1.055) ** 2.4


def luminance(colour):
    red, green, blue = map(linear, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """Returns the contrast of two colours, as WCAG defines it."""
    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("role", [role for role in Role if role not in GROUNDS])
def test_every_role_has_a_contrast_of_4_5(role):
    style = palette(256)[role]
    if style.ink is not None:
        papers = [rgb(style.paper)] if style.paper else [BLACK, WHITE]
        for paper in papers:
            assert contrast(rgb(style.ink), paper) >= 4.5

    style = palette(8)[role]
    if style.paper is not None:
        ink = style.ink + 8 if style.bold else style.ink
        for codes in TERMINALS.values():
            colours = [bytes.fromhex(code) for code in codes.split()]
            assert contrast(colours[ink], colours[style.paper]) >= 4.5


@pytest.mark.parametrize("colours", [256, 8])
def test_the_kinds_of_cell_differ_in_colour(colours):
    roles = Role.WALL, Role.OPEN, Role.TRAIL, Role.DONE, Role.PATH, Role.WALKER, Role.BAD
    assert len({palette(colours)[role].paper for role in roles}) == len(roles)


def test_a_pop_is_an_arrow_back_and_the_top_of_the_stack_has_its_colour(desk):
    screen = desk("--step").go_to(21)
    assert screen.text.count("✗") == 3

    text, roles = screen.cell((5, 3))  # the walker goes back to here
    assert "◄◄◄" in text
    assert roles == {Role.POP}

    text, roles = screen.cell((5, 5))  # it has been here already
    assert "✗" in text
    assert roles == {Role.DONE, Role.CROSS_ON_DONE}

    y = screen.line_of("pops next")
    x = screen.text.split("\n")[y].index("(5,3)")
    assert screen.frame.roles[y][x] == Role.POP


def test_a_visited_cell_is_crossed_out_and_keeps_its_colour(desk):
    text, roles = desk("loop", "--step").go_to(15).cell((1, 3))
    assert "✗" in text
    assert roles == {Role.TRAIL, Role.CROSS_ON_TRAIL}


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_board_has_no_words_and_the_start_keeps_its_colour(desk, solver):
    screen = desk("first", "--step", "--solver", solver)
    maze = load("first")
    for _ in range(9):
        for cell in product(range(maze.rows), range(maze.cols)):
            text, _ = screen.cell(cell)
            assert not re.search("[a-z]", text)
        _, roles = screen.cell(maze.start)
        assert roles & {Role.START, Role.WALKER}
        screen.press("right")


def test_a_count_is_in_a_corner_and_the_trail_is_unbroken(desk):
    text, _ = desk("--step").go_to(21).cell((1, 3))
    assert text == "━━━━━/    1"


def test_a_trail_through_low_cells_still_shows_a_second_visit(desk, file):
    maze = file("##.###/S....$" + "/######" * 9)
    text, _ = desk(maze, "--step", "--order", "urld").go_to(6).cell((1, 2))
    assert "²" in text


def test_a_diagonal_trail_slopes(desk, file):
    screen = desk(file("S###/#.##/##.#/###$"), "--order", "down-right", "--step").go_to(2)
    behind, _ = screen.cell((1, 1))
    ahead, _ = screen.cell((3, 3))
    assert behind.count("╲") >= 2
    assert "↘" in ahead


@pytest.mark.parametrize("command", [("watch",), ("compare", "--solvers", "backtrack,recursive")])
def test_a_stack_folds_only_when_its_tube_is_full(desk, command):
    screen = desk(*command, "room", "--step")
    folded = 0
    for _ in range(45):
        if " ... " in screen.press("right").text:
            folded += 1
            assert not re.search(r"│ {5,6}│", "\n".join(screen.text.split("\n")[:16]))
    assert 0 < folded < 32
