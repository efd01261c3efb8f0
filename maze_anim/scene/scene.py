"""Everything on one page."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from maze_anim.words.language import Phrase, Text

from .board import Board, Pointer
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


class Emphasis(Enum):
    """What a scene most needs room for."""

    BOARD = auto()  # a maze, or a puzzle's squares
    TREE = auto()  # with a row of items above it, and the solutions below
    BOARD_AND_SOURCE = auto()  # a program that has a grid
    SOURCE = auto()  # a program with one row of cells, or none


class Reason(NamedTuple):
    """One item on the line above the sentence."""

    words: tuple[str, ...]  # ever shorter ways to say the same
    pointer: Pointer | None = None  # the mark on the board that it explains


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
    emphasis: Emphasis = Emphasis.BOARD
    facts: tuple[str, ...] = ()  # such as the values of variables
    code: Code | None = None
    tree: SearchTree | None = None
    solutions: tuple[str, ...] | None = None  # the latest, where the tree is the main picture
    # For a comparison:
    figures: tuple[str, ...] = ()
    verdict: str = ""

    @property
    def reasons(self) -> list[Reason]:
        """These say what the next step looks at, and why it goes where it does."""
        seen = [Reason(sight.words, sight.pointer) for sight in self.board.sights if sight.words]
        return seen + [Reason((fact,)) for fact in self.facts]
