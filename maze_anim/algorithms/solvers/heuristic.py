"""A guess at the moves left to a goal that is never too high."""

from collections.abc import Callable
from functools import lru_cache

from maze_anim.algorithms.graph import Graph
from maze_anim.mazes.maze import GOAL, Maze
from maze_anim.mazes.moves import has_diagonals

FAR = 2**31 - 1  # more moves than any path has
MANY_GOALS = 64

Box = tuple[int, int, int, int]  # top, bottom, left, right


def heuristic(graph: Graph) -> Callable[[int], int]:
    diagonals, boxes = has_diagonals(graph.order), _boxes(graph.maze)

    def moves_left(cell: int) -> int:
        row, col = graph.cell(cell)
        guesses = []
        for top, bottom, left, right in boxes:
            down, across = max(top - row, row - bottom, 0), max(left - col, col - right, 0)
            # A diagonal move gains a row and a column at once.
            guesses.append(max(down, across) if diagonals else down + across)
        return min(guesses)

    return moves_left


@lru_cache(maxsize=1)
def _boxes(maze: Maze) -> list[Box]:
    """One round each goal, or else one round them all: a weaker guess, but a quick one."""
    tiles, cols = maze.tiles, range(maze.cols)
    if tiles.count(GOAL) <= MANY_GOALS:
        return [(row, row, col, col) for row, col in maze.each_goal()]
    left, right = (
        next(col for col in side if GOAL in tiles[col :: maze.cols]) for side in (cols, cols[::-1])
    )
    return [(tiles.find(GOAL) // maze.cols, tiles.rfind(GOAL) // maze.cols, left, right)]
