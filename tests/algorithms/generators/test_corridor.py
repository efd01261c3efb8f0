"""The largest maze that `grade` sets, which needs a deep stack and pops a long way."""

from collections import deque
from itertools import groupby, permutations
from random import Random

import pytest

from maze_anim import solve
from maze_anim.marking.fair.mazes import CORRIDOR_SIDES, _corridor, set_of_tests
from maze_anim.mazes.moves import MOVES, STRAIGHT

CORRIDORS = {_corridor(Random(seed)) for seed in range(50)}
each_corridor = pytest.mark.parametrize(
    "maze", sorted(CORRIDORS, key=lambda maze: (maze.rows, maze.cols))
)


def walk(maze, order, room=None, drops=False):
    """Return the moves of a student's walker, whose full stack drops a push or overwrites one."""
    stack = deque(maxlen=room)
    cell = maze.start
    visited = {cell}
    steps = []
    while not maze.is_goal(cell):
        ahead = [other for other in maze.neighbours(cell, order) if other not in visited]
        if ahead:
            if not (drops and len(stack) == room):
                stack.append(cell)
            cell = ahead[0]
            visited.add(cell)
            steps.append(("push", cell))
        elif stack:
            cell = stack.pop()
            steps.append(("pop", cell))
        else:
            break
    return steps


def test_these_are_all_the_corridors_and_none_is_too_large():
    assert len(CORRIDORS) == len(CORRIDOR_SIDES) ** 2
    assert all(max(maze.rows, maze.cols) <= 55 for maze in CORRIDORS)


@pytest.mark.parametrize("seed", range(3))
def test_a_corridor_comes_last_and_changes_no_other_maze(seed):
    *others, last = set_of_tests(seed, STRAIGHT, allows_recursion=False).values()
    assert last in CORRIDORS
    assert others == list(set_of_tests(seed, STRAIGHT, allows_recursion=True).values())


@each_corridor
def test_every_order_pops_a_long_way_and_then_reaches_the_goal(maze):
    for order in permutations(STRAIGHT):
        steps = walk(maze, order)
        runs = groupby(action for action, _ in steps)
        assert max(len(list(run)) for action, run in runs if action == "pop") >= 146
        assert maze.is_goal(steps[-1][1])


@each_corridor
@pytest.mark.parametrize(("room", "drops"), [(100, False), (128, False), (100, True), (1000, True)])
def test_a_small_stack_changes_the_walk_in_every_order(maze, room, drops):
    for order in permutations(STRAIGHT):
        assert walk(maze, order, room, drops) != walk(maze, order)


@each_corridor
@pytest.mark.parametrize("order", [STRAIGHT, tuple(MOVES.values())])
def test_even_the_shortest_path_is_too_deep_for_pythons_recursion(maze, order):
    assert len(solve(maze, "bfs", order).path) > 1000
