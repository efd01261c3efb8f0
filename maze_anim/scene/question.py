"""A question about the next step, as data, and how the answers score."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from maze_anim.words.language import Phrase, Text

RIGHT = Phrase("Yes")
TALLY = Phrase("{right} of {asked} right")
WRONG = Phrase("No: {why}. Try again.")
SCORE = Phrase("Score {right}/{asked}. {advice}")
SCORE_SO_FAR = Phrase("Score {right}/{asked}, stopped at step {step}. {advice}")
COMMONEST = Phrase("Most common mistake: {mistake} ({times} of {asked}).")
NO_MISTAKES = Phrase("No mistakes.")
NOTHING_ASKED = Phrase("Nothing to ask here; try --every-step.")


class Options(NamedTuple):
    """A group of answers that any question of a run may be given."""

    labels: Mapping[str, Text]  # by the name of the key
    help: Phrase  # for the help page
    hint: tuple[str, Phrase]  # for the footer: a key, and what it does


POP_KEY = "backspace"
POP_OPTION = Options(
    labels={POP_KEY: Phrase("Pop", "button")},
    help=Phrase("answer: pop"),
    hint=(POP_KEY, Phrase("pop", "footer")),
)


class Reply(NamedTuple):
    """What a student is told after a wrong answer."""

    mistake: Phrase  # the kind of mistake in a few words, so that it can be counted
    text: str


class Question(NamedTuple):
    prompt: str
    replies: Mapping[str, Reply | None]  # to each key; None for the right one


class Score:
    """The score of a quiz. Only the first attempt at each question counts."""

    def __init__(self) -> None:
        # For each step that was asked about: the mistake, or None for a right answer.
        self._first_attempts: dict[int, Phrase | None] = {}

    @property
    def right(self) -> int:
        return self.asked - len(self._mistakes())

    @property
    def asked(self) -> int:
        return len(self._first_attempts)

    def record(self, step: int, reply: Reply | None) -> None:
        if step not in self._first_attempts:
            self._first_attempts[step] = reply.mistake if reply else None

    def report(self, stopped_at: int | None = None) -> str:
        """Returns the score and some advice. Give `stopped_at` if the quiz was not finished."""
        template = SCORE if stopped_at is None else SCORE_SO_FAR
        advice = self._advice()
        return template.format(right=self.right, asked=self.asked, step=stopped_at, advice=advice)

    def _mistakes(self) -> list[Phrase]:
        return [mistake for mistake in self._first_attempts.values() if mistake is not None]

    def _advice(self) -> str:
        if not self.asked:
            return str(NOTHING_ASKED)
        mistakes = Counter(self._mistakes())
        if not mistakes:
            return str(NO_MISTAKES)
        mistake, times = mistakes.most_common(1)[0]
        return COMMONEST.format(mistake=mistake, times=times, asked=self.asked)
