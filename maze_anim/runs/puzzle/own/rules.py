"""Asks a file's functions about a stack, and checks their answers."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import Any

from maze_anim.algorithms.puzzles.no_pruning import first_clash
from maze_anim.algorithms.puzzles.search import Puzzle, Stack, rules_out
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import printable

from .file import PuzzleFile, WrongAnswer
from .guard import Result
from .picture import Picture, read_picture
from .values import OwnChoice, name_of, shortened, values_of

MOST_CHOICES = 1000  # for one stack; no class could follow more
DEEPEST_STACK = 1000  # Python's own recursion stops about here too
MOST_REMEMBERED = 200_000  # answers; then they are forgotten, to bound the memory
MOST_NAMED = 12  # choices of the stack, in an error
WIDEST_IN_AN_ERROR = 24  # columns for each of them

ENDLESS = "the choices never end; return [] when the stack is full"
ENDLESS_WITHOUT_PRUNING = (
    "without pruning the choices never end, since only clash stops this stack; "
    "let choices return [] when the stack is full"
)

NO_REASON = Phrase("ruled out", "a reason")
RETURNED = Phrase("clash returned {value}")


class OwnRules:
    """The file's rules, as the search wants them. Our stack holds an `OwnChoice` for each value."""

    def __init__(self, file: PuzzleFile) -> None:
        self.file = file
        self.puzzle = Puzzle(self.choices, self.clash, self.is_solved)
        self._answers: dict[int, int] = {}  # the hash of each question, and that of its answer

    def choices(self, stack: Stack) -> list[OwnChoice]:
        choices = self._ask("choices", stack, (), _read_choices, _names)
        if choices and len(stack) >= DEEPEST_STACK:
            has_clash = first_clash(self.puzzle, stack) is not None
            cause = ENDLESS_WITHOUT_PRUNING if has_clash else ENDLESS
            raise self.mistake("choices", cause, stack)
        return choices

    def clash(self, stack: Stack, choice: OwnChoice) -> Text | None:
        """Returns the reason why the choice is ruled out, or None if it is allowed."""
        if "clash" not in self.file.functions:
            return None
        return self._ask("clash", stack, (choice,), _read_reason, rules_out)

    def is_solved(self, stack: Stack) -> bool:
        return self._ask("is_solved", stack, (), bool, bool)

    def board(self, stack: Stack) -> Picture:
        return self._ask("board", stack, (), read_picture, tuple)

    def mistake(self, function: str, cause: str, stack: Stack) -> MazeError:
        """Returns an error at the first line of a function."""
        line = self.file.lines_of(function).start
        return self.file.mistake(f"{cause} ({_described(stack, ())})", line)

    def _ask(
        self,
        function: str,
        stack: Stack,
        choices: Sequence[OwnChoice],
        read: Callable[[Any], Result],
        gist: Callable[[Result], Hashable],
    ) -> Result:
        """Returns a function's answer, as `read` reads it. Its `gist` must never change.

        Going back a step asks the rules again. A new question is asked twice, so that a rule
        which changes its answer is found in `solve` too.
        """
        rule = self.file.functions[function]
        places = [each.place for each in (*stack, *choices)]
        question = hash((function, *places))

        def call() -> Result:
            return read(rule(values_of(stack), *values_of(choices)))

        def checked_call() -> Result:
            if question not in self._answers:
                self._remember(question, hash(gist(call())))
            answer = call()
            if hash(gist(answer)) != self._answers[question]:
                raise WrongAnswer(f"{function} changed its answer; let it depend only on the stack")
            return answer

        return self.file.run(function, checked_call, lambda: self._when(stack, choices))

    def _when(self, stack: Stack, choices: Sequence[OwnChoice]) -> str:
        """Describes the stack. A file that works with pruning may fail on one that has a clash."""
        words = _described(stack, choices)
        if first_clash(self.puzzle, stack) is not None:
            words += "; clash rules this stack out, but a search without pruning reaches it"
        return words

    def _remember(self, question: int, answer: int) -> None:
        if len(self._answers) >= MOST_REMEMBERED:
            self._answers.clear()
        self._answers[question] = answer


def _read_choices(answer: Any) -> list[OwnChoice]:
    if isinstance(answer, set | frozenset):
        raise WrongAnswer("choices returned a set, whose order is not fixed; use sorted() on it")
    if not isinstance(answer, Iterable):
        returned = shortened(name_of(answer), WIDEST_IN_AN_ERROR)
        raise WrongAnswer(f"choices returned {returned}; return a list, or [] if there is none")
    values = islice(answer, MOST_CHOICES + 1)
    choices = [OwnChoice.of(place, value) for place, value in enumerate(values)]
    if len(choices) > MOST_CHOICES:
        raise WrongAnswer(f"the choices never end, or pass the limit of {MOST_CHOICES:,} at a time")
    return choices


def _names(choices: list[OwnChoice]) -> tuple[str, ...]:
    return tuple(choice.name for choice in choices)


def _read_reason(answer: Any) -> Text | None:
    if not rules_out(answer):
        return None
    if answer is True:
        return NO_REASON
    if isinstance(answer, str) and answer.strip():
        return printable(answer)
    return RETURNED.filled(value=name_of(answer))


def _described(stack: Stack, choices: Sequence[OwnChoice]) -> str:
    """Returns the words with which an error says when it happened."""
    names = [shortened(each.name, WIDEST_IN_AN_ERROR) for each in stack[-MOST_NAMED:]]
    if len(stack) > MOST_NAMED:
        names.insert(0, f"{len(stack) - MOST_NAMED:,} more")
    words = f"the stack was [{', '.join(names)}]"
    for choice in choices:
        words += f", and the choice was {shortened(choice.name, WIDEST_IN_AN_ERROR)}"
    return words
