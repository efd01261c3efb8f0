"""Prim: the maze grows outward, by a random room of its frontier at each step."""

from random import Random

from maze_anim.algorithms.steps import START, TAKE
from maze_anim.mazes.moves import Cell

from .rooms import FIRST_ROOM, Carving, Rooms, draw, pick, wall_between


def prim(rooms: Rooms, rng: Random) -> Carving:
    is_open = {FIRST_ROOM: True}  # False for the frontier
    frontier: list[Cell] = []
    action, room, carved = START, FIRST_ROOM, [FIRST_ROOM]

    while True:
        for other in rooms.beside(room):
            if other not in is_open:
                is_open[other] = False
                frontier.append(other)
        yield action, room, carved, len(frontier)
        if not frontier:
            return
        action, room = TAKE, draw(rng, frontier)
        origin = pick(rng, [other for other in rooms.beside(room) if is_open.get(other)])
        is_open[room] = True
        carved = [wall_between(origin, room), room]
