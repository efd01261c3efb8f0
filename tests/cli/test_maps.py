"""Each built-in map makes its point."""

from itertools import pairwise

import pytest

from maze_anim import Outcome, backtrack, load, solve
from maze_anim.mazes.catalog import built_in_maps
from maze_anim.mazes.moves import STRAIGHT


def dead_ends(name):
    steps = pairwise(backtrack(load(name)))
    return [a.cell for a, b in steps if (a.action, b.action) == ("push", "pop")]


def length(name, *how):
    return len(solve(load(name), *how).path) - 1


def test_first_has_one_dead_end_and_two_pops():
    assert (dead_ends("first"), solve(load("first")).steps, length("first")) == ([(1, 4)], 9, 5)


def test_classroom_is_nine_by_nine_with_two_dead_ends():
    maze = load("classroom")
    assert (maze.rows, maze.cols, maze.start) == (9, 9, (1, 1))
    assert (dead_ends("classroom"), length("classroom")) == ([(1, 7), (5, 5)], 16)


def test_loop_brings_the_walker_back_to_a_cell_deep_in_its_stack():
    maze = load("loop")
    state = list(backtrack(maze))[15]
    assert (1, 3) in maze.neighbours(state.cell, STRAIGHT) and (1, 3) in state.stack[:-1]
    assert solve(maze).path


def test_sealed_has_no_way_out():
    result = solve(load("sealed"))
    assert (result.outcome, result.steps, result.visited) == (Outcome.NO_WAY, 28, 15)


def test_detour_is_solved_the_long_way_round():
    assert (length("detour"), length("detour", "bfs")) == (30, 2)


def test_fork_defeats_die_on_return():
    right = solve(load("fork"))
    wrong = solve(load("fork"), die_on_return=True)
    assert (right.outcome, right.steps, wrong.outcome, wrong.steps) == ("solved", 22, "gave-up", 10)


def test_in_the_room_the_order_draws_the_path():
    assert (length("room"), length("room", "backtrack", "rdlu")) == (45, 13)


@pytest.mark.parametrize(("name", "steps"), [("deep", [16, 46]), ("near", [87, 6])])
def test_depth_first_wins_on_deep_and_breadth_first_on_near(name, steps):
    assert [solve(load(name), solver).steps for solver in ("backtrack", "bfs")] == steps


def test_the_wall_follower_circles_the_island():
    assert [solve(load("island"), s).outcome for s in ("wall", "backtrack")] == [
        "gave-up",
        "solved",
    ]


def test_diagonal_needs_its_third_direction():
    assert solve(load("diagonal")).outcome is Outcome.NO_WAY
    assert length("diagonal", "backtrack", "right,down,down-right") == 11


def test_rejoin_has_two_paths_through_the_same_cells():
    assert solve(load("rejoin"), "all-paths").paths == 2


def test_labyrinth_is_long_and_scrolls(desk):
    assert length("labyrinth") > 500
    assert "of 61, cols" in desk("labyrinth").text


@pytest.mark.parametrize("name", sorted(set(built_in_maps()) - {"labyrinth"}))
def test_a_small_map_fits_80x24_in_large_cells_and_plays_in_under_a_minute(name, desk):
    screen = desk(name)
    assert "z overview" not in screen.text and load(name).description in screen.text
    assert screen.wait(1).cell(load(name).start)[0].count("/") >= 1
    assert "finished" in screen.wait(58).text
