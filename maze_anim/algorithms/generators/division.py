"""Recursive division: it starts with one open chamber, and adds walls where others carve."""

from random import Random

from maze_anim.algorithms.steps import START, TAKE

from .rooms import FIRST_ROOM, Carving, Rooms, pick


def division(rooms: Rooms, rng: Random) -> Carving:
    whole = range(1, rooms.rows - 1), range(1, rooms.cols - 1)
    chambers = [whole] if _is_wide(whole) else []
    yield START, FIRST_ROOM, [], len(chambers)

    while chambers:
        rows, cols = chambers.pop()
        if len(rows) > len(cols) or (len(rows) == len(cols) and rng.random() < 0.5):
            row = pick(rng, rows[1::2])
            wall = [(row, col) for col in cols]
            halves = (range(row + 1, rows.stop), cols), (range(rows.start, row), cols)
        else:
            col = pick(rng, cols[1::2])
            wall = [(row, col) for row in rows]
            halves = (rows, range(col + 1, cols.stop)), (rows, range(cols.start, col))
        door = wall.pop(pick(rng, range(0, len(wall), 2)))
        chambers += filter(_is_wide, halves)
        yield TAKE, door, wall, len(chambers)


def _is_wide(chamber: tuple[range, range]) -> bool:
    return min(map(len, chamber)) > 1
