"""What the screen says and shows for a walk along a shortest path, after a game is won."""

from dataclasses import replace

from maze_anim.algorithms.steps import PUSH, SOLVED
from maze_anim.runs.maze.route import route
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Pointer, Sight
from maze_anim.scene.code import Listing
from maze_anim.words.language import Lines, Phrase

from . import backtrack
from .decision import Decision, filled

ONWARD = Phrase("The shortest path goes {way}. Next, push {here} and move to {there}.")


def explain(moment: Moment) -> Decision:
    if moment.is_last:
        return Decision(filled(backtrack.SENTENCES.solved, moment), (SOLVED,))
    ahead = Sight(moment.after.cell, Pointer.PUSH, moment.after.move)
    return Decision(filled(ONWARD, moment), (PUSH,), (ahead,))


NARRATION = replace(
    backtrack.NARRATION,
    explain=explain,
    # The numbers are the lines that each kind of step runs, counting from 0.
    pseudocode=Listing(Lines("find a shortest path by bfs", "walk along it"), {PUSH: "1"}),
    python=Listing((route,), {PUSH: "6 7", SOLVED: "6 8"}),
    untried=None,
    has_dead_ends=False,
)
