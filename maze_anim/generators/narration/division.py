from ...scene.code import Pseudocode, Python
from ...steps import START, TAKE
from ..division import division
from . import carving

SENTENCES = {
    START: "The whole board is one open chamber.",
    TAKE: "Cut a chamber in two with a wall, and leave a door at {cell}.",
}
PSEUDOCODE: Pseudocode = (
    ("start with one open chamber", START),
    ("while a chamber is wide:", None),
    ("  cut it with a wall", TAKE),
    ("  that has one door",),
    ("  keep both halves to cut",),
)
PYTHON = Python((division,), {START: "yield START", TAKE: "chambers.pop"})

NARRATION = carving.counting(SENTENCES, "Chambers ({size})", PSEUDOCODE, PYTHON)
