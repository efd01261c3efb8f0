"""What the screens share: dispatch from a key table, the help page, dialogs and the footer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from maze_anim.mazes.moves import MOVES, Move
from maze_anim.scene.board import Legend
from maze_anim.scene.roles import Role
from maze_anim.terminal.events import Click, Event, Paste, in_latin
from maze_anim.terminal.view.frame import Frame, Rect, Size
from maze_anim.terminal.view.guides import draw_footer, help_pages
from maze_anim.terminal.view.page import draw_sentence
from maze_anim.words.language import Phrase, Text, say

from .dialogs import Dialog, Prompt

SMALLEST = Size(40, 12)
TOO_SMALL = Phrase("Window too small: it needs {width}x{height}.")
ARROW_KEYS = "right up left down"
SHIFTED_MOVES = "shift-right shift-up shift-left shift-down L K H J"
LETTERS = {"l": "right", "k": "up", "h": "left", "j": "down"}
# The other keys have their English names printed on them.
SPELLINGS: dict[str, Text] = {
    "pgdown": Phrase("PgDn", "key"),
    "pgup": Phrase("PgUp", "key"),
    "home": Phrase("Home", "key"),
    "end": Phrase("End", "key"),
    "escape": "Esc",
    "right": Phrase("right", "key"),
    "up": Phrase("up", "key"),
    "left": Phrase("left", "key"),
    "down": Phrase("down", "key"),
    "space": Phrase("space", "key"),
    "arrows": Phrase("arrows", "key"),
}
ARROWS_LABEL, SHIFTED_LABEL = Phrase("Arrows, h j k l"), Phrase("Shift+arrow, H J K L")


def move_of(key: str) -> Move | None:
    """Of an arrow or of h, j, k or l, with Shift or without."""
    return MOVES.get(LETTERS.get(key.lower(), key.removeprefix("shift-")))


class Key(NamedTuple):
    names: str  # separated by spaces
    action: Callable[[str], object]  # gets the name of the key pressed
    help: Text
    hint: tuple[str, Text] | None = None  # for the footer: the key, and a word for its job
    label: Text = ""  # where the list of names would be too long
    shows_hint: Callable[[], bool] = lambda: True

    @property
    def spelled(self) -> str:
        names = (str(SPELLINGS.get(name, name)) for name in self.names.split())
        return str(self.label) or " ".join(n[0].upper() + n[1:] if n[1:] else n for n in names)


class Screen(ABC):
    uses_mouse = False

    def __init__(self) -> None:
        self.size = Size(80, 24)
        self.is_ascii = False
        self.closed = False
        self.child: Screen | None = None  # open on top of this one
        self.dialog: Dialog | None = None
        self.helping = 0  # the page of help that shows, from 1

    @abstractmethod
    def keys(self) -> list[Key]:
        """The one source for dispatch, the footer and the help page."""

    @abstractmethod
    def draw(self, frame: Frame) -> None: ...

    @abstractmethod
    def legend(self) -> Legend: ...

    def tick(self, now: float) -> float:
        """Let time pass, and return when the next frame is due."""
        return inf

    def other(self, event: Event) -> None:  # noqa: B027
        """A key without a job, or a click."""

    def resume(self) -> None:  # noqa: B027
        """The screen on top has closed."""

    def leave(self) -> None:
        self.closed = True

    def exit_message(self) -> str:
        """What stays in the shell."""
        return ""

    def unsaved_work(self) -> str:
        """The recovery file that holds it, if there is any."""
        return self.child.unsaved_work() if self.child else ""

    def front(self) -> "Screen":
        """The screen that the user sees."""
        while self.child:
            top = self.child.front()
            if not self.child.closed:
                return top
            self.child = None
            self.resume()
        return self

    def handle(self, event: Event) -> None:
        if isinstance(event, Paste):
            if isinstance(self.dialog, Prompt):
                self.dialog.add(event.text)
        elif isinstance(event, Click):
            if not (self.helping or self.dialog):
                self.other(event)
        elif self.helping:
            self.helping = self.helping + 1 if self.helping < len(self._help()) else 0
        elif dialog := self.dialog:
            self._tell(dialog, event.removeprefix("shift-"))
        elif (latin := in_latin(event)) != event:
            self.handle(latin)
        elif key := next((key for key in self._all_keys() if event in key.names.split()), None):
            key.action(event)
        elif event.startswith("shift-"):  # some terminals send Home and End only with Shift
            self.handle(event.removeprefix("shift-"))
        else:
            self.other(event)

    def frame(self) -> Frame:
        frame = Frame(self.size, self.is_ascii)
        if self.size.width < SMALLEST.width or self.size.height < SMALLEST.height:
            needs = TOO_SMALL.format(**SMALLEST._asdict())
            draw_sentence(frame, Rect(0, 0, *self.size), needs)
        elif self.helping:
            return self._help()[: self.helping][-1]
        else:
            self.draw(frame)
            self._draw_last_line(frame)
        return frame

    def _tell(self, dialog: Dialog, key: str) -> None:
        """If the text is refused, its prompt stays: what is typed next must not run as keys."""
        stays = isinstance(dialog, Prompt)
        try:
            stays = dialog.stays_open_after(key)
        finally:
            if not stays and self.dialog is dialog:  # the answer may have opened another
                self.dialog = None

    def _help(self) -> list[Frame]:
        size = Size(*map(max, self.size, SMALLEST))
        keys = [(key.spelled, key.help) for key in self._all_keys()]
        return help_pages(size, self.is_ascii, keys, self.legend())

    def _draw_last_line(self, frame: Frame) -> None:
        frame.clear_row(self.size.height - 1)
        if self.dialog:
            frame.write(0, self.size.height - 1, self.dialog.line(self.size.width), Role.MARKED)
        else:
            hints = (key.hint for key in self._all_keys() if key.hint and key.shows_hint())
            draw_footer(frame, [(SPELLINGS.get(name, name), job) for name, job in hints])

    def _all_keys(self) -> list[Key]:
        return [
            *self.keys(),
            Key(
                "?",
                lambda _: setattr(self, "helping", 1),
                say("this page"),
                ("?", say("help", "footer")),
            ),
            Key("q", lambda _: self.leave(), say("leave the screen"), ("q", say("quit", "footer"))),
        ]
