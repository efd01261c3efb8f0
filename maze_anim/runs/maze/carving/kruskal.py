"""What the screen says and shows for Kruskal's generator."""

from dataclasses import replace

from maze_anim.algorithms.generators.kruskal import kruskal
from maze_anim.algorithms.steps import START, TAKE
from maze_anim.runs.maze.narration.decision import Decision
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.words.language import Lines, Phrase

from . import carving

SENTENCES = {
    START: Phrase("Every room is open, and is a region of its own."),
    TAKE: Phrase("The wall {cell} is between two regions: open it, and they become one."),
}
WALL_STAYS = {
    TAKE: Phrase("Both sides of the wall {cell} are one region: opening it would make a loop.")
}
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "each room is its own region",
        "while two regions remain:",
        "  take a wall at random",
        "  if it is between two regions:",
        "    open it, and merge them",
    ),
    {START: "0", TAKE: "1y 2 3"},
)
PYTHON = Listing((kruskal,), {START: "11", TAKE: "12y 13-15 20"})


def explain(moment: Moment) -> Decision:
    if moment.has_changed(moment.cell):
        return carving.explain(SENTENCES, moment)
    return carving.explain(WALL_STAYS, moment)


NARRATION = replace(
    carving.narration_with_a_count(SENTENCES, Phrase("Regions ({size})"), PSEUDOCODE, PYTHON),
    explain=explain,
)
