from functools import partial

from ...scene.code import Pseudocode, Python
from ...scene.narration import Narration
from ...scene.panel import panel_of
from ...steps import MOVE, POP, PUSH, START, TAKE
from ..wilson import wilson
from . import carving

SENTENCES = {
    START: "Open one room, {cell}. It is the whole maze so far.",
    MOVE: "{cell} is still closed: start a random walk there.",
    PUSH: "Chance picks {way}: push {origin}, walk to {cell}.",
    POP: "The walk met itself: erase the loop, and pop {cell}.",
    TAKE: "The walk has met the maze: pop {cell}, and open the way to it.",
}
PSEUDOCODE: Pseudocode = (
    ("open one room", START),
    ("for each closed room:", MOVE, None),
    ("  walk from it at random", PUSH),
    ("  erase any loop", POP),
    ("  on meeting the maze, open", TAKE),
    ("  the way that was walked",),
)

NARRATION = Narration(
    explain=partial(carving.explain, SENTENCES),
    board=partial(carving.board, carving.on_the_stack),
    panel=lambda moment: panel_of([below.cell for below in moment.trail()][::-1]),
    legend=carving.WITH_STACK,
    pseudocode=PSEUDOCODE,
    python=Python((wilson,), {action: f"yield {action.name}" for action in SENTENCES}),
    has_dead_ends=False,
)
