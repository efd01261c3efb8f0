"""The word for each kind of step."""

from maze_anim.algorithms.steps import MOVE, POP, PUSH, START, TAKE
from maze_anim.words.language import Phrase

ACTION_WORDS = {
    START: Phrase("start", "action"),
    PUSH: Phrase("push", "action"),
    POP: Phrase("pop", "action"),
    TAKE: Phrase("take", "action"),
    MOVE: Phrase("move", "action"),
}
