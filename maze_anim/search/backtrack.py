"""Depth-first search with an explicit stack: the lesson itself."""

from ..maze import Maze
from ..moves import STRAIGHT, Order
from .state import NO_WAY, POP, PUSH, START, Stack, Walk, solved, state

PSEUDOCODE = (
    ("stand on the start", "start"),
    ("until the cell is a goal:", ""),
    ("  if a neighbour is unvisited:", ""),
    ("    push the cell, move there", "push"),
    ("  else if the stack has cells:", ""),
    ("    dead end: pop, move back", "pop"),
    ("  else: die", "no-way"),
    ("the path is stack + goal", "solved"),
)


def backtrack(maze: Maze, order: Order = STRAIGHT) -> Walk:
    """Walk the maze, and yield the state after each push and each pop."""
    visits = maze.zeros()
    stack: Stack = None  # the cells behind the walker, as (top, rest)
    action, cell, depth = START, maze.start, 0

    while True:
        row, col = cell
        visits[row][col] += 1
        yield state(action, cell, visits[row][col], depth, stack)

        if cell in maze.goals:
            return solved((cell, stack))

        if neighbours := maze.unvisited(cell, order, visits):
            action, depth = PUSH, depth + 1
            stack = (cell, stack)
            cell = neighbours[0]
        elif stack:  # a dead end
            action, depth = POP, depth - 1
            cell, stack = stack
        else:  # back at the start, with nothing left to try
            return NO_WAY
