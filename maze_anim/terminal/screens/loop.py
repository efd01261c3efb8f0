"""The one loop: let time pass, draw, and wait for a key, a resize or the next frame."""

import errno
import sys
from contextlib import suppress
from time import monotonic

from maze_anim.system.signals import ignore_signals
from maze_anim.terminal.console import Console
from maze_anim.words.language import say
from maze_anim.words.wording import printable

from .screen import Screen

POLL = 0.05  # a resize does not wake a wait for a key
BURST = 0.02  # keys that have piled up share a frame, for this long


def show(screen: Screen) -> None:
    try:
        _run(screen)
    finally:
        if path := screen.unsaved_work():
            with suppress(OSError):
                print(
                    printable(say("Unsaved changes are kept in {path}", path=path)), file=sys.stderr
                )
    for line in screen.exit_message().splitlines():
        print(printable(line))


def _run(screen: Screen) -> None:
    try:
        with Console() as console:
            while not screen.closed:
                _turn(console, screen)
    except (EOFError, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.EIO:
            raise
        raise SystemExit(129) from None  # the terminal has closed
    finally:
        if not screen.closed:
            ignore_signals()


def _turn(console: Console, root: Screen) -> None:
    screen = root.front()
    screen.size, screen.is_ascii = console.size, console.is_ascii
    due = screen.tick(monotonic())
    console.paint(screen.frame(), screen.uses_mouse)

    while (event := console.read(max(0, min(due - monotonic(), POLL)))) is None:
        if monotonic() >= due or console.size != screen.size:
            return
    deadline = monotonic() + BURST
    while event:
        screen.handle(event)
        if root.front() is not screen or root.closed or monotonic() > deadline:
            return
        event = console.read(0)
