"""The terminal itself. This is the only file that imports blessed."""

import os
from collections.abc import Callable
from functools import partial
from typing import TextIO

QUERY_TIMEOUT = 0.3  # seconds

# blessed reads this as it is imported. Its own 10 s would stall a terminal that answers no queries.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", str(QUERY_TIMEOUT))

from blessed import Terminal as Terminal  # noqa: E402
from blessed import keyboard  # noqa: E402


def open_terminal(kind: str | None = None, stream: TextIO | None = None) -> Terminal:
    # Under NO_COLOR, blessed would also drop the cursor moves and the full screen.
    no_colour = os.environ.pop("NO_COLOR", None)
    try:
        return Terminal(kind=kind, stream=stream, force_styling=True)
    finally:
        if no_colour is not None:
            os.environ["NO_COLOR"] = no_colour


def key_reader(term: Terminal) -> Callable[..., keyboard.Keystroke]:
    """Returns a function that names the key which sent a sequence."""
    sequences = keyboard.get_keyboard_sequences(term)
    return partial(keyboard.resolve_sequence, mapper=sequences, codes=keyboard.get_keyboard_codes())
