import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim.mazes.moves import cell_name
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.scene.roles import Role
from tests.desk import watching
from tests.sample_mazes import searches, walk


def tree(screen):
    lines = screen.text.split("\n")
    y = screen.line_of("Tree")
    x = lines[y].index("Tree")
    return [line[x:] for line in lines[y + 1 : screen.line_of("o a fork")]]


def test_t_swaps_the_stack_for_a_tree_of_forks_and_dead_ends(desk):
    screen = desk("--step").go_to(25)
    with_stack = screen.frame
    assert tree(screen.press("t"))[:9] == [
        "S(1,1)──────────────────────┐",
        "┃6                          │",
        "o(3,5)━┓                    ?(2,1)",
        "│4     ┃4",
        "x(1,7) o(5,3)━┓",
        "       │2     ┃2",
        "       x(5,5) o(7,3)─┐",
        "              ┃      │",
        "              @(7,4) ?(7,2)",
    ]
    assert "? not tried yet" in screen.text
    assert "Stack" not in screen.text and screen.press("t").frame == with_stack


def test_a_wide_window_shows_board_code_stack_and_tree_together(desk):
    text = desk("--step", size=(200, 50)).go_to(12).press("c", "c", "t").text
    assert all(part in text for part in ("Stack (8)", "def backtrack", "Tree", "#" * 81))


def test_a_queues_tree_has_many_waiting_tips(desk):
    screen = desk("room", "--solver", "bfs").go_to(25).press("t")
    assert "".join(tree(screen)).count("?") >= 5 and "? waiting" in screen.text


@pytest.mark.parametrize("solver", ["backtrack", "bfs", "wall"])
def test_a_tree_that_outgrows_its_pane_follows_the_walker(desk, solver):
    screen = desk("labyrinth", "--solver", solver, "--step").press("t")
    for step in range(600, 1200, 37):
        assert "".join(tree(screen.go_to(step))).count("@") == 1
    assert "(a part)" in screen.text


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=15)
@given(st.data())
def test_the_lit_branch_is_on_the_way_from_the_start_to_the_walker(solver, data):
    search = data.draw(searches(solver))
    states = walk(search)[:30]
    step = data.draw(st.integers(0, len(states) - 1))
    screen = watching(search, (400, 70)).press("t").go_to(step)
    frame, now = screen.frame, states[step]
    nodes = {
        (node[2], node[1], frame.roles[y][node.start()])
        for y, line in enumerate(screen.text.split("\n"))
        for node in re.finditer(r"(?<!│ )(?<!\w)([Sox@$?])(\(\d+,\d+\))", line)
    }
    lit = {name for name, _, role in nodes if role in (Role.TRAIL, Role.PATH)}
    forks = [c for c in now.stack if len(search.maze.neighbours(c, search.order)) > 2]
    assert set(map(cell_name, forks)) - set(map(cell_name, search.maze.goals)) <= lit
    assert lit <= set(map(cell_name, now.stack))
    stood = {cell_name(state.cell) for state in states[: step + 1]}
    assert all(name in stood for name, sign, _ in nodes if sign in "Sox@")
    assert not any(name in stood for name, _, role in nodes if role == Role.WAITING)
    if solver in ("backtrack", "recursive"):
        untried = [
            {cell_name(way) for way in search.maze.neighbours(cell, search.order)} - stood
            for cell in (now.cell, *now.stack)
        ]
        shown = {name for name, sign, _ in nodes if sign == "?"}
        assert set().union(*untried[1:]) <= shown <= set().union(*untried)
