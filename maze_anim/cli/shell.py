"""Talking to the shell: messages, progress, and whether there is a screen to draw on."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, say, speak
from maze_anim.words.wording import padded, printable, width

from .streams import is_closed_pipe, is_terminal, make_able_to_write

PROGRESS_DELAY = 0.3  # seconds; shorter work shows no progress
PROGRESS_INTERVAL = 0.1  # seconds; a line that changed more often could not be read
WROTE = Phrase("Wrote {files}")


def choose_language(language: str) -> None:
    speak(language)
    make_able_to_write(say("abc", "some letters that only this language needs"))


def complain(text: str) -> None:
    """Prints an error."""
    remark(f"maze-anim: {text}")


def remark(text: str) -> None:
    """Prints a line on standard error, where it does not mix with the command's output."""
    with suppress(OSError):
        print(printable(text), file=sys.stderr)


@contextmanager
def printing() -> Iterator[None]:
    """Ignores a closed pipe, so that a reader such as `head` does not change the exit code."""
    try:
        yield
    except OSError as error:
        if not is_closed_pipe(error):
            raise


def has_screen() -> bool:
    is_dumb = os.environ.get("TERM") == "dumb"
    # A notebook's `!command` has a terminal, but no keyboard and no cursor.
    is_notebook = "JPY_PARENT_PID" in os.environ
    return is_terminal(sys.stdout) and not is_dumb and not is_notebook


def require_screen(command: str) -> None:
    if not has_screen():
        raise MazeError(f"{command} needs a terminal to draw on")


class ProgressLine:
    """One line on standard error, which shows only if that is a terminal and the work is long."""

    def __init__(self) -> None:
        self._due = monotonic() + PROGRESS_DELAY
        self._shown = ""

    def show(self, label: str, share: float | None) -> None:
        """Shows the label, and the share that is done if that is known. No label clears it."""
        if not label:
            self.clear()
        elif monotonic() >= self._due and is_terminal(sys.stderr):
            text = label if share is None else f"{label} {min(share, 1):.0%}"
            self._shown = padded(text, width(self._shown))  # so that it covers the last one
            self._due = monotonic() + PROGRESS_INTERVAL
            print(self._shown, end="\r", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            print(" " * width(self._shown), end="\r", file=sys.stderr, flush=True)
        self._shown = ""
        self._due = monotonic() + PROGRESS_DELAY


@contextmanager
def progress() -> Iterator[Callable[[str, float | None], None]]:
    """Gives a function that shows progress, and clears its line afterwards."""
    line = ProgressLine()
    try:
        yield line.show
    finally:
        line.clear()
