"""Being told to stop, as an exception: the terminal is then restored."""

import signal
import sys
from typing import NoReturn

STOPS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]


def exit_on_signals() -> None:
    for number in STOPS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, _exit)


def ignore_signals() -> None:
    """For the way out: a closing terminal sends several, and none may cut the clean-up short."""
    for number in *STOPS, signal.SIGINT:
        signal.signal(number, signal.SIG_IGN)


def _exit(number: int, _frame: object) -> NoReturn:
    ignore_signals()
    sys.exit(128 + number)
