"""What the screen says and shows for recursive division."""

from maze_anim.algorithms.generators.division import division
from maze_anim.algorithms.steps import START, TAKE
from maze_anim.scene.code import Listing
from maze_anim.words.language import Lines, Phrase

from . import carving

SENTENCES = {
    START: Phrase("The whole board is one open chamber."),
    TAKE: Phrase("Cut a chamber in two with a wall, and leave a door at {cell}."),
}
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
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
PYTHON = Listing((division,), {START: "3", TAKE: "5y 6 17-19 22"})

NARRATION = carving.narration_with_a_count(
    SENTENCES, Phrase("Chambers ({size})"), PSEUDOCODE, PYTHON
)
