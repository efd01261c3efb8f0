"""Prim: the maze grows outward, by a random room of its frontier at each step.

The frontier is the closed rooms that lie beside an open one.
"""

from random import Random

from maze_anim.algorithms.steps import START, TAKE
from maze_anim.mazes.moves import Cell

from .rooms import FIRST_ROOM, Carving, Rooms, draw, pick, wall_between


def prim(rooms: Rooms, rng: Random) -> Carving:
    is_open = {FIRST_ROOM: True}  # False for the frontier
    frontier: list[Cell] = []
    action = START
    room = FIRST_ROOM
    carved = [room]

    while True:
        for other in rooms.beside(room):
            if other not in is_open:
                is_open[other] = False
                frontier.append(other)
        yield action, room, carved, len(frontier)
        if not frontier:
            return
        action = TAKE
        room = draw(rng, frontier)
        open_rooms = [other for other in rooms.beside(room) if is_open.get(other)]
        origin = pick(rng, open_rooms)
        is_open[room] = True
        carved = [wall_between(origin, room), room]
