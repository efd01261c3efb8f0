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
SENTENCES = {
    "start": "Open one room, {cell}. It is the whole maze so far.",
    "move": "{cell} is still closed: start a random walk there.",
    "push": "Chance picks {way}: push {origin}, walk to {cell}.",
    "pop": "The walk met itself: rub out the loop, and pop {cell}.",
    "take": "The walk has met the maze: pop {cell}, and open the way to it.",
}


def wilson(rooms: Rooms, dice: Random) -> Carving:
    short_side = min(rooms)
    middle = short_side // 4 * 2 + 1  # odd, as every room's row and column are
    root = middle, middle
    opened = {root}
    yield state(START, root, 1, 0, None, (root,))

    # Along a thin strip, a free walk takes quadratic time. So sweep along it, on a leash.
    # The leash never tightens on other boards, where every maze is equally likely.
    long_axis = 1 if rooms.cols > rooms.rows else 0
    leash = 4 * short_side
    for first in sorted(rooms.every(), key=lambda room: room[long_axis]):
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
            elif ahead[long_axis] - first[long_axis] <= leash:
                room, trail = ahead, (room, trail)
                walked.add(room)
                yield state(PUSH, room, 1, len(walked) - 1, trail)
        yield from _open_the_way(room, trail, len(walked) - 1)
        opened |= walked


def _open_the_way(room: Cell, trail: Stack, depth: int) -> Carving:
    while trail:
        origin, depth = room, depth - 1
        room, trail = trail
        yield state(TAKE, room, 1, depth, trail, (wall_between(origin, room), room))
