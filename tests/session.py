"""The real program on a pseudo-terminal, with an emulator to read its screen."""

import os
import re
import sys
import termios
from pathlib import Path
from time import monotonic

import pexpect
import pyte

RIGHT = "\x1b[C"
LEFT = "\x1b[D"
UP = "\x1b[A"
DOWN = "\x1b[B"
HOME = "\x1b[H"
END = "\x1b[F"
PAGE_DOWN = "\x1b[6~"
PAGE_UP = "\x1b[5~"
UNKNOWN_TO_PYTE = re.compile(rb"\x1bP.*?\x1b\\|\x1b\[>0?q", re.DOTALL)
PATIENCE = 30  # seconds to wait for something to show


def environment(**extra):
    """Returns an environment that has the `maze-anim` of this Python first on the path."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if "COLOR" not in name and not name.startswith(("TERM", "JPY"))
    }
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return kept | {"PATH": path, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | extra


class Session:
    def __init__(self, command, size=(80, 24), env=None):
        width, height = size
        self.screen = pyte.Screen(width, height)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.child = pexpect.spawn(
            "bash", ["-c", command], dimensions=(height, width), env=environment(**(env or {}))
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0.01
        self.screen.write_process_input = self.child.send  # so that queries get their answers

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def is_restored(self):
        """Returns whether the terminal is as a shell needs it."""
        last = self.output.rfind
        has_left_full_screen = last(b"\x1b[?1049l") > last(b"\x1b[?1049h")
        is_mouse_off = last(b"\x1b[?1002l") >= last(b"\x1b[?1002h")
        has_cursor = not self.screen.cursor.hidden
        _, _, _, modes, *_ = termios.tcgetattr(self.child.child_fd)
        echoes_lines = bool(modes & termios.ICANON and modes & termios.ECHO)
        return has_left_full_screen and is_mouse_off and has_cursor and echoes_lines

    @property
    def shell_text(self):
        """Returns what was printed after the screen closed."""
        return self.output.rpartition(b"\x1b[?1049l")[2].decode()

    def press(self, *keys):
        self.child.send("".join(keys))
        return self

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)
        return self

    def read(self, timeout):
        """Reads what the program has written. Returns False once the program has gone."""
        try:
            data = self.child.read_nonblocking(65536, timeout)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", data))
        return True

    def until(self, condition):
        deadline = monotonic() + PATIENCE
        while not condition():
            alive = self.read(0.05)
            assert (alive and monotonic() < deadline) or condition(), self.text
        return self

    def expect(self, text):
        return self.until(lambda: text in self.text)

    def exit_code(self):
        self.until(lambda: not self.read(0.05))
        return self.child.wait()
