"""Kruskal: walls come down in random order, unless their two sides are joined already."""

from random import Random

from ..moves import Cell
from ..search.state import START, TAKE, state
from .rooms import FIRST_ROOM, Carving, Rooms, draw, rooms_parted_by

PSEUDOCODE = (
    ("each room is its own region", "start"),
    ("while two regions remain:", "done"),
    ("  take a wall at random", "take"),
    ("  if it parts two regions:", ""),
    ("    open it, and merge them", ""),
)
SENTENCES = {
    "start": "Every room is open, and is a region of its own.",
    "take": "The wall {cell} parts two regions: open it, and they become one.",
    "unchanged": "Both sides of the wall {cell} are one region: opening it would make a loop.",
}


def kruskal(rooms: Rooms, dice: Random) -> Carving:
    parent = {room: room for room in rooms.every()}

    def region(room: Cell) -> Cell:
        while parent[room] != room:
            parent[room] = parent[parent[room]]  # halve the way for next time
            room = parent[room]
        return room

    walls, regions = list(rooms.inner_walls()), len(parent)
    yield state(START, FIRST_ROOM, 1, regions, None, list(parent))
    while regions > 1:
        wall = draw(dice, walls)
        one, other = map(region, rooms_parted_by(wall))
        if one != other:
            parent[one] = other
            regions -= 1
        yield state(TAKE, wall, 1, regions, None, [wall] if one != other else [])
