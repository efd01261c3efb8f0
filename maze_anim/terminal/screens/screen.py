"""What all screens share: finding a key's job, the help page, dialogs and the footer."""

from abc import ABC, abstractmethod
from math import inf

from maze_anim.scene.board import Legend
from maze_anim.scene.roles import Role
from maze_anim.terminal.events import Click, Event, Paste, in_latin
from maze_anim.terminal.view.frame import Frame, Rect, Size
from maze_anim.terminal.view.guides import draw_footer, help_pages
from maze_anim.terminal.view.page import draw_sentence
from maze_anim.words.language import Phrase, say

from .dialogs import Dialog, Prompt
from .keys import Key, spelling_of

SMALLEST = Size(40, 12)
TOO_SMALL = Phrase("Window too small: it needs {width}x{height}.")


class Screen(ABC):
    """The loop calls `tick`, then `frame`, and then `handle` for each key."""

    uses_mouse = False

    def __init__(self) -> None:
        self.size = Size(80, 24)
        self.is_ascii = False
        self.closed = False
        self.child: Screen | None = None  # a screen that is open on top of this one
        self.dialog: Dialog | None = None
        self.helping = 0  # the number of the help page that shows, or 0 for none

    # What each kind of screen fills in

    @abstractmethod
    def keys(self) -> list[Key]:
        """Returns the key table, from which the footer and the help page are also made."""

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """Draws everything but the last line."""

    @abstractmethod
    def legend(self) -> Legend:
        """Returns what the board's colours and signs mean, for the help page."""

    def tick(self, now: float) -> float:
        """Lets time pass, and returns when the next frame is due."""
        return inf

    def handle_other(self, event: Event) -> None:  # noqa: B027
        """Handles a click, or a key that is not in the table."""

    def resume(self) -> None:  # noqa: B027
        """Carries on after the screen on top has closed."""

    def leave(self) -> None:
        self.closed = True

    def exit_message(self) -> str:
        """Returns the text to print in the shell once the screen has closed."""
        return ""

    def unsaved_work(self) -> str:
        """Returns the path of the recovery file that holds unsaved work, or "" if there is none."""
        return self.child.unsaved_work() if self.child else ""

    # From a key to its job

    def front(self) -> "Screen":
        """Returns the screen that the user sees. Closed screens are dropped on the way."""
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
            if not self.helping and not self.dialog:
                self.handle_other(event)
        elif self.helping:
            self._turn_help_page()
        elif self.dialog:
            self._send_to_dialog(self.dialog, event.removeprefix("shift-"))
        elif in_latin(event) != event:
            self.handle(in_latin(event))
        else:
            self._do_job_of(event)

    def _do_job_of(self, name: str) -> None:
        for key in self._all_keys():
            if name in key.names.split():
                key.action(name)
                return
        if name.startswith("shift-"):  # some terminals send Home and End only with Shift
            self.handle(name.removeprefix("shift-"))
        else:
            self.handle_other(name)

    def _all_keys(self) -> list[Key]:
        return [
            *self.keys(),
            Key("?", self._open_help, say("this page"), hint=("?", say("help", "footer"))),
            Key(
                "q",
                lambda _: self.leave(),
                say("leave the screen"),
                hint=("q", say("quit", "footer")),
            ),
        ]

    def _send_to_dialog(self, dialog: Dialog, key: str) -> None:
        # If an error refuses its text, a prompt stays: what is typed next must not run as keys.
        stays_open = isinstance(dialog, Prompt)
        try:
            stays_open = dialog.stays_open_after(key)
        finally:
            if not stays_open and self.dialog is dialog:  # the answer may have opened another
                self.dialog = None

    def _open_help(self, _key: str) -> None:
        self.helping = 1

    def _turn_help_page(self) -> None:
        if self.helping < len(self._help_pages()):
            self.helping += 1
        else:
            self.helping = 0

    # From the screen to a frame

    def frame(self) -> Frame:
        """Returns the whole picture that the terminal should show now."""
        if self.size.width < SMALLEST.width or self.size.height < SMALLEST.height:
            return self._too_small_frame()
        if self.helping:
            pages = self._help_pages()
            number = min(self.helping, len(pages))  # a window that has grown needs fewer pages
            return pages[number - 1]
        frame = Frame(self.size, self.is_ascii)
        self.draw(frame)
        self._draw_last_line(frame)
        return frame

    def _too_small_frame(self) -> Frame:
        frame = Frame(self.size, self.is_ascii)
        message = TOO_SMALL.format(width=SMALLEST.width, height=SMALLEST.height)
        draw_sentence(frame, Rect(0, 0, self.size.width, self.size.height), message)
        return frame

    def _help_pages(self) -> list[Frame]:
        width = max(self.size.width, SMALLEST.width)
        height = max(self.size.height, SMALLEST.height)
        keys = [(key.help_label(), key.help) for key in self._all_keys()]
        return help_pages(Size(width, height), self.is_ascii, keys, self.legend())

    def _draw_last_line(self, frame: Frame) -> None:
        last_row = self.size.height - 1
        frame.clear_row(last_row)
        if self.dialog:
            frame.write(0, last_row, self.dialog.line(self.size.width), Role.MARKED)
        else:
            hints = [key.hint for key in self._all_keys() if key.hint and key.shows_hint()]
            draw_footer(frame, [(spelling_of(name), job) for name, job in hints])
