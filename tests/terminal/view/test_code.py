"""The marked lines of Python are the lines that really run."""

import re
import sys
from dataclasses import replace
from inspect import getsourcelines
from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from maze_anim.algorithms.solvers.wall import Circling
from maze_anim.algorithms.steps import FOUND
from maze_anim.mazes.moves import STRAIGHT
from maze_anim.runs.maze.run import narration_of, run_of
from maze_anim.scene.run import PYTHON, Shown
from tests.sample_mazes import searches

SILENT = "else:|break|yield from"
CONDITION = " *(if|elif|while) (?!True)"


def lines_run(steps, functions):
    """Yields, for each step, the lines that lead to it, numbered as in the listing."""
    numbers = {}
    ran = set()
    for function in functions:
        lines, first = getsourcelines(function)
        start = max(numbers.values(), default=-2) + 2
        file = function.__code__.co_filename
        numbers |= {(file, first + n): start + n for n in range(len(lines))}

    def trace(frame, event, _):
        place = (frame.f_code.co_filename, frame.f_lineno)
        if event == "line" and place in numbers:
            ran.add(numbers[place])
        return trace

    before = sys.gettrace()
    is_over = False
    while not is_over:
        sys.settrace(trace)
        try:
            action, _ = next(steps)
        except (StopIteration, Circling):
            action = None
            is_over = True
        sys.settrace(before)
        if action is not FOUND:  # which is no step
            yield set(ran)
            ran.clear()


@pytest.mark.parametrize(
    "solver", ["backtrack", "recursive", "unmark", "all-paths", "shortest", "wall"]
)
@settings(max_examples=25)
@given(st.data())
def test_the_marked_lines_are_those_that_the_next_step_runs(solver, data):
    search = data.draw(searches(solver).map(lambda search: replace(search, order=STRAIGHT)))
    assume(search.maze.neighbours(search.maze.start, STRAIGHT))
    run = run_of(search, "")
    steps = search.solver.walk(search.graph)
    for step, ran in enumerate(islice(lines_run(steps, narration_of(search).python.source), 1, 40)):
        code = run.scene(run.reach(step), Shown(PYTHON)).code
        # Python reports no `else`, a `break` after its step, and a call each time it is resumed.
        silent = {n for n, line in enumerate(code.lines) if re.search(SILENT, line)}
        assert set(code.marked) - silent == ran - silent
        for n in ran - silent:
            assert bool(code.marked[n]) == bool(re.match(CONDITION, code.lines[n]))


def rounds_of_the_loop(search):
    """Returns the lines of each round of the `while`, unless it only drops an older copy."""
    lines, first = getsourcelines(search.solver.walk)
    rounds = [[]]

    def trace(frame, event, _):
        if event == "line" and frame.f_code is search.solver.walk.__code__:
            number = frame.f_lineno - first
            if lines[number].lstrip().startswith("while"):
                rounds.append([])
            rounds[-1].append(number)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    list(search.solver.walk(search.graph))
    sys.settrace(before)
    return [ran for ran in rounds[1:] if "continue" not in lines[ran[-1]]]


@pytest.mark.parametrize("solver", ["bfs", "dfs", "astar"])
@settings(max_examples=25)
@given(st.data())
def test_the_marked_lines_of_a_search_are_the_next_round_of_its_loop(solver, data):
    search = data.draw(searches(solver).map(lambda search: replace(search, order=STRAIGHT)))
    assume(search.maze.neighbours(search.maze.start, STRAIGHT))
    run = run_of(search, "")
    # The start is taken before step 0.
    for step, ran in enumerate(rounds_of_the_loop(search)[1:40]):
        code = run.scene(run.reach(step), Shown(PYTHON)).code
        if "path_to" in code.lines[ran[-1]]:  # the last frame returns the path
            last = run.scene(run.reach(step + 1), Shown(PYTHON)).code
            assert list(last.marked) == ran[-2:]
            assert set(code.marked) == set(ran[:-1])
        else:
            assert set(code.marked) == set(ran)
        for n, answer in code.marked.items():
            if re.match(CONDITION, code.lines[n]):
                assert str(answer) == ("yes" if n + 1 in ran else "no")
            else:
                assert str(answer) == ""


@pytest.mark.parametrize(
    ("command", "marked"),
    [
        ("fork --die-on-return", "raise Stopped"),
        ("generate --watch --size 3x3 --seed 1", "yield PUSH"),
        ("generate --watch --size 3x3 --seed 1 --algorithm prim", "yield"),
        ("generate --watch --size 3x3 --seed 1 --algorithm kruskal", "yield"),
        ("generate --watch --size 3x3 --seed 1 --algorithm wilson", "yield"),
        ("generate --watch --size 3x3 --seed 1 --algorithm division", "yield"),
    ],
)
def test_other_listings_mark_the_line_that_acts(desk, command, marked):
    screen = desk(*command.split(), "--step", size=(200, 60)).press("c", "c")
    assert marked in " ".join(screen.press("end" if "fork" in command else "right").marked_code)
