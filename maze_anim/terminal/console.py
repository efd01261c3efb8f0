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
        self._mouse = self._waiting = self._stop_asked = False

    def __enter__(self) -> Self:
        try:
            self._enter_modes()
            # East Asian terminals draw lines and blocks two columns wide.
            self.is_ascii = self.is_ascii or self._term.detect_ambiguous_width(QUERY_TIMEOUT) != 1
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
        width, height = self._term.width, self._term.height
        return Size(width or 80, height or 24)  # a serial line reports 0x0

    def paint(self, frame: Frame, mouse: bool) -> None:
        self._set_mouse(mouse)
        self._write(self._painter.changes(frame))

    def read(self, timeout: float) -> Event | None:
        """The next key or click. After Ctrl-Z and `fg`, the empty key: it asks for a new frame."""
        with suppress(Suspended):
            try:
                self._waiting = True
                if not self._stop_asked:
                    return self._keyboard.read(timeout)
            finally:
                self._waiting = False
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
        self._stop_asked = True
        if self._waiting:  # anywhere else, an exception could end the search or split a write
            self._waiting = False
            raise Suspended

    def _suspend(self) -> None:
        if sys.platform != "win32":
            self._stop_asked = False
            self._modes.close()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            self._enter_modes()

    def _set_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._write(MOUSE_ON if wanted else MOUSE_OFF)

    def _write(self, text: str) -> None:
        if text:
            self._term.stream.write(text)
            self._term.stream.flush()


def _reopen_keyboard() -> None:
    """After a maze was piped in, the keys must come from the terminal itself."""
    if sys.platform == "win32" or not os.isatty(0):  # on Windows, NUL passes for a terminal
        try:
            keyboard = os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR)
        except OSError:
            raise MazeError("there is no keyboard to read; run this in a terminal") from None
        os.dup2(keyboard, 0)
    if sys.__stdin__ is None:  # it was closed, and this is where blessed looks
        sys.__stdin__ = open(0)  # type: ignore[misc]  # noqa: SIM115
