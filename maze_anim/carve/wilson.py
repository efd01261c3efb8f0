"""Wilson: random walks, with their loops rubbed out, join the maze one after another."""

from random import Random

from ..moves import Cell
from ..search.state import MOVE, POP, PUSH, START, TAKE, Stack, state
from .rooms import Carving, Rooms, pick, wall_between

PSEUDOCODE = (
    ("open one room", "start"),
    ("for each closed room:", "move done"),
    ("  walk from it at random", "push"),
    ("  rub out any loop", "pop"),
    ("  on meeting the maze, open", "take"),
    ("    the way that was walked", "take"),
)


def wilson(rooms: Rooms, dice: Random) -> Carving:
    short = min(rooms)
    root = short // 2 | 1, short // 2 | 1
    opened = {root}
    yield state(START, root, 1, 0, None, (root,))

    # Along a thin strip, a free walk takes quadratic time. So sweep along it, on a leash.
    axis, leash = rooms.cols > rooms.rows, 4 * short
    for first in sorted(rooms.every(), key=lambda room: room[axis]):
        if first in opened:
            continue
        trail: Stack = None
        room, walked = first, {first}
        yield state(MOVE, room, 1, 0, trail)
        while room not in opened:
            ahead = pick(dice, rooms.beside(room))
            if ahead in walked:
                while room != ahead and trail:
                    walked.remove(room)
                    room, trail = trail
                    yield state(POP, room, 1, len(walked) - 1, trail)
            elif ahead[axis] - first[axis] <= leash:
                room, trail = ahead, (room, trail)
                walked.add(room)
                yield state(PUSH, room, 1, len(walked) - 1, trail)
        yield from _open_the_way(room, trail, len(walked) - 1)
        opened |= walked


def _open_the_way(room: Cell, trail: Stack, depth: int) -> Carving:
    while trail:
        origin, (room, trail), depth = room, trail, depth - 1
        yield state(TAKE, room, 1, depth, trail, (wall_between(origin, room), room))
