"""Keystrokes to plain names such as `right`, `shift-up` and `q`, and the mouse to clicks."""

import re

from blessed import Terminal

from ..events import Click, Event

ESC_DELAY = 0.05
# Sent without asking first, since tmux has a mouse but does not answer the question.
MOUSE_ON, MOUSE_OFF = "\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l"
LEFT_BUTTON = re.compile(r"<(0|32);([0-9]{1,5});([0-9]{1,5})M")


def read_event(term: Terminal, timeout: float) -> Event | None:
    try:
        key = term.inkey(timeout, esc_delay=ESC_DELAY)
        if key.name == "CSI":
            return _click(_rest_of_sequence(term))
    except UnicodeDecodeError:
        return None
    if not key.name:
        return "space" if key == " " else str(key) or None
    if not key.name.startswith("KEY_"):
        return None  # a late answer to a query
    return key.name.removeprefix("KEY_").lower().replace("_", "-")


def _rest_of_sequence(term: Terminal) -> str:
    """Left unread, the tail of a sequence that blessed does not know would arrive as keys."""
    tail = ""
    while char := str(term.inkey(ESC_DELAY, esc_delay=0)):
        tail += char
        if not " " <= char < "@":
            break
    return tail


def _click(tail: str) -> Click | None:
    match = LEFT_BUTTON.fullmatch(tail)
    return Click(int(match[2]) - 1, int(match[3]) - 1, match[1] == "32") if match else None
