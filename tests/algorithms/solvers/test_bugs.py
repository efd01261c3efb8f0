"""Each classic bug walks as a program with that bug does, and its faulty line is shown."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_anim.mazes.moves import cell_name, moved
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import Search
from maze_anim.scene.run import PYTHON, Shown
from tests.sample_mazes import any_maze, any_order, walk


def by_hand(maze, order, bug):
    """Returns the cells that the backtracker steps on, with the bug typed into it."""
    cell = maze.start
    stack = []
    cells = []
    visited = set() if bug in ("no-marks", "start-unmarked") else {cell}
    while bug == "past-goal" or not maze.is_goal(cell):
        around = [moved(cell, move) for move in order]
        ways = [way for way in around if maze.is_open(way) and way not in visited]
        if bug == "shared-rows":
            ways = [way for way in ways if all(way[1] != col for _, col in visited)]
        if ways:
            stack.append(ways[0] if bug == "push-new" else cell)
            cell = ways[0]
            if bug != "no-marks":
                visited.add(cell)
        elif stack and bug != "no-pop":
            cell = stack.pop(0 if bug == "pop-front" else -1)
        else:
            break
        cells.append(cell)
        if bug == "no-marks" and [maze.start, *cells].count(cell) == 4:
            break
        if bug == "die-on-return" and cell == maze.start:
            break
    return cells


@given(any_maze, any_order, st.sampled_from(list(BUGS)))
def test_each_bug_walks_as_a_program_with_that_bug_does(maze, order, bug):
    search = Search(maze, order=order, bug=bug)
    assert [state.cell for state in walk(search)][1:] == by_hand(maze, order, bug)
    run = run_of(search, "maze")
    stack = []
    for step in range(search.result().steps + 1):
        now = run.timeline.at(run.reach(step, with_tree=True))
        scene = run.scene(step, Shown(tree=True))
        if now.action == "push":
            stack.append(now.cell if bug == "push-new" else now.before.cell)
        elif now.action == "pop":
            stack.pop(0 if bug == "pop-front" else -1)
        assert [row.label for row in scene.panel.rows()] == [*map(cell_name, stack[::-1])]
        assert scene.board.look(now.cell) and all(map(scene.board.look, stack))


def test_without_marks_the_walker_bounces_and_says_where(run):
    done = run("solve", "loop", "--bug", "no-marks")
    assert done.code == 1 and "goes between (1,6) and (1,7) for ever" in done.out


@pytest.mark.parametrize(
    ("bug", "missing", "line"),
    [
        ("no-marks", "mark cell visited", "visited[cell] = True"),
        ("start-unmarked", "mark it", "visited[cell] = True"),
        ("no-pop", "cell = pop", "cell = stack.pop()"),
        ("past-goal", "the goal test", "is_goal[cell]"),
    ],
)
def test_the_missing_line_is_pointed_out(desk, bug, missing, line):
    screen = desk("first", "--bug", bug)
    assert f"MISSING: {missing}" in screen.text and f"MISSING: {line}" in screen.press("c").text
    assert not re.search(r"\S\.\.\.$", screen.text, re.MULTILINE)
    right = run_of(Search(screen.root.search.maze), "").scene(0, Shown(PYTHON)).code.lines
    assert all(line in right[number] for number in screen.root.scene().code.faulty)


def test_a_bug_is_for_the_backtracker_and_comes_alone(run):
    assert "backtrack" in run("solve", "--bug", "no-pop", "--solver", "bfs").refusal
    assert "one bug" in run("solve", "--bug", "no-pop", "--die-on-return").refusal
