"""The solver's own walk, with two changes: it picks at random, and it goes through walls."""

from random import Random

from ..search.state import POP, PUSH, START, Stack, state
from .rooms import FIRST_ROOM, Carving, Rooms, pick, wall_between

PSEUDOCODE = (
    ("open the first room", "start"),
    ("repeat:", ""),
    ("  if a room beside is closed:", ""),
    ("    push, carve into one", "push"),
    ("  else if the stack has rooms:", ""),
    ("    dead end: pop, move back", "pop"),
    ("  else: stop", "done"),
)
SENTENCES = {
    "start": "Open the first room, {cell}. The stack is empty.",
    "push": "Of the closed rooms beside, chance picks {way}: push {origin}, carve to {cell}.",
    "pop": "No closed room lies beside {origin}: dead end, so pop {cell} and move back there.",
}


def backtracker(rooms: Rooms, dice: Random) -> Carving:
    stack: Stack = None
    room, depth = FIRST_ROOM, 0
    opened = {room}
    yield state(START, room, 1, depth, stack, (room,))

    while True:
        if closed := [other for other in rooms.beside(room) if other not in opened]:
            origin, room = room, pick(dice, closed)
            stack, depth = (origin, stack), depth + 1
            opened.add(room)
            yield state(PUSH, room, 1, depth, stack, (wall_between(origin, room), room))
        elif stack:
            (room, stack), depth = stack, depth - 1
            yield state(POP, room, 1, depth, stack)
        else:
            return
