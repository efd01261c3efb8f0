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
KEPT = {TAKE: Phrase("Both sides of the wall {cell} are one region: opening it would make a loop.")}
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
PYTHON = Listing((kruskal,), {START: "10", TAKE: "11y 12 13 17"})


def explain(moment: Moment) -> Decision:
    return carving.explain(SENTENCES if moment.has_changed(moment.cell) else KEPT, moment)


NARRATION = replace(
    carving.counting(SENTENCES, Phrase("Regions ({size})"), PSEUDOCODE, PYTHON), explain=explain
)
