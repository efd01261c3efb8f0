"""What the screen says and shows for the generator that carves by backtracking."""

from collections.abc import Iterator
from functools import partial

from maze_anim.algorithms.generators.backtracker import backtracker
from maze_anim.algorithms.generators.rooms import FIRST_ROOM
from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import cell_name
from maze_anim.runs.maze.narration.decision import Decision
from maze_anim.runs.maze.narration.narration import Narration
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.code import Listing
from maze_anim.scene.panel import Panel, stack_panel
from maze_anim.words.language import Lines, Phrase

from . import carving

SENTENCES = {
    PUSH: Phrase(
        "Of the closed rooms, chance picks {way}. Next, push {origin} and carve to {cell}."
    ),
    POP: Phrase("Dead end: no closed room lies beside {origin}. Next, pop {cell}."),
}
# A Listing says which lines each kind of step runs, counting from 0. "1y 2n 6-8" means that
# the condition on line 1 is true, the one on line 2 is false, and lines 6 to 8 run.
PSEUDOCODE = Listing(
    Lines(
        "open the first room",
        "repeat:",
        "  if a room beside is closed:",
        "    push, and open one of them",
        "  else if the stack has rooms:",
        "    pop, and move back",
        "  else: stop",
    ),
    {PUSH: "2y 3", POP: "2n 4y 5"},
)
PYTHON = Listing((backtracker,), {PUSH: "5 6 7y 8-12", POP: "5 6 7n 13y 14 15"})


def explain(moment: Moment) -> Decision:
    if moment.is_last:
        return Decision("")
    action = moment.after.action
    text = carving.fill_in(SENTENCES[action], moment.cell, moment.after.cell)
    return Decision(text, (action,), is_dead_end=action is POP)


def panel(moment: Moment) -> Panel:
    def from_top() -> Iterator[str]:
        return (cell_name(below.cell) for below in moment.trail())

    popped = cell_name(moment.cell) if moment.action is POP else ""
    return stack_panel(moment.depth, from_top, cell_name(FIRST_ROOM), popped=popped)


NARRATION = Narration(
    explain=explain,
    board=partial(carving.board, carving.on_the_stack),
    panel=panel,
    legend=carving.WITH_STACK,
    pseudocode=PSEUDOCODE,
    python=PYTHON,
)
