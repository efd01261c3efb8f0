"""What each puzzle must say and draw.

Where a method takes a stack and a choice, the stack is what lies below that choice.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from maze_anim.algorithms.puzzles.search import Choice, Stack
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.scene.board import Board, Legend, Look, Piece, Pointer, Sight
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text


class Standing(StrEnum):
    """What the next step makes of a choice."""

    RULED_OUT = "ruled out"
    TRIED = "tried"
    CHOSEN = "chosen"


RULED_OUT = Standing.RULED_OUT
TRIED = Standing.TRIED
CHOSEN = Standing.CHOSEN

GROUP = Phrase("{reason}: {choices}")
TRIED_HEADING = Phrase("tried", "before a list")
CHOSEN_HEADING = Phrase("chosen", "before a list")


class Considered(NamedTuple):
    """A choice that the next step looks at."""

    choice: Choice
    standing: Standing
    clash: Any = None  # what rules it out, if anything does


class Words(NamedTuple):
    """A puzzle's sentences, as templates.

    `{top}` is the top of the stack, and `{choice}` is the choice. The method `gaps` fills the rest.
    """

    header_rules: tuple[Phrase, ...]  # the same thing, ever shorter
    rule_lines: tuple[Phrase, ...]  # under the pseudocode
    worksheet: Phrase
    sights: Mapping[Standing, tuple[Text, ...]]  # each the same thing, ever shorter
    headings: Mapping[Standing, Text]  # where those do not fit, choices are listed after these
    push: Phrase
    pop: Phrase
    no_way: Phrase
    solved: Phrase
    question: Phrase
    why_ruled_out: Phrase


class PuzzleNarration(ABC):
    words: Words
    clash: Callable[..., object]  # its source is shown under that of the search
    widest_label: str  # so that the stack's panel keeps one width
    widest_short_label = ""  # if it has short labels
    legend: Legend
    options: Options | None  # None if there are more choices than keys
    lists_solutions = False  # if so, it finds them all, and the tree takes the board's place
    opening = ""  # what was assumed in reading its file, in one line
    tree_key: tuple[Phrase, ...] = ()  # what its short labels mean
    prunes = True  # if not, a choice that clashes may be on the stack
    counts_repeats = False  # on its board, where a choice is on the stack twice or more
    draws_ruled_out = True  # in the tree

    @abstractmethod
    def board(self, stack: Stack, role: Role) -> Board:
        """Returns the board, with what is on the stack drawn in this role."""

    @abstractmethod
    def cell(self, stack: Stack, choice: Choice) -> Cell:
        """Returns where the choice is on the board."""

    @abstractmethod
    def piece(self, stack: Stack, choice: Choice) -> str:
        """Returns what the choice writes in its cell."""

    @abstractmethod
    def answer(self, stack: Stack, choice: Choice) -> str:
        """Returns the key that picks the choice in a quiz."""

    @abstractmethod
    def as_json(self, stack: Stack) -> object:
        """Returns a solution as data that JSON can hold."""

    def label(self, stack: Stack, choice: Choice) -> str:
        """Returns what the choice is called, on the stack and in a sentence."""
        return cell_name(self.cell(stack, choice))

    def short_label(self, stack: Stack, choice: Choice) -> str:
        """Returns enough of the label to tell the choice from the others of this step."""
        return self.label(stack, choice)

    def top_label(self, stack: Stack) -> str:
        return self.label(stack[:-1], stack[-1]) if stack else ""

    def labels(self, stack: Stack) -> list[str]:
        return [self.label(stack[:depth], choice) for depth, choice in enumerate(stack)]

    def gaps(self, stack: Stack, choice: Choice, clash: Any) -> dict[str, object]:
        """Returns the values for this puzzle's own gaps in its words.

        The choice is None for a sentence that is only about the stack.
        """
        return {}

    def pop_template(self, stack: Stack) -> Phrase:
        return self.words.pop

    def sights(self, stack: Stack, considered: Sequence[Considered]) -> list[Sight]:
        """Returns a sight for each choice.

        The last wording lists the choices that share a reason, as in "attacked: 0, 1, 3".
        The first of those sights has that list, and the others have "".
        """
        headings = [self.filled(self.words.headings[c.standing], stack, c) for c in considered]
        groups: dict[str, list[str]] = {}
        for heading, each in zip(headings, considered, strict=True):
            groups.setdefault(heading, []).append(self.short_label(stack, each.choice))

        sights = []
        for heading, each in zip(headings, considered, strict=True):
            listed = ""
            if heading in groups:
                listed = GROUP.format(reason=heading, choices=", ".join(groups.pop(heading)))
            sight = self.sight(stack, each)
            sights.append(sight._replace(words=(*sight.words, listed)))
        return sights

    def sight(self, stack: Stack, considered: Considered) -> Sight:
        """Returns the mark on the board for a choice, with the words that explain it."""
        cell = self.cell(stack, considered.choice)
        templates = self.words.sights[considered.standing]
        words = tuple(self.filled(template, stack, considered) for template in templates)
        if considered.standing is CHOSEN:
            piece = self.piece(stack, considered.choice)
            return Sight(cell, Pointer.PUSH, words=words, label=piece)
        return Sight(cell, Pointer.CROSS, words=words)

    def filled(self, template: Text, stack: Stack, about: Considered | None = None) -> str:
        """Returns the template with its gaps filled, for this stack and perhaps one choice."""
        if about:
            label = self.label(stack, about.choice)
            gaps = self.gaps(stack, about.choice, about.clash)
        else:
            label = ""
            gaps = self.gaps(stack, None, None)
        return template.format(top=self.top_label(stack), choice=label, **gaps)

    def in_a_line(self, stack: Stack) -> str:
        """Returns a solution as one line of text."""
        return " ".join(self.labels(stack))

    def board_as_text(self, stack: Stack) -> str:
        """Returns a solution's board as lines of text, or "" if it would add nothing."""
        board = self.board(stack, Role.PATH)
        rows = []
        for row in range(board.rows):
            rows.append([board.look((row, col)).label or "." for col in range(board.cols)])
        room = max(len(cell) for cells in rows for cell in cells)
        lines = [" ".join(cell.rjust(room) for cell in cells) for cells in rows]
        return "\n".join(lines)


def chessboard(
    size: int, looks: Mapping[Cell, Look], focus: Cell, labels: tuple[str, ...]
) -> Board:
    """Returns a chessboard with these looks on it. Its top left square is light."""

    def look_at(cell: Cell) -> Look:
        if cell in looks:
            return looks[cell]
        row, col = cell
        is_dark = (row + col) % 2 == 1
        return Look(Role.SHADED if is_dark else Role.OPEN)

    return Board(size, size, look_at, focus, has_walls=False, large_labels=labels)


def repeats(stack: Stack, choice: Choice) -> int | None:
    """Returns how many times the choice is on the stack, or None unless that is twice or more."""
    times = stack.count(choice)
    return times if times > 1 else None


def piece_legend(label: str, meaning: Phrase, piece: Piece | None = None) -> Legend:
    """Returns the legend that every puzzle has, drawn with this label as its piece."""
    look = Look(Role.TRAIL, label=label, piece=piece)
    return (
        (look, meaning),
        (look._replace(role=Role.OPEN, pointer=Pointer.PUSH), Phrase("a push is next", "legend")),
        (look._replace(pointer=Pointer.POP), Phrase("a pop is next", "legend")),
        (look._replace(role=Role.PATH), Phrase("a solution", "legend")),
        (Look(Role.OPEN, pointer=Pointer.CROSS), Phrase("ruled out, or tried", "legend")),
    )
