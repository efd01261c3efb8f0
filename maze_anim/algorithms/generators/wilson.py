"""Wilson: random walks, with their loops erased, join the maze one after another."""

from random import Random

from maze_anim.algorithms.steps import MOVE, POP, PUSH, START, TAKE
from maze_anim.mazes.moves import Cell

from .rooms import Carving, Rooms, pick, wall_between

# How far a walk may get ahead of its first room, as a multiple of the board's short side.
FARTHEST_AHEAD = 4


def wilson(rooms: Rooms, rng: Random) -> Carving:
    short_side = min(rooms.rows, rooms.cols)
    middle = short_side // 4 * 2 + 1  # odd, as every room's row and column are
    root = middle, middle
    opened = {root}
    yield START, root, [root], 0

    # Along a thin strip, a free walk takes quadratic time. So go along it, and limit how far a
    # walk gets ahead. On other boards no walk reaches the limit, and all mazes are equally likely.
    long_axis = 1 if rooms.cols > rooms.rows else 0
    limit = FARTHEST_AHEAD * short_side
    for first in sorted(rooms.every(), key=lambda room: room[long_axis]):
        if first in opened:
            continue
        stack: list[Cell] = []
        room = first
        walked = {first}
        yield MOVE, room, [], 0
        while room not in opened:
            ahead = pick(rng, rooms.beside(room))
            if ahead in walked:
                while room != ahead:
                    walked.remove(room)
                    room = stack.pop()
                    yield POP, room, [], len(stack)
            elif ahead[long_axis] - first[long_axis] <= limit:
                stack.append(room)
                room = ahead
                walked.add(room)
                yield PUSH, room, [], len(stack)
        while stack:
            origin = room
            room = stack.pop()
            yield TAKE, room, [wall_between(origin, room), room], len(stack)
        opened |= walked
