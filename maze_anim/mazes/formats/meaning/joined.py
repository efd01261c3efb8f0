"""Tells whether a way leads from one cell to another, which is evidence of what is wall."""

from maze_anim.mazes.maze import WALL, with_margin
from maze_anim.mazes.moves import MOVES, STRAIGHT, Cell, Order, has_diagonals


def joining_moves(order: Order) -> Order:
    """Returns the moves that make two cells neighbours: all eight, if the order has a diagonal."""
    return tuple(MOVES.values()) if has_diagonals(order) else STRAIGHT


def are_joined(tiles: bytes, cols: int, first: Cell, last: Cell, moves: Order) -> bool:
    """Returns whether these moves lead from one cell to the other, over open cells."""
    width = cols + 1
    wall = bytes([WALL])
    # A move off the board lands in the margin, or in the wall that is added after the last row.
    unseen = with_margin(tiles, cols, wall) + wall * (width + 1)
    offsets = [down * width + across for down, across in moves]
    first_row, first_col = first
    last_row, last_col = last
    reached = [first_row * width + first_col]
    for index in reached:  # the list grows as it is read, like a queue
        for offset in offsets:
            if unseen[index + offset]:
                unseen[index + offset] = WALL
                reached.append(index + offset)
    return last_row * width + last_col in reached
