"""Kruskal: walls come down in random order, unless their two sides are joined already.

Rooms that are joined form a region. Following `parent` from any room of a region leads to the same
room, which stands for the whole region. Textbooks call this union-find.
"""

from random import Random

from maze_anim.algorithms.steps import START, TAKE
from maze_anim.mazes.moves import Cell

from .rooms import FIRST_ROOM, Carving, Rooms, draw, rooms_beside_wall


def kruskal(rooms: Rooms, rng: Random) -> Carving:
    parent = {room: room for room in rooms.every()}

    def region(room: Cell) -> Cell:
        while parent[room] != room:
            parent[room] = parent[parent[room]]  # halve the way for next time
            room = parent[room]
        return room

    walls = list(rooms.inner_walls())
    regions = len(parent)
    yield START, FIRST_ROOM, list(parent), regions
    while regions > 1:
        wall = draw(rng, walls)
        one, other = map(region, rooms_beside_wall(wall))
        carved = []
        if one != other:
            parent[one] = other
            regions -= 1
            carved.append(wall)
        yield TAKE, wall, carved, regions
