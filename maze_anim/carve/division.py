"""Recursive division: it starts with one open chamber, and adds walls where others carve."""

from random import Random

from ..search.state import START, TAKE, state
from .rooms import FIRST_ROOM, Carving, Rooms, pick

PSEUDOCODE = (
    ("start with one open chamber", "start"),
    ("while a chamber is wide:", "done"),
    ("  cut it with a wall", "take"),
    ("  that has one door", "take"),
    ("  keep both halves to cut", ""),
)
SENTENCES = {
    "start": "The whole board is one open chamber.",
    "take": "Cut a chamber in two with a wall, and leave a door at {cell}.",
}


def division(rooms: Rooms, dice: Random) -> Carving:
    whole = range(1, rooms.rows - 1), range(1, rooms.cols - 1)
    chambers = [whole] if _is_wide(whole) else []
    yield state(START, FIRST_ROOM, 1, len(chambers), None)

    while chambers:
        rows, cols = chambers.pop()
        if len(rows) > len(cols) or (len(rows) == len(cols) and dice.random() < 0.5):
            row = pick(dice, rows[1::2])
            wall = [(row, col) for col in cols]
            halves = (range(row + 1, rows.stop), cols), (range(rows.start, row), cols)
        else:
            col = pick(dice, cols[1::2])
            wall = [(row, col) for row in rows]
            halves = (rows, range(col + 1, cols.stop)), (rows, range(cols.start, col))
        door = wall.pop(pick(dice, range(0, len(wall), 2)))
        chambers += filter(_is_wide, halves)
        yield state(TAKE, door, 1, len(chambers), None, wall)


def _is_wide(chamber: tuple[range, range]) -> bool:
    return min(map(len, chamber)) > 1
