"""The headline: the bug, order or convention under which the whole output is right."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_anim import load
from maze_anim.marking.checking.check import check
from maze_anim.marking.checking.output import Output
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.search import Search
from tests.sample_mazes import any_maze, walk


def printed(search, shift=0):
    return [f"{state.cell[0] + shift} {state.cell[1] + shift}" for state in walk(search)[1:]]


@pytest.mark.parametrize(
    ("bug", "maze", "headline"),
    [
        (
            "no-marks",
            "loop",
            "You never mark a cell as visited, so the walker goes between (1,6) and (1,7)",
        ),
        ("start-unmarked", "sealed", "You do not mark the start"),
        ("no-pop", "classroom", "You never pop"),
        ("past-goal", "classroom", "You do not stop on the goal"),
        ("die-on-return", "fork", "You stop as soon as the walker is back on the start"),
        ("push-new", "first", "You push the cell that you move to"),
        ("pop-front", "first", "You pop the oldest cell"),
        ("shared-rows", "classroom", "All rows of your visited table are one list"),
    ],
)
def test_the_bug_is_the_headline_and_the_wrong_step_comes_second(run, bug, maze, headline):
    output = "\n".join(printed(Search(load(maze), bug=bug)))
    first, second, *_ = run("check", maze, "-", stdin=output).out.splitlines()
    assert first.startswith(headline) and second.startswith("Wrong at step")
    assert ("popped too early" in second) == (bug == "shared-rows")
    assert run("check", maze, "-", "--json", stdin=output).json["bug"] == bug


@given(any_maze, st.sampled_from([*BUGS]), st.integers(0, 3))
def test_a_bug_is_named_only_for_its_whole_walk(maze, bug, cut):
    lines = printed(Search(maze, bug=bug))
    lines = lines[: len(lines) - cut]
    verdict = check(Search(maze), Output(lines, maze), [])
    if verdict.bug and verdict.hints[0].conventions == ():
        assert printed(Search(maze, bug=verdict.bug, variant=verdict.hints[0].variant)) == lines
    assert verdict.bug or verdict.is_right or cut or not lines


def test_a_bug_and_a_convention_are_named_together(run):
    output = "\n".join(printed(Search(load("classroom"), bug="no-pop"), shift=1))
    first = run("check", "classroom", "-", stdin=output).out.splitlines()[0]
    assert "You never pop" in first and "You count rows and columns from 1" in first


def test_two_causes_that_one_maze_cannot_tell_apart_are_both_given(run):
    text = run("check", "first", "-", stdin="1 2\n2 2\n3 2\n3 3\n3 4").out
    assert "only the final path" in text and "Or else you try down before right" in text


def test_an_output_that_repeats_itself_is_said_to_whatever_else_is_known(run):
    round_ = "1 2\n1 3\n2 3\n2 2\n"
    done = run("check", "room", "-", "--json", stdin=round_ * 9)
    assert (
        "goes round (1,2), (1,3), (2,3) and (2,2)" in done.json["reason"] and not done.json["bug"]
    )
    asked = run("check", "first", "-", stdin="go 1,2\nback to 1,1\n" * 9)
    assert asked.code == 2 and "goes between (1,2) and (1,1) for ever" in asked.err


def test_where_a_path_is_asked_for_the_advice_is_about_the_path(run, file):
    visits = "(1,1) (1,2) (1,3) (1,4) (2,2) (3,2) (3,3) (3,4)"
    assert (
        "Leave the dead ends out" in run("check", "first", "-", "--accept=path", stdin=visits).out
    )
    long = run(
        "check", file("S./../$."), "-", "--accept=any-shortest", "--order=drul", stdin="RDLD"
    ).out
    assert long.startswith(
        "You print a legal path, but not a shortest one.\nWrong at step 1: not a"
    )


def test_a_walk_that_only_ends_in_a_path_is_not_called_one(run):
    text = run(
        "check", "first", "-", stdin=run("trace", "first", "--bug", "start-unmarked").out
    ).out
    assert text.startswith("You do not mark the start") and "final path" not in text
