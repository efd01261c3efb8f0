"""The solver's own walk, with two changes: it picks at random, and it goes through walls."""

from random import Random

from maze_anim.algorithms.steps import POP, PUSH, START
from maze_anim.mazes.moves import Cell

from .rooms import FIRST_ROOM, Carving, Rooms, pick, wall_between


def backtracker(rooms: Rooms, rng: Random) -> Carving:
    stack: list[Cell] = []
    room = FIRST_ROOM
    opened = {room}
    yield START, room, [room], 0
    while True:
        closed = [other for other in rooms.beside(room) if other not in opened]
        if closed:
            stack.append(room)
            room = pick(rng, closed)
            opened.add(room)
            wall = wall_between(stack[-1], room)
            yield PUSH, room, [wall, room], len(stack)
        elif stack:
            room = stack.pop()
            yield POP, room, [], len(stack)
        else:
            return
