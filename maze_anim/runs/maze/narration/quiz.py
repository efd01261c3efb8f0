"""Which steps of a walk a quiz asks about, and its reply to each answer."""

from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.moves import MOVES, Move, cell_name, moved
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.question import POP_OPTION, WRONG, Options, Question, Reply
from maze_anim.words.language import Phrase

from .mistakes import diagnose

ASKING = Phrase("The walker is on {here}. What happens next?")
PUSHES = {
    "left": Phrase("← Left", "button"),
    "up": Phrase("↑ Up", "button"),
    "down": Phrase("↓ Down", "button"),
    "right": Phrase("→ Right", "button"),
}
OPTIONS = (
    Options(
        PUSHES, Phrase("answer: push, and move that way"), ("arrows", Phrase("push", "footer"))
    ),
    POP_OPTION,
)


def teaches(now: Moment) -> bool:
    """Returns True at a fork, at a dead end, or beside a cell that the walker has visited."""
    ways_on = [cell for cell in now.maze.neighbours(now.cell, now.order) if cell != now.top]
    if len(ways_on) != 1:
        return True
    # One way on is a corridor, going in or backing out, unless it closes a loop.
    return now.action is not POP and now.after.action is POP


def question_at(now: Moment) -> Question:
    replies = {}
    for group in OPTIONS:
        for key in group.labels:
            replies[key] = _reply(now, MOVES.get(key))
    return Question(ASKING.format(here=cell_name(now.cell)), replies)


def _reply(now: Moment, answer: Move | None) -> Reply | None:
    """Returns why the answer is wrong, or None if it is right.

    An answer is the direction of a push, or None for a pop.
    """
    right_answer = now.after.move if now.after.action is PUSH else None
    if answer == right_answer:
        return None
    if answer is None:
        mistake = diagnose(now, now.cell, POP)
    else:
        mistake = diagnose(now, moved(now.cell, answer), PUSH)
    return Reply(mistake.cause.value, WRONG.format(why=mistake.detail))
