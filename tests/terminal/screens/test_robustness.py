"""Thousands of seeded random keys and resizes, for each screen."""

from random import Random

import pytest

from maze_anim.runs.maze.recipe import GENERATORS
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.terminal.events import Click

NAMED = "right left up down enter backspace space home end pgup pgdown escape tab f5 ctrl-r"
KEYS = [
    *NAMED.split(),
    *"bcdegnprstuvwxyzGHJLWq12590+-?.é迷",
    "shift-up",
    "shift-left",
    "shift-down",
]
SCREENS = [
    *((f"near --solver {solver}", 300) for solver in SOLVERS),
    *((f"generate --watch --size 3x40 --seed 1 --algorithm {name}", 400) for name in GENERATORS),
    ("labyrinth", 2000),
    ("compare loop --solvers recursive,astar,shortest,wall", 2000),
    ("edit new.txt", 2000),
    ("play --level hard --seed 1", 2000),
    ("play first", 500),
    ("quiz room", 2000),
]


@pytest.mark.parametrize(("command", "events"), SCREENS)
def test_no_key_and_no_size_breaks_a_screen(desk, command, events):
    rng = Random(command)
    screen = desk(*command.split())
    for _ in range(events):
        luck = rng.random()
        if luck < 0.05:
            screen.resize(*(round(1 + (most - 1) * rng.random() ** 1.5) for most in (300, 100)))
        elif luck < 0.1:
            screen.press(Click(*(rng.randrange(side) for side in screen.size), luck < 0.08))
        elif luck < 0.12:
            screen.wait(0.5)
        else:
            screen.press(rng.choice(KEYS))
        if screen.left:
            screen = desk(*command.split(), size=screen.size)
        if luck < 0.25:
            width, height = screen.size
            assert [len(row) for row in screen.frame.chars] == [width] * height
