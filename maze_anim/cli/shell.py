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

PATIENCE = 0.3  # seconds before progress shows
WROTE = Phrase("Wrote {files}")


def choose_language(language: str) -> None:
    speak(language)
    make_able_to_write(say("abc", "some letters that only this language needs"))


def complain(text: str) -> None:
    remark(f"maze-anim: {text}")


def remark(text: str) -> None:
    with suppress(OSError):
        print(printable(text), file=sys.stderr)


@contextmanager
def printing() -> Iterator[None]:
    """A reader that stops early, as `head` does, must not change the exit code."""
    try:
        yield
    except OSError as error:
        if not is_closed_pipe(error):
            raise


def has_screen() -> bool:
    """A notebook's `!command` has a terminal, but no keyboard and no cursor."""
    is_dumb = os.environ.get("TERM") == "dumb" or "JPY_PARENT_PID" in os.environ
    return is_terminal(sys.stdout) and not is_dumb


def require_screen(command: str) -> None:
    if not has_screen():
        raise MazeError(f"{command} needs a terminal to draw on")


@contextmanager
def progress() -> Iterator[Callable[[str, float | None], None]]:
    """One line on standard error, if that is a terminal and the work is long."""
    due, shown = monotonic() + PATIENCE, ""

    def show(label: str, share: float | None) -> None:
        nonlocal due, shown
        if not label:  # something else needs the line
            if shown:
                print(" " * width(shown), end="\r", file=sys.stderr, flush=True)
            due, shown = monotonic() + PATIENCE, ""
        elif monotonic() >= due and is_terminal(sys.stderr):
            text = label if share is None else f"{label} {min(share, 1):.0%}"
            due, shown = monotonic() + 0.1, padded(text, width(shown))
            print(f"{shown}\r", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("", None)
