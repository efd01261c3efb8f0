from maze_anim.algorithms.generators.division import division
from maze_anim.algorithms.steps import START, TAKE
from maze_anim.scene.code import Listing
from maze_anim.words.language import Lines, Phrase

from . import carving

SENTENCES = {
    START: Phrase("The whole board is one open chamber."),
    TAKE: Phrase("Cut a chamber in two with a wall, and leave a door at {cell}."),
}
PSEUDOCODE = Listing(
    Lines(
        "start with one open chamber",
        "while a chamber is wide:",
        "  cut it with a wall",
        "  that has one door",
        "  keep both halves to cut",
    ),
    {START: "0", TAKE: "1y 2-4"},
)
PYTHON = Listing((division,), {START: "3", TAKE: "5y 6 15-17"})

NARRATION = carving.counting(SENTENCES, Phrase("Chambers ({size})"), PSEUDOCODE, PYTHON)
