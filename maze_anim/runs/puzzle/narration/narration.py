"""What each puzzle must say and draw. `stack` is always what lies below the choice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from maze_anim.algorithms.puzzles.search import Choice, Stack
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.scene.board import Board, Legend, Look, Pointer, Sight
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text

CROSSED: Legend = (
    (Look(Role.OPEN, pointer=Pointer.CROSS), Phrase("ruled out, or tried", "legend")),
)


class Standing(StrEnum):
    RULED_OUT = "ruled out"
    TRIED = "tried"
    CHOSEN = "chosen"


RULED_OUT, TRIED, CHOSEN = Standing


class Considered(NamedTuple):
    choice: Choice
    standing: Standing
    clash: Any = None


class Words(NamedTuple):
    """Templates. `{top}` is the top of the stack, and a puzzle's `gaps` fills the others."""

    rules: tuple[Phrase, ...]  # for the header, ever shorter
    rule: tuple[Phrase, ...]  # under the pseudocode
    worksheet: Phrase
    sights: Mapping[Standing, tuple[Text, ...]]  # ever shorter
    push: Phrase
    pop: Phrase
    no_way: Phrase
    solved: Phrase
    question: Phrase
    why: Phrase  # a choice is ruled out


class PuzzleNarration(ABC):
    words: Words
    clash: Callable[..., object]  # to be shown under the search
    widest: str  # label
    widest_node: str
    legend: Legend
    options: Options | None  # none, where there are too many choices for the keys
    lists_solutions = False
    tree_key: tuple[Phrase, ...] = ()

    @abstractmethod
    def board(self, stack: Stack, role: Role) -> Board:
        """What is on the stack is drawn in this role."""

    @abstractmethod
    def cell(self, stack: Stack, choice: Choice) -> Cell: ...

    @abstractmethod
    def piece(self, stack: Stack, choice: Choice) -> str:
        """What the choice writes in its cell."""

    @abstractmethod
    def answer(self, stack: Stack, choice: Choice) -> str:
        """Its key in a quiz."""

    @abstractmethod
    def as_json(self, stack: Stack) -> object: ...

    def label(self, stack: Stack, choice: Choice) -> str:
        return cell_name(self.cell(stack, choice))

    def node(self, stack: Stack, choice: Choice) -> tuple[str, str]:
        """In the tree: one character, and a name where there is room."""
        return self.answer(stack, choice), self.label(stack, choice)

    def gaps(self, stack: Stack, choice: Choice, clash: Any) -> dict[str, object]:
        """There is no choice where they speak only of the stack."""
        return {}

    def pop(self, stack: Stack) -> Phrase:
        return self.words.pop

    def sight(self, stack: Stack, seen: Considered) -> Sight:
        words = (self.filled(form, stack, seen) for form in self.words.sights[seen.standing])
        sight = Sight(self.cell(stack, seen.choice), Pointer.CROSS, None, tuple(words))
        if seen.standing is CHOSEN:
            return sight._replace(pointer=Pointer.PUSH, label=self.piece(stack, seen.choice))
        return sight

    def filled(self, template: Text, stack: Stack, seen: Considered | None = None) -> str:
        choice, _, clash = seen or (None, None, None)
        top = self.label(stack[:-1], stack[-1]) if stack else ""
        label = self.label(stack, choice) if seen else ""
        return template.format(top=top, choice=label, **self.gaps(stack, choice, clash))

    def labels(self, stack: Stack) -> list[str]:
        return [self.label(stack[:depth], choice) for depth, choice in enumerate(stack)]

    def in_a_line(self, stack: Stack) -> str:
        return " ".join(self.labels(stack))

    def printed(self, stack: Stack) -> str:
        rows, cols, look, *_ = self.board(stack, Role.PATH)
        cells = [[look((row, col)).label or "." for col in range(cols)] for row in range(rows)]
        room = max(len(cell) for row in cells for cell in row)
        return "\n".join(" ".join(cell.rjust(room) for cell in row) for row in cells)


def square(cell: Cell) -> Look:
    """Of a chessboard, whose top left corner is light."""
    return Look(Role.SHADED if sum(cell) % 2 else Role.OPEN)


def pieces(label: str, meaning: Phrase) -> Legend:
    return (
        (Look(Role.TRAIL, label=label), meaning),
        (Look(Role.OPEN, pointer=Pointer.PUSH, label=label), Phrase("a push is next", "legend")),
        (Look(Role.TRAIL, pointer=Pointer.POP, label=label), Phrase("a pop is next", "legend")),
        (Look(Role.PATH, label=label), Phrase("a solution", "legend")),
        *CROSSED,
    )
