from dataclasses import replace

from ...scene.code import Pseudocode, Python
from ...scene.decision import Decision
from ...steps import START, TAKE
from ...timeline.moment import Moment
from ..kruskal import kruskal
from . import carving

SENTENCES = {
    START: "Every room is open, and is a region of its own.",
    TAKE: "The wall {cell} is between two regions: open it, and they become one.",
}
KEPT = {TAKE: "Both sides of the wall {cell} are one region: opening it would make a loop."}
PSEUDOCODE: Pseudocode = (
    ("each room is its own region", START),
    ("while two regions remain:", None),
    ("  take a wall at random", TAKE),
    ("  if it is between two regions:",),
    ("    open it, and merge them",),
)
PYTHON = Python((kruskal,), {START: "yield START", TAKE: "draw("})


def explain(moment: Moment) -> Decision:
    return carving.explain(SENTENCES if moment.has_changed(moment.cell) else KEPT, moment)


NARRATION = replace(
    carving.counting(SENTENCES, "Regions ({size})", PSEUDOCODE, PYTHON), explain=explain
)
