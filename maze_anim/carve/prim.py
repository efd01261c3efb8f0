"""Prim: the maze grows outward, by a random room of its frontier at each step."""

from random import Random

from ..moves import Cell
from ..search.state import START, TAKE, state
from .rooms import FIRST_ROOM, Carving, Rooms, draw, pick, wall_between

PSEUDOCODE = (
    ("open the first room", "start"),
    ("while the frontier has rooms:", "done"),
    ("  take one at random, and", "take"),
    ("  join it to an open room", "take"),
    ("  add the closed rooms beside", "take"),
)
SENTENCES = {
    "start": "Open the first room, {cell}. The rooms beside it are the frontier.",
    "take": "Chance picks {cell} from the frontier: join it to an open room beside it.",
}


def prim(rooms: Rooms, dice: Random) -> Carving:
    is_open = {FIRST_ROOM: True}  # False for the frontier
    frontier: list[Cell] = []
    action, room, carved = START, FIRST_ROOM, [FIRST_ROOM]

    while True:
        for other in rooms.beside(room):
            if other not in is_open:
                is_open[other] = False
                frontier.append(other)
        yield state(action, room, 1, len(frontier), None, carved)
        if not frontier:
            return
        action, room = TAKE, draw(dice, frontier)
        origin = pick(dice, [other for other in rooms.beside(room) if is_open.get(other)])
        is_open[room] = True
        carved = [wall_between(origin, room), room]
