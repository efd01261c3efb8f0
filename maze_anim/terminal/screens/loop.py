"""The one loop: let time pass, draw, and wait for a key, a resize or the next frame."""

import errno
import sys
from contextlib import suppress
from time import monotonic

from maze_anim.system.signals import ignore_signals
from maze_anim.terminal.console import Console
from maze_anim.terminal.events import Event
from maze_anim.words.language import say
from maze_anim.words.wording import printable

from .screen import Screen

LONGEST_WAIT = 0.05  # seconds; a resize does not end a wait for a key, so we look for it this often
TIME_FOR_KEYS = 0.02  # seconds; keys that have piled up share one frame, for this long
TERMINAL_CLOSED = 129  # the exit code that a shell gives to a hang-up


def show(screen: Screen) -> None:
    """Runs the screen until the user leaves it, and then prints its last words in the shell."""
    try:
        _run(screen)
    finally:
        _report_unsaved_work(screen)
    for line in screen.exit_message().splitlines():
        print(printable(line))


def _run(root: Screen) -> None:
    try:
        with Console() as console:
            while not root.closed:
                _take_turn(console, root)
    except EOFError:
        raise SystemExit(TERMINAL_CLOSED) from None
    except OSError as error:
        if error.errno == errno.EIO:
            raise SystemExit(TERMINAL_CLOSED) from None
        raise
    finally:
        if not root.closed:
            # Something stopped the program. A second signal must not cut the clean-up short.
            ignore_signals()


def _take_turn(console: Console, root: Screen) -> None:
    """Draws one frame, and handles the keys that come before the next."""
    screen = root.front()
    screen.size = console.size
    screen.is_ascii = console.is_ascii

    next_frame_at = screen.tick(monotonic())
    console.paint(screen.frame(), screen.uses_mouse)

    event = _wait_for_event(console, screen, until=next_frame_at)
    deadline = monotonic() + TIME_FOR_KEYS
    while event:
        screen.handle(event)
        has_left_screen = root.front() is not screen or root.closed
        if has_left_screen or monotonic() > deadline:
            return
        event = console.read(timeout=0)


def _wait_for_event(console: Console, screen: Screen, until: float) -> Event | None:
    """Returns the next event, or None if the time runs out or the window is resized first."""
    while True:
        time_left = max(0, until - monotonic())
        event = console.read(timeout=min(time_left, LONGEST_WAIT))
        if event is not None:
            return event
        if monotonic() >= until or console.size != screen.size:
            return None


def _report_unsaved_work(screen: Screen) -> None:
    path = screen.unsaved_work()
    if path:
        message = say("Unsaved changes are kept in {path}", path=path)
        with suppress(OSError):  # the terminal may have closed
            print(printable(message), file=sys.stderr)
