"""What a puzzle says and draws. These are the defaults, and each puzzle adds what is special.

Where a method takes a stack and a choice, the stack is what lies below that choice.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from enum import StrEnum
from typing import Any, NamedTuple, Self

from maze_anim.algorithms.puzzles.search import Choice, Puzzle, Stack
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.scene.board import THIN, Board, Legend, Look, Piece, Pointer, Sight
from maze_anim.scene.code import Code
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import width


class Standing(StrEnum):
    """What the next step makes of a choice."""

    RULED_OUT = "ruled out"
    TRIED = "tried"
    CHOSEN = "chosen"


RULED_OUT = Standing.RULED_OUT
TRIED = Standing.TRIED
CHOSEN = Standing.CHOSEN

GROUP = Phrase("{reason}: {choices}")
USUAL_SIGHTS: dict[Standing, tuple[Text, ...]] = {
    RULED_OUT: (Phrase("{choice}: {reason}"),),
    TRIED: (Phrase("{choice}: tried"),),
    CHOSEN: (Phrase("{choice}: chosen"),),
}
USUAL_HEADINGS: dict[Standing, Text] = {
    RULED_OUT: "{reason}",
    TRIED: Phrase("tried", "before a list"),
    CHOSEN: Phrase("chosen", "before a list"),
}
ITEM_MARGIN = 4  # columns that a cell needs besides its item


class Considered(NamedTuple):
    """A choice that the next step looks at."""

    choice: Choice
    standing: Standing
    clash: Any = None  # what rules it out, if anything does


class Words(NamedTuple):
    """A puzzle's sentences, as templates.

    `{top}` is the top of the stack, and `{choice}` is the choice. The method `gaps` fills the rest.
    """

    header_rules: tuple[Text, ...]  # the same thing, ever shorter
    rule_lines: tuple[Text, ...]  # under the pseudocode
    worksheet: Text
    # Each sight says the same thing, ever shorter. Where none fits, choices follow their heading.
    sights: Mapping[Standing, tuple[Text, ...]] = USUAL_SIGHTS
    headings: Mapping[Standing, Text] = USUAL_HEADINGS
    push: Phrase = Phrase("The first untried choice that is allowed is {choice}. Next, push it.")
    pop: Phrase = Phrase("Dead end: no choice is left after {top}. Next, pop {top}.")
    no_way: Phrase = Phrase("No choice is left, and the stack is empty.")
    solved: Phrase = Phrase("The stack is a solution.")
    question: Phrase = Phrase("Which choice is next, or is it a pop?")
    why_ruled_out: Phrase = Phrase("{choice} is ruled out ({reason})")


class PuzzleNarration(ABC):
    words: Words
    description = ""  # above the board, where there is no other notice
    clash: Callable[..., object]  # its source is shown under that of the search
    widest_label: str  # so that the stack's panel keeps one width
    widest_short_label = ""  # if it has short labels
    legend: Legend
    options: Options | None  # None if there are more choices than keys
    opening = ""  # what was assumed in reading its file, in one line
    names_cells = False  # if so, its labels are ours, as in (0,1), and never the user's text
    lists_solutions = False  # if so, the tree takes the board's place
    tree_key: tuple[Phrase, ...] = ()  # what its short labels mean
    prunes = True  # if not, a choice that clashes may be on the stack
    counts_repeats = False  # on its board, where a choice is on the stack twice or more
    draws_ruled_out = True  # in the tree

    @abstractmethod
    def board(self, stack: Stack, role: Role) -> Board:
        """Returns the board, with what is on the stack drawn in this role."""

    def cell(self, stack: Stack, choice: Choice) -> Cell:
        """Returns where the choice is on the board: by default, in the next place of a row."""
        return 0, len(stack)

    def top_cell(self, stack: Stack) -> Cell:
        return self.cell(stack[:-1], stack[-1])

    def piece(self, stack: Stack, choice: Choice) -> str:
        """Returns what the choice writes in its cell."""
        return self.short_label(stack, choice)

    def answer(self, stack: Stack, choice: Choice) -> str:
        """Returns the key that picks the choice in a quiz."""
        return self.short_label(stack, choice)

    def prompt(self, stack: Stack, choices: Sequence[Choice]) -> str:
        """Returns the quiz's question about these choices."""
        return self.filled(self.words.question, stack)

    def worksheet_rule(self) -> str:
        """Returns the rule for a worksheet."""
        return self.filled(self.words.worksheet, [])

    def as_json(self, stack: Stack) -> object:
        """Returns a solution as data that JSON can hold."""
        return list(stack) if self.names_cells else self.labels(stack)

    def own_code(self, function: str | None) -> Code | None:
        """Returns the user's file with this function marked, or None for a built-in puzzle."""
        return None

    def copy_for(self, puzzle: Puzzle) -> Self:
        """Returns a narration like this one, for other rules that have the same choices."""
        return copy(self)

    def label(self, stack: Stack, choice: Choice) -> str:
        """Returns what the choice is called, on the stack and in a sentence."""
        return cell_name(self.cell(stack, choice))

    def whole_label(self, stack: Stack, choice: Choice) -> str:
        """Returns the label for a trace, where a long one need not be cut."""
        return self.label(stack, choice)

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

    def pop_sights(self, stack: Stack) -> list[Sight]:
        """Returns the marks on what the next step pops."""
        return [Sight(self.top_cell(stack), Pointer.POP)]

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
        if self.lists_solutions:
            return ""
        board = self.board(stack, Role.PATH)
        rows = []
        for row in range(board.rows):
            rows.append([board.look((row, col)).label or "." for col in range(board.cols)])
        room = max(width(cell) for cells in rows for cell in cells)
        lines = []
        for cells in rows:
            lines.append(" ".join(" " * (room - width(cell)) + cell for cell in cells))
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


def row_of(looks: Sequence[Look], focus: int, labels: tuple[str, ...]) -> Board:
    """Returns a board of items side by side, with room in each cell for any of the labels."""
    bordered = [look._replace(borders=(THIN, 0)) for look in looks]

    def look_at(cell: Cell) -> Look:
        _, col = cell
        return bordered[col]

    return Board(
        rows=1,
        cols=len(looks),
        look=look_at,
        focus=(0, focus),
        has_walls=False,
        has_coordinates=False,
        cell_width=ITEM_MARGIN + max(map(width, labels)),
        large_labels=labels,
    )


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
