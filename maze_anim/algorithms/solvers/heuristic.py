"""A guess at the number of moves from a cell to the nearest goal.

The guess ignores walls, so it is never too high. `astar` and `shortest` rely on that.
"""

from collections.abc import Callable
from functools import lru_cache

from maze_anim.algorithms.graph import Graph
from maze_anim.mazes.maze import GOAL, Maze
from maze_anim.mazes.moves import has_diagonals

FAR = 2**31 - 1  # more moves than any path has
MANY_GOALS = 64  # With more goals than this, measuring the way to each one is too slow.

# A rectangle of cells: its top row, bottom row, left column and right column.
Box = tuple[int, int, int, int]


def heuristic(graph: Graph) -> Callable[[int], int]:
    """Returns a function that guesses how many moves are left from a cell."""
    allows_diagonals = has_diagonals(graph.order)
    boxes = _boxes_round_goals(graph.maze)

    def moves_left(cell: int) -> int:
        row, col = graph.cell(cell)
        guesses = []
        for top, bottom, left, right in boxes:
            rows_away = max(top - row, row - bottom, 0)
            cols_away = max(left - col, col - right, 0)
            if allows_diagonals:  # a diagonal move gains a row and a column at once
                guesses.append(max(rows_away, cols_away))
            else:
                guesses.append(rows_away + cols_away)
        return min(guesses)

    return moves_left


@lru_cache(maxsize=1)
def _boxes_round_goals(maze: Maze) -> list[Box]:
    """Returns a box for each goal, or one box round them all if there are many.

    One box gives a weaker guess, but a quick one.
    """
    if maze.tiles.count(GOAL) <= MANY_GOALS:
        return [(row, row, col, col) for row, col in maze.each_goal()]

    def has_goal(col: int) -> bool:
        return GOAL in maze.tiles[col :: maze.cols]

    top = maze.tiles.find(GOAL) // maze.cols
    bottom = maze.tiles.rfind(GOAL) // maze.cols
    left = next(col for col in range(maze.cols) if has_goal(col))
    right = next(col for col in reversed(range(maze.cols)) if has_goal(col))
    return [(top, bottom, left, right)]
