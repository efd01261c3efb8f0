"""Everything on one page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..language import Phrase, Text
from .board import Board
from .code import Code
from .panel import STACK_NOTES, Panel
from .roles import Role
from .tree import SearchTree

COUNTER = Phrase("Step {step}")


class Header(NamedTuple):
    name: str
    rules: tuple[str, ...] = ()  # ever shorter ways to say the same
    counter: str = ""
    status: str = ""
    tally: str = ""  # of solutions


@dataclass
class Scene:
    header: Header
    board: Board
    sentence: str = ""
    notice: tuple[str, Role] = ("", Role.TEXT)
    panel: Panel | None = None
    # As wide as any that the run will show, so that nothing jumps:
    widest_label: str = ""
    row_notes: Sequence[Text] = STACK_NOTES
    panel_notes: Sequence[Text] = ()
    shows_popped: bool = True  # beside the stack
    facts: tuple[str, ...] = ()  # for the line above the sentence, where no sight has words
    code: Code | None = None
    tree: SearchTree | None = None
    solutions: tuple[str, ...] | None = None  # the latest, where the tree is the main picture
    # For a comparison:
    figures: tuple[str, ...] = ()
    verdict: str = ""
