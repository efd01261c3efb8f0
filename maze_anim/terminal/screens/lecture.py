"""The screen that gives a lesson: one button goes from slide to slide."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil, inf

from maze_anim.lessons.lesson import Lesson
from maze_anim.lessons.slides import Slide
from maze_anim.scene.board import Legend
from maze_anim.scene.scene import Header
from maze_anim.terminal.view.cards import TextLine, caption_lines, card_lines, draw_card, draw_lines
from maze_anim.terminal.view.frame import Frame, Rect, Size
from maze_anim.terminal.view.page import draw_header
from maze_anim.words.language import say

from .keys import Key
from .pace import Pace
from .parts import PartList
from .playback import FRAME_TIME
from .screen import Screen
from .stage import QuizStage, Stage, without_words

NEXT_KEYS = "right pgdown space enter"  # clickers differ
BACK_KEYS = "left pgup backspace"
SHORTEST_CAPTION = 2  # lines, which the usual words below a board need
AROUND_CARD = 4  # lines: the header, the footer, and an empty one beside each


class Lecture(Screen):
    def __init__(
        self,
        lesson: Lesson,
        slides: Sequence[Slide],
        stages: Mapping[int, Stage | QuizStage],
        first_part: int = 0,
    ) -> None:
        """`stages` has each command's stage, by the command's line."""
        super().__init__()
        self.lesson = lesson
        self.slides = slides
        self.stages = stages
        self.index = 0
        self._page = 0  # a text that is too long for the window takes several presses
        self._pace: Pace | None = None  # set while it plays towards the slide's step
        self._jump_to_part(first_part)

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    @property
    def stage(self) -> Stage | QuizStage | None:
        """Returns what shows the slide's command, or None if the slide is a card."""
        return self.stages.get(self.slide.command)

    @property
    def is_playing(self) -> bool:
        return self._pace is not None

    @property
    def _is_off_script(self) -> bool:
        """Returns whether the teacher has stepped away from the slide, or edited its maze."""
        if not isinstance(self.stage, Stage) or self.is_playing:
            return False
        return not self.stage.is_at(self.slide.step)

    def front(self) -> Screen:
        """Returns the list of parts or the maze's editor, if one is open."""
        if self.stage:
            screen = self.stage.screen
            top = screen.front()
            if screen.closed:  # the editor was told to quit
                self.closed = True
            if top is not screen:
                return top
        return super().front()

    def legend(self) -> Legend:
        return self.stage.screen.legend() if self.stage else ()

    # The key table

    def keys(self) -> list[Key]:
        lent = []
        if self.stage:
            for key in self.stage.lent_keys():
                lent.append(key._replace(action=partial(self._leave_script, key.action)))
        if isinstance(self.stage, Stage):
            lent = [*self._step_keys(self.stage), *lent]
        taken = {name for key in lent for name in key.names.split()}
        return [*self._script_keys(taken), *lent]

    def _script_keys(self, taken: set[str]) -> list[Key]:
        """Returns the lesson's own keys, without those that a quiz has taken for its answers."""
        next_keys = [name for name in NEXT_KEYS.split() if name not in taken]
        back_keys = [name for name in BACK_KEYS.split() if name not in taken]
        is_quiz = isinstance(self.stage, QuizStage)
        return [
            Key(
                " ".join(next_keys),
                self._next,
                say("play on, ask, or show the answer"),
                hint=("pgdown" if is_quiz else "right", self._next_job()),
                shows_hint=self._has_next,
            ),
            Key(
                " ".join(back_keys),
                self._back,
                say("undo that"),
                hint=("left", say("back", "footer")),
                shows_hint=lambda: not is_quiz and self.index > 0,
            ),
            Key(
                "O" if "o" in taken else "o",
                self._list_parts,
                say("the list of parts"),
                hint=("o", say("parts", "footer")),
                shows_hint=lambda: not is_quiz,
            ),
        ]

    def _step_keys(self, stage: Stage) -> list[Key]:
        def step(key: str) -> None:
            stage.screen.go_to(stage.screen.step + (1 if key == "n" else -1))

        action = partial(self._leave_script, step)
        hint = ("n/b", say("step", "footer"))
        return [Key("n b", action, say("one step on, one step back"), hint=hint)]

    def _next_job(self) -> str:
        """Returns a word for what the next press will do."""
        if self._is_off_script:
            return say("go on", "footer")
        if self._has_next_page():
            return say("more", "footer")
        if self.slide.is_open and not self.is_playing:
            return say("answer", "footer")
        return say("next", "footer")

    # What the keys do

    def _has_next(self) -> bool:
        return self._has_next_page() or self.index + 1 < len(self.slides)

    def _next(self, _key: str) -> None:
        if self.is_playing:
            self._arrive()
        elif self._is_off_script and self.slide.is_open:
            self._arrive()  # the class has not had its answer yet
        elif self._has_next_page():
            self._page += 1
        elif self.index + 1 < len(self.slides):
            self._play_to_next_slide()
        else:
            self._arrive()

    def _back(self, _key: str) -> None:
        if self._is_off_script:
            self._arrive()
        elif self._page > 0:
            self._page = min(self._page, self._last_page()) - 1
        elif self.index > 0:
            self._show(self.index - 1)
            self._page = self._last_page()

    def _list_parts(self, _key: str) -> None:
        self.child = PartList(self.lesson, self.slide.part, self._jump_to_part)

    def _jump_to_part(self, part: int) -> None:
        parts = [slide.part for slide in self.slides]
        self._show(parts.index(part))

    def _leave_script(self, action: Callable[[str], object], key: str) -> None:
        """Does the job of one of the stage's own keys."""
        assert self.stage
        if self.is_playing:
            self._arrive()
        action(key)
        self.dialog = self.stage.screen.dialog
        self.stage.screen.dialog = None

    # Moving to another slide

    def _show(self, index: int) -> None:
        is_answering = self.slide.is_open and index == self.index + 1
        self.index = index
        self._page = 0
        if isinstance(self.stage, Stage) and not is_answering:
            self.stage.restore_panes()
        self._arrive()

    def _arrive(self) -> None:
        self._pace = None
        if isinstance(self.stage, Stage):
            self.stage.go_to(self.slide.step)

    def _play_to_next_slide(self) -> None:
        start = 0
        following = self.slides[self.index + 1]
        is_same_stage = following.command == self.slide.command
        if is_same_stage and isinstance(self.stage, Stage) and not self.stage.is_edited:
            start = self.stage.screen.step + 1  # the first step comes with the press
        self._show(self.index + 1)

        steps = following.step - start
        if isinstance(self.stage, Stage) and steps > 0:
            self.stage.go_to(start)
            self._pace = Pace(self.stage.exhibit.delay_for(steps))

    def tick(self, now: float) -> float:
        if not self.stage:
            return inf
        screen = self.stage.screen
        screen.size = self.size
        if self.helping or self.dialog:
            screen.pace.hold()
            return inf
        if not self._pace or not isinstance(self.stage, Stage):
            return screen.tick(now)

        step = screen.step + self._pace.steps_due(now)
        if step >= self.slide.step:
            self._arrive()
            return screen.tick(now)
        self.stage.go_to(int(step))
        return min(screen.tick(now), max(self._pace.due, now + FRAME_TIME))

    # The text, and its pages

    def _lines(self) -> Sequence[TextLine]:
        """Returns all the lines of the card, or of the question and its answer."""
        slide = self.slide
        if slide.card:
            return card_lines(slide.card, Size(self.size.width, self._text_height()))
        if self._is_off_script:
            return ()
        if not self.is_playing:
            return caption_lines(slide.question, slide.answer, self.size.width)
        # While a prediction is played out, its question stays.
        before = self.slides[self.index - 1]
        question = before.question if before.is_open else ""
        return caption_lines(question, "", self.size.width)

    def _text_height(self) -> int:
        """Returns the lines for the text. A board keeps the same room at all its stops."""
        if self.slide.card:
            return max(1, self.size.height - AROUND_CARD)
        height = SHORTEST_CAPTION
        for slide in self.slides:
            if slide.command == self.slide.command:
                lines = caption_lines(slide.question, slide.answer, self.size.width)
                height = max(height, len(lines))
        return max(1, min(height, self.size.height // 3))

    def _last_page(self) -> int:
        return max(0, ceil(len(self._lines()) / self._text_height()) - 1)

    def _has_next_page(self) -> bool:
        return self._page < self._last_page()

    def _lines_of_page(self) -> Sequence[TextLine]:
        height = self._text_height()
        first = min(self._page, self._last_page()) * height
        return self._lines()[first : first + height]

    # Drawing

    def draw(self, frame: Frame) -> None:
        width, height = frame.size
        text_height = self._text_height()
        if isinstance(self.stage, Stage):
            self._draw_stage(
                frame, self.stage, Rect(0, height - 1 - text_height, width, text_height)
            )
        elif self.stage:
            self.stage.draw(frame, self._place())
        else:
            draw_header(frame, Header(self._place(is_named=not self._is_first_of_part())))
            draw_card(frame, Rect(0, AROUND_CARD // 2, width, text_height), self._lines_of_page())

    def _draw_stage(self, frame: Frame, stage: Stage, caption: Rect) -> None:
        lines = self._lines_of_page()
        scenes = stage.scenes(hides_next_step=bool(lines) and self.slide.is_prediction)
        for scene in scenes:
            scene.text_lines = caption.height
        if not lines:
            stage.draw(frame, self._place(), scenes)
            return
        stage.draw(frame, self._place(), [without_words(scene) for scene in scenes])
        draw_lines(frame, caption, lines)

    def _is_first_of_part(self) -> bool:
        """Returns whether the part begins here. Such a card has the part's name on it already."""
        return self.index == 0 or self.slides[self.index - 1].part != self.slide.part

    def _place(self, is_named: bool = True) -> str:
        """Returns where we are in the lesson, as in `3/7  When to stop`."""
        number = self.slide.part
        name = self.lesson.parts[number].name if is_named else ""
        if number == 0:
            return name
        return f"{number}/{self.lesson.last_part}  {name}"
