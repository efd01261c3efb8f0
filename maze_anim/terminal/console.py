"""Takes over the terminal, and gives it back however the program ends."""

import codecs
import os
import signal
import sys
from contextlib import ExitStack, suppress
from types import FrameType
from typing import Self

from maze_anim.system.errors import MazeError

from .device import QUERY_TIMEOUT, open_terminal
from .events import Event
from .keyboard import MOUSE_OFF, MOUSE_ON, PASTE_OFF, PASTE_ON, Keyboard
from .painter import Painter
from .view.frame import Frame, Size

USUAL_SIZE = Size(80, 24)


class Suspended(Exception):
    """Ctrl-Z was pressed during a wait for a key."""


class Console:
    def __init__(self) -> None:
        _reopen_keyboard()
        self._term = open_terminal()
        colours = 0 if os.environ.get("NO_COLOR") else self._term.number_of_colors
        self._painter = Painter(self._term, colours)
        self.is_ascii = not colours or codecs.lookup(sys.stdout.encoding).name != "utf-8"
        self._modes = ExitStack()
        self._is_mouse_on = False
        self._is_waiting_for_key = False
        self._is_suspend_wanted = False

    def __enter__(self) -> Self:
        try:
            self._enter_modes()
            if not self.is_ascii:
                # East Asian terminals draw lines and blocks two columns wide.
                width_of_a_block = self._term.detect_ambiguous_width(QUERY_TIMEOUT)
                self.is_ascii = width_of_a_block != 1
            self._keyboard = Keyboard(self._term)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(Exception):  # a terminal that has closed cannot be restored
            self._modes.close()
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)

    @property
    def size(self) -> Size:
        # A serial line reports 0x0.
        width = self._term.width or USUAL_SIZE.width
        height = self._term.height or USUAL_SIZE.height
        return Size(width, height)

    def paint(self, frame: Frame, mouse: bool) -> None:
        self._set_mouse(mouse)
        self._write(self._painter.changes(frame))

    def read(self, timeout: float) -> Event | None:
        """Returns the next event, or None if none comes in time.

        After Ctrl-Z and `fg` it returns "", which is no key but asks for a new frame.
        """
        with suppress(Suspended):
            try:
                self._is_waiting_for_key = True
                if not self._is_suspend_wanted:
                    return self._keyboard.read(timeout)
            finally:
                self._is_waiting_for_key = False
        self._suspend()
        return ""

    def _enter_modes(self) -> None:
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._on_ctrl_z)
        term = self._term
        for mode in term.cbreak(), term.fullscreen(), term.hidden_cursor(), term.no_line_wrap():
            self._modes.enter_context(mode)
        self._write(PASTE_ON)
        self._modes.callback(self._write, PASTE_OFF + term.normal)
        self._modes.callback(self._set_mouse, False)
        self._painter.forget()

    def _on_ctrl_z(self, _number: int, _frame: FrameType | None) -> None:
        self._is_suspend_wanted = True
        # Anywhere but in a wait, an exception could end the search or split a write.
        if self._is_waiting_for_key:
            self._is_waiting_for_key = False
            raise Suspended

    def _suspend(self) -> None:
        """Gives the terminal to the shell, and takes it again after `fg`."""
        if sys.platform != "win32":
            self._is_suspend_wanted = False
            self._modes.close()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            self._enter_modes()

    def _set_mouse(self, wanted: bool) -> None:
        if wanted != self._is_mouse_on:
            self._is_mouse_on = wanted
            self._write(MOUSE_ON if wanted else MOUSE_OFF)

    def _write(self, text: str) -> None:
        if text:
            self._term.stream.write(text)
            self._term.stream.flush()


def _reopen_keyboard() -> None:
    """Makes standard input the terminal again, as it must be after a maze was piped in."""
    if sys.platform == "win32" or not os.isatty(0):  # on Windows, NUL passes for a terminal
        device = "CONIN$" if sys.platform == "win32" else "/dev/tty"
        try:
            keyboard = os.open(device, os.O_RDWR)
        except OSError:
            raise MazeError("there is no keyboard to read; run this in a terminal") from None
        os.dup2(keyboard, 0)
    if sys.__stdin__ is None:  # it was closed, and this is where blessed looks
        sys.__stdin__ = open(0)  # type: ignore[misc]  # noqa: SIM115
