"""The words and the quiz of a teacher's own puzzle. Its board is the stack, as a row."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from maze_anim.algorithms.puzzles.search import Puzzle, Stack
from maze_anim.mazes.catalog import described, description_of, puzzle_examples
from maze_anim.mazes.moves import Cell
from maze_anim.runs.puzzle.own.rules import OwnRules
from maze_anim.runs.puzzle.own.source import source_code
from maze_anim.runs.puzzle.own.survey import PuzzleSurvey, refuse_endless_stack, survey_of
from maze_anim.runs.puzzle.own.values import OwnChoice, shortened
from maze_anim.scene.board import Board, Look
from maze_anim.scene.code import Code
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase
from maze_anim.words.wording import padded, printable, width, wrap

from .keys import LETTERS, are_keys, keys_unlike
from .narration import ITEM_MARGIN, PuzzleNarration, Words, piece_legend, row_of

EXAMPLE_CONTEXT = "in an example puzzle"  # of the translations of its reasons and its choices
NO_RULE = Phrase("Try the choices in order.")
FIRST_CHOICES = Phrase("The first choices, in order: {choices}")
KEYED_QUESTION = Phrase("Push which, or pop? {keys}")

# These are in columns, and suit a window of 80.
WIDEST_LABEL = 20
NARROWEST_STACK = 3  # for the dots in the middle of a long one
WIDEST_REASON = 60
WIDEST_ROW = 76
WIDEST_RULE_LINE = 34  # as wide as the pseudocode above it
ROOM_FOR_KEYS = 110  # in the two lines of a question
SPARE_WIDTH = 1  # for a name that is longer than any that the survey saw

BITS = ("0", "1")
MOST_RULE_LINES = 4
MOST_KEYS_IN_A_HINT = 6


class OwnNarration(PuzzleNarration):
    lists_solutions = True

    def __init__(self, rules: OwnRules, puzzle: Puzzle, wants_all: bool) -> None:
        self.rules = rules
        self._puzzle = puzzle
        self._wants_all = wants_all
        docstring = rules.file.docstring
        self._is_an_example = docstring in map(description_of, puzzle_examples().values())
        if self._is_an_example:
            docstring = described(docstring)
        self.words = _words_for(docstring or str(NO_RULE))
        self.clash = rules.clash
        self.description = str(self.words.header_rules[0])
        self.legend = piece_legend("a", Phrase("on the stack", "legend"))

    @cached_property
    def survey(self) -> PuzzleSurvey:
        return survey_of(self._puzzle, self._wants_all)

    def copy_for(self, puzzle: Puzzle) -> Self:
        refuse_endless_stack(puzzle, self._wants_all)
        # Other rules reach other stacks, so they need a survey of their own.
        return type(self)(self.rules, puzzle, self._wants_all)

    # Names

    def whole_label(self, stack: Stack, choice: OwnChoice) -> str:
        return self._translated(choice.name)

    def label(self, stack: Stack, choice: OwnChoice) -> str:
        return self._label_of(choice.name)

    @cached_property
    def widest_label(self) -> str:  # type: ignore[override]
        widest = max(map(self._label_of, self.survey.names), key=width, default=" ")
        if not self.survey.is_whole:
            widest += " " * SPARE_WIDTH
        return padded(widest, NARROWEST_STACK)

    def in_a_line(self, stack: Stack) -> str:
        names = [self._translated(choice.name) for choice in stack]
        if not names:
            return "[]"
        if self._reads_as_a_word and all(len(name) == 1 for name in names):
            return "".join(names)
        if any(" " in name for name in names):
            return "; ".join(names)
        return " ".join(names)

    def as_json(self, stack: Stack) -> object:
        return [choice.as_json() for choice in stack]

    def gaps(self, stack: Stack, choice: OwnChoice | None, clash: Any) -> dict[str, object]:
        reason = "" if clash is None else self._translated(str(clash))
        return {"reason": shortened(reason, WIDEST_REASON)}

    def worksheet_rule(self) -> str:
        """Returns the docstring and then the first choices, whose order it may not give."""
        rule = super().worksheet_rule()
        if not self.survey.levels:
            return rule
        names = ", ".join(map(self._label_of, self.survey.levels[0]))
        return f"{rule} {FIRST_CHOICES.format(choices=shortened(names, WIDEST_ROW))}"

    def own_code(self, function: str | None) -> Code:
        return source_code(self.rules.file, function)

    @cached_property
    def _reads_as_a_word(self) -> bool:
        """Returns whether a solution needs no spaces. The coins 5, 5 and 2 must not read as 552."""
        names = self.survey.names
        if any(name.isdigit() and name not in BITS for name in names):
            return False
        return all(len(name) == 1 for name in names)

    def _label_of(self, name: str) -> str:
        return shortened(self._translated(name), WIDEST_LABEL)

    def _translated(self, text: str) -> str:
        """Returns an example's words in the user's language. A teacher's stay as they are."""
        return Phrase(text, EXAMPLE_CONTEXT).template if self._is_an_example else text

    # The board

    def board(self, stack: Stack, role: Role) -> Board:
        shown = stack[self._first_shown(stack) :]
        looks = [Look(role, label=self._label_of(choice.name)) for choice in shown]
        looks += [Look(Role.OPEN)] * (self._row_length - len(looks))
        focus = min(len(shown), self._row_length - 1)
        return row_of(looks, focus, self._row_labels)

    def cell(self, stack: Stack, choice: OwnChoice) -> Cell:
        return 0, len(stack) - self._first_shown(stack)

    def top_cell(self, stack: Stack) -> Cell:
        return 0, len(stack) - 1 - self._first_shown(stack)

    @cached_property
    def _row_labels(self) -> tuple[str, ...]:
        return tuple(map(self._label_of, self.survey.names)) or (" ",)

    @cached_property
    def _row_length(self) -> int:
        """Returns a cell for each choice of the deepest stack, or as many as fit."""
        cell_width = ITEM_MARGIN + max(map(width, self._row_labels))
        deepest = max(map(len, self.survey.stacks))
        return max(2, min(deepest, WIDEST_ROW // cell_width))

    def _first_shown(self, stack: Stack) -> int:
        """Returns 0, unless the row is too short for the stack and its next choice."""
        needed = len(stack)
        if needed >= self._row_length and self._has_choices(stack):
            needed += 1
        return max(0, needed - self._row_length)

    def _has_choices(self, stack: Stack) -> bool:
        stops_here = not self._wants_all and self._puzzle.is_solved(stack)
        return not stops_here and bool(self._puzzle.choices(stack))

    # The quiz

    @cached_property
    def options(self) -> Options | None:  # type: ignore[override]
        keys = self._keys
        if not keys:
            return None
        hint = " ".join(keys) if len(keys) <= MOST_KEYS_IN_A_HINT else f"{keys[0]}-{keys[-1]}"
        return Options(
            labels={key: key for key in keys},
            help=Phrase("answer: push that choice"),
            hint=(hint, Phrase("choice", "footer")),
        )

    def answer(self, stack: Stack, choice: OwnChoice) -> str:
        if self._names_are_keys:
            return choice.name.lower()
        return self._keys[choice.place] if choice.place < len(self._keys) else ""

    def prompt(self, stack: Stack, choices: Sequence[OwnChoice]) -> str:
        if self._names_are_keys or not choices:
            return super().prompt(stack, choices)
        room = ROOM_FOR_KEYS // len(choices) - len("a=, ")
        keyed = []
        for choice in choices:
            name = shortened(self.label(stack, choice), room)
            keyed.append(f"{self.answer(stack, choice)}={name}")
        return KEYED_QUESTION.format(keys=", ".join(keyed))

    @cached_property
    def _names_are_keys(self) -> bool:
        names = [name.lower() for name in self.survey.names]
        has_repeats = any(len(set(level)) < len(level) for level in self.survey.levels)
        return bool(names) and are_keys(names) and not has_repeats

    @cached_property
    def _keys(self) -> list[str]:
        """Returns the keys of the quiz, or none if every step has too many choices."""
        names = self.survey.names
        if self._names_are_keys:
            return sorted(name.lower() for name in names)
        counts = [len(level) for level in self.survey.levels if level]
        few_enough = [count for count in counts if count <= len(LETTERS)]
        if counts and not few_enough:
            return []
        characters = "".join(names)  # so that the key of (0, 1) is no digit either
        return keys_unlike(characters, max(few_enough, default=1))


def _words_for(docstring: str) -> Words:
    """Returns the usual words, with the docstring as the rule. The header has its first part."""
    first_paragraph, _, _ = docstring.partition("\n\n")
    summary = _in_one_line(first_paragraph)
    rule = _in_one_line(docstring)
    return Words(
        header_rules=(summary,),
        rule_lines=("\n".join(wrap(summary, WIDEST_RULE_LINE, MOST_RULE_LINES)),),
        worksheet=rule.replace("{", "{{").replace("}", "}}"),  # its braces are not gaps
    )


def _in_one_line(text: str) -> str:
    return printable(" ".join(text.split()))
