"""The question at a step of a puzzle, and the reply to each answer."""

from maze_anim.scene.question import POP_KEY, WRONG, Question, Reply
from maze_anim.words.language import Phrase

from .narration.narration import RULED_OUT, Considered
from .position import Position
from .problem import Problem

AT_A_SOLUTION = Phrase("This is a solution. What happens next?")
# Each mistake in a few words, and then why it is one.
EARLY_POP = Phrase("popped too early"), Phrase("{choice} is allowed, and is still to try")
NO_CHOICE = Phrase("not a choice"), Phrase("that is not a choice here")
WAS_TRIED = Phrase("tried already"), Phrase("{choice} has been tried, and popped")
TOO_SOON = Phrase("wrong order"), Phrase("{choice} is allowed too, and comes first")
CLASHES = Phrase("ruled out", "a mistake")


def question_at(problem: Problem, now: Position, keys: list[str]) -> Question:
    narration, stack = problem.narration, now.stack
    choices = {narration.answer(stack, choice): choice for choice in problem.puzzle.choices(stack)}
    right = narration.answer(stack, now.chosen.choice) if now.chosen else POP_KEY

    def reply(key: str) -> Reply:
        (mistake, why), about = EARLY_POP if key == POP_KEY else NO_CHOICE, now.chosen
        if key in choices:
            seen = Considered(choices[key], RULED_OUT, problem.puzzle.clash(stack, choices[key]))
            if seen.clash:
                mistake, why, about = CLASHES, narration.words.why, seen
            elif any(seen.choice == earlier.choice for earlier in now.considered):
                (mistake, why), about = WAS_TRIED, seen
            else:
                mistake, why = TOO_SOON
        return Reply(mistake, WRONG.format(why=narration.filled(why, stack, about)))

    prompt = AT_A_SOLUTION if now.is_solution else narration.words.question
    replies = {key: None if key == right else reply(key) for key in keys}
    return Question(narration.filled(prompt, stack), replies)
