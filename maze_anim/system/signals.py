"""Turns a signal to stop into an exception, so that the terminal is restored on the way out."""

import signal
import sys
from typing import NoReturn

STOP_NAMES = ("SIGTERM", "SIGHUP", "SIGQUIT")  # Windows has only the first
STOPS = [getattr(signal, name) for name in STOP_NAMES if hasattr(signal, name)]

# A shell expects this plus the signal's number as the exit code.
SIGNAL_EXIT_BASE = 128


def exit_on_signals() -> None:
    for number in STOPS:
        is_ignored = signal.getsignal(number) is signal.SIG_IGN  # as under nohup
        if not is_ignored:
            signal.signal(number, _exit)


def ignore_signals() -> None:
    """Protects the clean-up at the end, since a closing terminal sends several signals."""
    for number in [*STOPS, signal.SIGINT]:
        signal.signal(number, signal.SIG_IGN)


def _exit(number: int, _frame: object) -> NoReturn:
    ignore_signals()
    sys.exit(SIGNAL_EXIT_BASE + number)
