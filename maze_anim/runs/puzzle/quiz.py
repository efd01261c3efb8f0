"""The question at a step of a puzzle, and the reply to each answer."""

from typing import NamedTuple

from maze_anim.algorithms.puzzles.search import rules_out
from maze_anim.scene.question import POP_KEY, WRONG, Question, Reply
from maze_anim.words.language import Phrase

from .narration.narration import RULED_OUT, TRIED, Considered
from .position import Position
from .problem import Problem


class WrongChoice(NamedTuple):
    name: Phrase  # a few words, to be counted in the score
    why: Phrase


AT_A_SOLUTION = Phrase("This is a solution. What happens next?")
EARLY_POP = WrongChoice(
    Phrase("popped too early"), Phrase("{choice} is allowed, and is still to try")
)
NO_CHOICE = WrongChoice(Phrase("not a choice"), Phrase("that is not a choice here"))
WAS_TRIED = WrongChoice(Phrase("tried already"), Phrase("{choice} has been tried, and popped"))
TOO_SOON = WrongChoice(Phrase("wrong order"), Phrase("{choice} is allowed too, and comes first"))
CLASHES = Phrase("ruled out", "a mistake")  # each puzzle has its own words for why


def question_at(problem: Problem, now: Position, keys: list[str]) -> Question:
    """Returns the question about the next step, with a reply to each of these keys."""
    narration = problem.narration
    right_key = narration.answer(now.stack, now.chosen.choice) if now.chosen else POP_KEY
    choices = {
        narration.answer(now.stack, choice): choice for choice in problem.puzzle.choices(now.stack)
    }

    def reply(mistake: WrongChoice, about: Considered | None) -> Reply:
        why = narration.filled(mistake.why, now.stack, about)
        return Reply(mistake.name, WRONG.format(why=why))

    def reply_to(key: str) -> Reply | None:
        if key == right_key:
            return None
        if key == POP_KEY:
            return reply(EARLY_POP, now.chosen)
        if key not in choices:
            return reply(NO_CHOICE, now.chosen)
        choice = choices[key]
        clash = problem.puzzle.clash(now.stack, choice)
        if rules_out(clash):
            mistake = WrongChoice(CLASHES, narration.words.why_ruled_out)
            return reply(mistake, Considered(choice, RULED_OUT, clash))
        if any(earlier.choice == choice for earlier in now.considered):
            return reply(WAS_TRIED, Considered(choice, TRIED))
        return reply(TOO_SOON, now.chosen)

    prompt = narration.prompt(now.stack, list(choices.values()))
    if now.is_solution and not now.chosen:
        prompt = str(AT_A_SOLUTION)
    replies = {key: reply_to(key) for key in keys}
    return Question(prompt, replies)
