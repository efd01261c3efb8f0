"""Backtracking that goes on after a goal, and prunes what cannot be shorter."""

from array import array
from math import inf

from ..maze import Maze
from ..moves import STRAIGHT, Order
from .heuristic import heuristic
from .state import NO_WAY, POP, PUSH, START, Stack, Walk, solved, state

PSEUDOCODE = (
    ("stand on the start", "start"),
    ("repeat:", ""),
    ("  on a goal: keep the path", "goal"),
    ("  if a neighbour is reached", ""),
    ("  sooner than before, and could", ""),
    ("  beat the best: push, move", "push"),
    ("  else pop, or stop if empty", "pop no-way"),
    ("the best path is shortest", "solved"),
)


def shortest(maze: Maze, order: Order = STRAIGHT) -> Walk:
    moves_left = heuristic(maze, order)
    visits = [array("I", [0]) * maze.cols for _ in range(maze.rows)]
    best_depth = [array("f", [inf]) * maze.cols for _ in range(maze.rows)]
    best_path: Stack = None
    best_length = inf
    stack: Stack = None
    action, cell, depth = START, maze.start, 0

    while True:
        row, col = cell
        visits[row][col] += 1
        best_depth[row][col] = depth
        yield state(action, cell, visits[row][col], depth, stack)

        if cell in maze.goals:
            best_path, best_length = (cell, stack), depth

        for r, c in maze.neighbours(cell, order):
            if depth + 1 < best_depth[r][c] and depth + 1 + moves_left((r, c)) < best_length:
                action, depth = PUSH, depth + 1
                cell, stack = (r, c), (cell, stack)
                break
        else:  # every branch is pruned
            if not stack:
                return solved(best_path) if best_path else NO_WAY
            action, depth = POP, depth - 1
            cell, stack = stack
