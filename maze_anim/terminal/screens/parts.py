"""The list of a lesson's parts, from which the teacher can jump to one."""

from collections.abc import Callable

from maze_anim.lessons.lesson import Lesson
from maze_anim.scene.board import Legend
from maze_anim.scene.roles import Role
from maze_anim.terminal.view.cards import MARGIN, TextLine, draw_card
from maze_anim.terminal.view.frame import Frame, Rect
from maze_anim.words.language import say
from maze_anim.words.wording import clipped, padded, printable, width

from .keys import Key
from .screen import Screen

DIGITS = "0 1 2 3 4 5 6 7 8 9"


class PartList(Screen):
    def __init__(self, lesson: Lesson, chosen: int, jump: Callable[[int], None]) -> None:
        super().__init__()
        self.lesson = lesson
        self.chosen = chosen
        self.jump = jump

    def keys(self) -> list[Key]:
        return [
            Key(
                "down right pgdown",
                lambda _: self._move(1),
                say("the part below"),
                hint=("arrows", say("choose", "footer")),
            ),
            Key("up left pgup", lambda _: self._move(-1), say("the part above")),
            Key(
                "enter space",
                lambda _: self._go_to(self.chosen),
                say("go to that part"),
                hint=("Enter", say("go", "footer")),
            ),
            Key(DIGITS, lambda key: self._go_to(int(key)), say("go to that part"), label="0-9"),
            Key(
                "escape o",
                lambda _: self.leave(),
                say("back to the lesson"),
                hint=("Esc", say("back", "footer")),
            ),
        ]

    def legend(self) -> Legend:
        return ()

    def draw(self, frame: Frame) -> None:
        area = Rect(0, 1, frame.size.width, frame.size.height - 3)
        names = []
        for number, part in enumerate(self.lesson.parts):
            name = printable(f" {number or '':>2}  {part.name} ")
            names.append(clipped(name, area.width - 2 * MARGIN))
        widest = max(map(width, names))

        lines = []
        for number, name in enumerate(names):
            role = Role.MARKED if number == self.chosen else Role.TEXT
            lines.append(TextLine(padded(name, widest), role))
        first = max(0, self.chosen + 1 - area.height)  # a long list scrolls
        draw_card(frame, area, lines[first : first + area.height])

    def _move(self, down: int) -> None:
        self.chosen = max(0, min(self.chosen + down, self.lesson.last_part))

    def _go_to(self, part: int) -> None:
        if part <= self.lesson.last_part:
            self.jump(part)
            self.leave()
