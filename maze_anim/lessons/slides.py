"""A lesson as a row of slides, one for each press. The terminal and the web page both show them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from maze_anim.scene.run import Run, Shown
from maze_anim.scene.timing import USUAL_DELAY
from maze_anim.system.errors import MazeError

from .lesson import END, Block, BlockKind, Card, Lesson, LessonPart, LiveCommand, Stop

LONGEST_PLAY = 2.8  # seconds from one stop to the next, so that the class never waits for three


class Exhibit(NamedTuple):
    """What a command has opened."""

    runs: Sequence[Run]  # several, if they are compared
    shown: Shown
    is_quiz: bool = False
    delay: float | None = None  # only if the command has a --delay

    def delay_for(self, steps: int) -> float:
        """Returns the seconds for each step, when there are so many to play."""
        if self.delay is not None:
            return self.delay
        return min(USUAL_DELAY, LONGEST_PLAY / max(steps, 1))


class Slide(NamedTuple):
    """What the class sees after one press: a card, or one step of an exhibit."""

    part: int
    card: Card | None = None
    command: int = 0  # the line of the command whose exhibit shows
    step: int = 0
    question: str = ""
    answer: str = ""
    is_open: bool = False  # the next press answers its question
    is_prediction: bool = False  # so nothing may tell what the next step is


def slides_of(lesson: Lesson, exhibits: Mapping[int, Exhibit]) -> list[Slide]:
    """Returns the slides, given each command's exhibit by its line. It checks every step."""
    slides = []
    for number, part in enumerate(lesson.parts):
        for content in _with_heading(part, is_opening=number == 0):
            if isinstance(content, Card):
                slides.append(Slide(number, card=content))
            else:
                slides.extend(_slides_of_command(number, content, exhibits[content.line]))
    return slides


def _with_heading(part: LessonPart, is_opening: bool) -> list[Card | LiveCommand]:
    """Returns the contents with the part's name on the first card, if they begin with one."""
    heading = Block(BlockKind.HEADING, part.name)
    if part.contents and isinstance(part.contents[0], Card):
        first_card = Card([heading, *part.contents[0].blocks])
        return [first_card, *part.contents[1:]]
    if is_opening or not part.contents:
        return [Card([heading]), *part.contents]
    return part.contents


def _slides_of_command(part: int, command: LiveCommand, exhibit: Exhibit) -> Iterator[Slide]:
    blank = Slide(part, command=command.line)
    if exhibit.is_quiz:
        if command.stops:
            cause = "a quiz asks its own questions, so it takes no table"
            raise MazeError(cause, command.stops[0].line)
        yield blank
        return

    for stop in command.stops or [Stop(command.line, asked_at=0, answered_at=END)]:
        step = _reach(exhibit, stop.asked_at, stop.line)
        asking = blank._replace(step=step, question=stop.question)
        if stop.answered_at != stop.asked_at:
            step = _reach(exhibit, stop.answered_at, stop.line)
        answering = asking._replace(step=step, answer=stop.answer)
        has_answer = bool(stop.question and stop.answer)
        if has_answer or asking.step != answering.step:
            is_open = bool(stop.question)
            yield asking._replace(is_open=is_open, is_prediction=is_open and stop.is_prediction)
        yield answering


def _reach(exhibit: Exhibit, step: float, line: int) -> int:
    """Works up to the step now, so that nobody waits for it in class. Returns its number."""
    try:
        reached = max(run.reach(step, with_tree=exhibit.shown.tree) for run in exhibit.runs)
        for run in exhibit.runs:
            run.scene(reached, exhibit.shown)  # a teacher's own board may fail only here
    except MazeError as error:
        raise MazeError(str(error), line) from None
    if step != END and reached < step:
        raise MazeError(f"step {step} is past the end: the run has steps 0 to {reached}", line)
    return reached
