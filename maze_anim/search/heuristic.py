"""A guess at the moves left to a goal that is never too high."""

from collections.abc import Callable

from ..maze import Maze
from ..moves import Cell, Order, has_diagonals

MANY_GOALS = 64


def heuristic(maze: Maze, order: Order) -> Callable[[Cell], int]:
    diagonals = has_diagonals(order)
    boxes = [(row, row, col, col) for row, col in maze.goals]
    if len(boxes) > MANY_GOALS:  # one box round them all is a weaker guess, but a quick one
        rows, cols = zip(*maze.goals, strict=True)
        boxes = [(min(rows), max(rows), min(cols), max(cols))]

    def moves_left(cell: Cell) -> int:
        row, col = cell
        guesses = []
        for top, bottom, left, right in boxes:
            down, across = max(top - row, row - bottom, 0), max(left - col, col - right, 0)
            # A diagonal move gains a row and a column at once.
            guesses.append(max(down, across) if diagonals else down + across)
        return min(guesses)

    return moves_left
