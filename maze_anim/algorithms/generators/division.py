"""Recursive division starts with one open chamber, and adds walls where the others carve.

A chamber begins and ends with a room. So a wall may stand on every second line of it, `[1::2]`, and
a door may be at every second cell of that wall, `[::2]`.
"""

from random import Random

from maze_anim.algorithms.steps import START, TAKE

from .rooms import FIRST_ROOM, Carving, Rooms, pick

Chamber = tuple[range, range]  # its rows and its columns


def division(rooms: Rooms, rng: Random) -> Carving:
    whole = range(1, rooms.rows - 1), range(1, rooms.cols - 1)
    chambers = [whole] if _is_wide(whole) else []
    yield START, FIRST_ROOM, [], len(chambers)

    while chambers:
        rows, cols = chambers.pop()
        if _cuts_along_a_row(rows, cols, rng):
            row = pick(rng, rows[1::2])
            wall = [(row, col) for col in cols]
            first_half = (range(rows.start, row), cols)
            second_half = (range(row + 1, rows.stop), cols)
        else:
            col = pick(rng, cols[1::2])
            wall = [(row, col) for row in rows]
            first_half = (rows, range(cols.start, col))
            second_half = (rows, range(col + 1, cols.stop))
        door = pick(rng, wall[::2])
        wall.remove(door)
        for half in (second_half, first_half):
            if _is_wide(half):
                chambers.append(half)
        yield TAKE, door, wall, len(chambers)


def _cuts_along_a_row(rows: range, cols: range, rng: Random) -> bool:
    """Returns True for a tall chamber and False for a flat one. For a square, it tosses a coin."""
    if len(rows) == len(cols):
        return rng.random() < 0.5
    return len(rows) > len(cols)


def _is_wide(chamber: Chamber) -> bool:
    """Returns True if the chamber is more than a corridor, so that it can still be cut."""
    rows, cols = chamber
    return len(rows) > 1 and len(cols) > 1
