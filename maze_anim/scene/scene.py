"""A scene: everything that one step shows, as data."""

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
from .variables import ShownVariable

COUNTER = Phrase("Step {step}")
FOUND = Phrase("Found so far")


class Header(NamedTuple):
    """The top line of a scene."""

    name: str
    rules: tuple[str, ...] = ()  # several wordings of the search's rules, longest first
    counter: str = ""
    status: str = ""
    tally: str = ""  # how many solutions have been found


class Emphasis(Enum):
    """What a scene most needs room for."""

    BOARD = auto()  # a maze, or a puzzle's squares
    TREE = auto()  # with a row of items above it, and the solutions below
    BOARD_AND_SOURCE = auto()  # a program that has a grid
    SOURCE = auto()  # a program with one row of cells, or none


class Reason(NamedTuple):
    """One item on the line above the sentence."""

    words: tuple[str, ...]  # several wordings, longest first
    pointer: Pointer | None = None  # the mark on the board that it explains


@dataclass
class Scene:
    """One step, ready to be drawn on a terminal, a web page or a picture."""

    header: Header
    board: Board
    sentence: str = ""
    notice: tuple[str, Role] = ("", Role.TEXT)
    panel: Panel | None = None

    # The layout leaves room for these at every step, so that nothing jumps.
    widest_label: str = ""
    row_notes: Sequence[Text] = STACK_NOTES
    panel_notes: Sequence[Text] = ()
    text_lines: int = 0  # below the board, for a lesson's questions

    shows_popped: bool = True  # the item that was popped is drawn beside the stack
    emphasis: Emphasis = Emphasis.BOARD
    facts: tuple[str, ...] = ()  # such as the values of variables
    variables: tuple[ShownVariable, ...] = ()  # a program's other lists, sets and dictionaries
    code: Code | None = None
    tree: SearchTree | None = None
    solutions: tuple[str, ...] | None = None  # the latest, where the tree is the main picture

    # These are shown when searches are compared.
    figures: tuple[str, ...] = ()
    verdict: str = ""
    score: str = ""  # a number that decides the race, to be drawn large

    @property
    def reasons(self) -> list[Reason]:
        """Returns what the next step looks at, and why it goes where it does."""
        reasons = []
        for sight in self.board.sights:
            if sight.words:
                reasons.append(Reason(sight.words, sight.pointer))
        for fact in self.facts:
            reasons.append(Reason(words=(fact,)))
        return reasons
