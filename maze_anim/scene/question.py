"""A question about the next step, as data, and how the answers score."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from maze_anim.words.language import Phrase, Text

RIGHT, TALLY = Phrase("Yes"), Phrase("{right} of {asked} right")
WRONG = Phrase("No: {why}. Try again.")
SCORE = Phrase("Score {right}/{asked}. {advice}")
SCORE_SO_FAR = Phrase("Score {right}/{asked}, stopped at step {step}. {advice}")
COMMONEST = Phrase("Most common mistake: {mistake} ({times} of {asked}).")
NO_MISTAKES, NOTHING_ASKED = (
    Phrase("No mistakes."),
    Phrase("Nothing to ask here; try --every-step."),
)


class Options(NamedTuple):
    """A group of answers that any question of a run may be given."""

    labels: Mapping[str, Text]  # by the name of the key
    help: Phrase
    hint: tuple[str, Phrase]


POP_KEY = "backspace"
POP_OPTION = Options(
    {POP_KEY: Phrase("Pop", "button")}, Phrase("answer: pop"), (POP_KEY, Phrase("pop", "footer"))
)


class Reply(NamedTuple):
    mistake: Phrase  # in a few words, to be counted
    text: str


class Question(NamedTuple):
    prompt: str
    replies: Mapping[str, Reply | None]  # to each key; None for the right one


class Score:
    def __init__(self) -> None:
        self._first_attempts: dict[int, Phrase | None] = {}

    @property
    def right(self) -> int:
        return list(self._first_attempts.values()).count(None)

    @property
    def asked(self) -> int:
        return len(self._first_attempts)

    def record(self, step: int, reply: Reply | None) -> None:
        self._first_attempts.setdefault(step, reply.mistake if reply else None)

    def report(self, stopped_at: int | None = None) -> str:
        advice = str(NO_MISTAKES if self.asked else NOTHING_ASKED)
        for mistake, times in Counter(filter(None, self._first_attempts.values())).most_common(1):
            advice = COMMONEST.format(mistake=mistake, times=times, asked=self.asked)
        template = SCORE if stopped_at is None else SCORE_SO_FAR
        return template.format(right=self.right, asked=self.asked, step=stopped_at, advice=advice)
