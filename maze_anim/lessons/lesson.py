"""What a lesson's file says, as data."""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

END = inf  # the step that the word `end` stands for, until the run has been opened


class BlockKind(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    ITEM = auto()  # of a list
    CODE = auto()


class Block(NamedTuple):
    """One piece of a card. Its text is plain: the marks of Markdown are gone."""

    kind: BlockKind
    text: str
    bullet: str = ""  # an item's "-" or "2.", with spaces before it in an inner list


class Card(NamedTuple):
    """A screenful of text for the class."""

    blocks: list[Block]


class Stop(NamedTuple):
    """One row of the table after a command."""

    line: int
    asked_at: float
    answered_at: float
    question: str = ""
    answer: str = ""
    is_prediction: bool = False


class LiveCommand(NamedTuple):
    """A `maze-anim` command, whose screen is part of the lesson."""

    line: int
    words: tuple[str, ...]  # those after `maze-anim`
    stops: list[Stop]


class LessonPart(NamedTuple):
    name: str
    contents: list[Card | LiveCommand]


class Lesson(NamedTuple):
    """Part 0 has the lesson's title for its name, and holds what comes before the first `##`."""

    parts: list[LessonPart]

    @property
    def title(self) -> str:
        return self.parts[0].name

    @property
    def last_part(self) -> int:
        return len(self.parts) - 1

    def commands(self) -> list[LiveCommand]:
        commands = []
        for part in self.parts:
            for content in part.contents:
                if isinstance(content, LiveCommand):
                    commands.append(content)
        return commands
