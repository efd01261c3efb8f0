"""Runs a teacher's code so that it cannot spoil the screen, wait for a key or hang."""

import signal
import sys
import threading
from collections.abc import Callable
from io import StringIO
from typing import TypeVar

MOST_SECONDS = 5  # of the processor's time, for one call; a rule that needs more is stuck

Result = TypeVar("Result")


class TooSlow(BaseException):
    """It is no `Exception`, so that a rule's own `except Exception` lets it pass."""


class Nowhere(StringIO):
    """A stream that has nothing to read, and forgets what is written."""

    def write(self, text: str) -> int:
        return len(text)


class Guard:
    def __init__(self, folder: str) -> None:
        """The code may import the files in `folder`."""
        self._folder = folder
        self._nowhere = Nowhere()
        # Windows has no such timer, and only the main thread gets signals.
        is_main_thread = threading.current_thread() is threading.main_thread()
        self._has_timer = hasattr(signal, "setitimer") and is_main_thread
        if self._has_timer:
            signal.signal(signal.SIGVTALRM, _interrupt)

    def run(self, work: Callable[[], Result]) -> Result:
        """Returns what the work returns. Raises TooSlow if it takes too long."""
        streams = sys.stdin, sys.stdout, sys.stderr
        search_path = sys.path
        writes_no_bytecode = sys.dont_write_bytecode
        try:
            sys.path = [self._folder, *search_path]
            sys.dont_write_bytecode = True  # so that an import leaves no file behind
            sys.stdin = sys.stdout = sys.stderr = self._nowhere
            self._set_timer(MOST_SECONDS)
            return work()
        finally:
            self._set_timer(0)
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.path = search_path
            sys.dont_write_bytecode = writes_no_bytecode

    def _set_timer(self, seconds: float) -> None:
        if self._has_timer:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def _interrupt(_signal: int, _frame: object) -> None:
    raise TooSlow
