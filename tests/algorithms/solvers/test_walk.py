"""The backtracker's walk, step by step, as a user of the Python API sees it."""

import itertools

import pytest

from maze_anim import Outcome, backtrack, parse, solve
from maze_anim.mazes.moves import NAMES, move_between
from maze_anim.runs.maze.search import SOLVERS
from tests.sample_mazes import drawn


def moves(maze):
    """Returns the walk, with the initial of the direction for a push, and a dash for a pop."""
    states = list(backtrack(maze))
    return "".join(
        NAMES[move_between(a.cell, b.cell)][0].upper() if b.action == "push" else "-"
        for a, b in itertools.pairwise(states)
    )


@pytest.mark.parametrize(
    ("rows", "walk", "outcome"),
    [
        ("S.#$", "R-", "no-way"),
        ("S#$", "", "no-way"),
        ("S/#/$", "", "no-way"),
        ("S../##$", "RRD", "solved"),
        ("S../.#./.../#$#", "RRDDLLU--D", "solved"),
        ("S./$.", "RDL", "solved"),
    ],
)
def test_the_walk_tries_right_up_left_down_and_never_wraps_round(rows, walk, outcome):
    assert (moves(drawn(rows)), solve(drawn(rows)).outcome) == (walk, outcome)


def test_a_branch_left_at_the_start_is_still_tried():
    maze = parse("""
        #####
        #S..#
        #.###
        #..$#
        #####
    """)
    assert solve(maze).path == [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3)]


def test_die_on_return_gives_up_only_when_a_branch_is_untried():
    forked = solve(drawn("S./.#/$#"), die_on_return=True)
    assert (forked.outcome, forked.steps) == (Outcome.GAVE_UP, 2)
    assert "going down, to (1,0), untried" in forked.reason
    assert solve(drawn("S.#$"), die_on_return=True).outcome is Outcome.NO_WAY


def test_states_stay_true_after_the_walk_has_gone_on():
    states = list(backtrack(drawn("S.#/.##/..$")))
    assert [(s.action, s.cell, s.visits, s.stack) for s in states[:4]] == [
        ("start", (0, 0), 1, []),
        ("push", (0, 1), 1, [(0, 0)]),
        ("pop", (0, 0), 2, []),
        ("push", (1, 0), 1, [(0, 0)]),
    ]


def test_a_deep_state_can_be_printed_compared_and_hashed():
    maze = parse("S" + "." * 5000 + "$")
    *_, before, last = backtrack(maze)
    *_, again = backtrack(maze)
    assert last == again and last != before and len({last, again}) == 1
    assert repr(last).endswith("(0, 5000)])")


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_solves_a_long_corridor(solver):
    assert len(solve(parse("S" + "." * 5000 + "$"), solver).path) == 5002


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_start_on_a_goal_is_solved_in_no_steps(solver):
    result = solve(parse("S.$", goals=[(0, 0)]), solver)
    assert (result.steps, result.path) == (0, [(0, 0)])
