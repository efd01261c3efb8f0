"""The solvers find the paths that they promise. networkx gives the right answers."""

from inspect import getsource
from itertools import pairwise, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_anim import Outcome, parse, parse_order, solve
from maze_anim.algorithms.solvers.backtrack import backtrack
from maze_anim.mazes.moves import move_between, moved
from maze_anim.runs.maze import limits
from maze_anim.runs.maze.run import timeline_of
from maze_anim.runs.maze.search import SOLVERS, Search
from tests.sample_mazes import (
    any_maze,
    any_order,
    drawn,
    room,
    scattered,
    searches,
    straight_orders,
    walk,
)


def graph_of(maze, order):
    cells = set(filter(maze.is_open, product(range(maze.rows), range(maze.cols))))
    graph = nx.DiGraph((a, moved(a, m)) for a in cells for m in order if moved(a, m) in cells)
    graph.add_node(maze.start)
    return graph


def distance(maze, order):
    """Returns the moves to the nearest goal according to networkx, or None."""
    lengths = nx.single_source_shortest_path_length(graph_of(maze, order), maze.start)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


def assert_legal(path, maze, order):
    assert path[0] == maze.start and path[-1] in maze.goals and len(set(path)) == len(path)
    assert all(maze.is_open(b) and move_between(a, b) in order for a, b in pairwise(path))


def cells(maze, solver, order="ruld"):
    return [state.cell for state in walk(Search(maze, solver, parse_order(order)))]


@pytest.mark.parametrize("solver", [name for name in SOLVERS if not SOLVERS[name].straight_only])
@given(st.data())
def test_a_maze_is_solved_by_a_legal_path_exactly_when_a_goal_can_be_reached(solver, data):
    search = data.draw(searches(solver))
    maze = search.maze
    order = search.order
    result = solve(maze, solver, order)
    if distance(maze, order) is None:
        assert (result.outcome, result.path) == (Outcome.NO_WAY, None)
    else:
        assert_legal(result.path, maze, order)


@pytest.mark.parametrize("solver", ["bfs", "astar", "shortest"])
@given(any_maze | scattered(smallest=10, largest=12, most_goals=100), any_order)
def test_the_path_is_a_shortest_one(solver, maze, order):
    path = solve(maze, solver, order).path
    assert (path and len(path) - 1) == distance(maze, order)


@given(any_maze, any_order)
def test_recursion_makes_the_same_moves_one_frame_deeper(maze, order):
    calls, pushes = (walk(Search(maze, name, order)) for name in ("recursive", "backtrack"))
    assert [s._replace(depth=s.depth - 1) for s in calls] == list(pushes)


@given(any_maze, any_order)
def test_dfs_explores_in_the_order_that_the_backtracker_first_visits(maze, order):
    first_visits = [s.cell for s in walk(Search(maze, order=order)) if s.visits == 1]
    assert [s.cell for s in walk(Search(maze, "dfs", order))] == first_visits


@given(any_maze, straight_orders)
def test_the_wall_follower_always_ends_and_claims_no_more_than_it_knows(maze, order):
    result = solve(maze, "wall", order)
    if result.path:
        assert_legal(result.path, maze, order)
    else:
        walled_in = not maze.neighbours(maze.start, order)
        assert result.outcome is (Outcome.NO_WAY if walled_in else Outcome.GAVE_UP)


def test_the_wall_follower_turns_to_its_right_hand():
    assert cells(drawn("#.#/S.$/#.#"), "wall") == [(1, 0), (1, 1), (2, 1), (1, 1), (1, 2)]


def test_astar_breaks_ties_by_lower_h_and_then_by_age():
    maze = drawn("S../.../..$")
    assert cells(maze, "astar") == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    assert cells(maze, "astar", "drul") == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]


def test_recursion_survives_a_path_of_100_000_cells():
    assert solve(parse("S" + "." * 99_998 + "$"), "recursive").peak == 100_000


def test_the_stack_overflows_when_a_call_would_pass_the_limit():
    result = solve(parse("S..$"), "recursive", stack_limit=3)
    assert (result.outcome, result.steps, result.peak) == (Outcome.OVERFLOW, 2, 3)
    assert solve(parse("S..$"), "recursive", stack_limit=4).outcome is Outcome.SOLVED


def test_pruning_crosses_an_empty_room_in_under_300_000_steps():
    result = solve(room(60, 60), "shortest")
    assert len(result.path) - 1 == 118 and result.steps < 300_000


@pytest.mark.parametrize(("side", "paths"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_all_paths_counts_the_ways_across_an_open_room(side, paths):
    assert solve(room(side, side), "all-paths").paths == paths  # OEIS A007764


@given(searches("all-paths"))
def test_all_paths_finds_each_simple_path_once_and_ends_on_the_start(search):
    maze = search.maze
    graph = graph_of(maze, search.order)
    states = walk(search)
    graph.remove_edges_from(list(graph.out_edges(maze.goals & set(graph))))
    expected = sorted(nx.all_simple_paths(graph, maze.start, maze.goals & set(graph)))
    found = [[*state.stack, state.cell] for state in states if state.cell in maze.goals]
    assert sorted(found) == expected and states[-1].cell == maze.start
    assert solve(maze, "all-paths", search.order).path == next(iter(found), None)


def test_unmark_enters_a_cell_again_by_another_way_but_not_by_the_same_way():
    assert cells(drawn("S.#$/..##"), "unmark") == [
        *[(0, 0), (0, 1), (1, 1), (1, 0), (1, 1), (0, 1)],
        *[(0, 0), (1, 0), (1, 1), (0, 1), (1, 1), (1, 0), (0, 0)],
    ]


@pytest.mark.parametrize("solver", ["unmark", "all-paths"])
def test_unmarking_gives_up_at_its_limit_and_says_why(solver, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STEPS", 1000)
    result = solve(drawn("S...#$/....##/....../......"), solver)
    assert (result.outcome, result.steps) == (Outcome.GAVE_UP, 1000)
    assert "1,000 steps" in result.reason and "exponential" in result.reason


@pytest.mark.parametrize("solver", SOLVERS)
@given(st.data())
def test_the_totals_alone_agree_with_the_whole_recording(solver, data):
    search = data.draw(searches(solver))
    quick = search.result()
    recorded = timeline_of(search).at(float("inf")).result
    assert quick._replace(path=list(quick.path or [])) == recorded._replace(
        path=list(recorded.path or [])
    )


def test_the_backtracker_is_narrow_enough_to_stand_beside_the_board():
    assert max(map(len, getsource(backtrack).splitlines())) <= 50
