"""Turns what the terminal sends into clicks, pastes, and key names such as `shift-up` and `q`.

blessed's own `inkey` takes its whole backlog apart for each key, which is quadratic. So the text is
split here, and blessed only names the pieces.
"""

import codecs
import os
import re
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from time import monotonic

from .device import Terminal, key_reader
from .events import Click, Event, Paste

ESC_DELAY = 0.05  # seconds of silence, before an Esc is a key and not the start of a sequence
PASTE_DELAY = 5.0  # seconds of silence, before a paste whose end was lost is given up
LONGEST_PASTE = 4096  # characters kept
READ_SIZE = 4096  # bytes

# These are sent without asking first, since tmux has the modes but does not answer the question.
MOUSE_ON = "\x1b[?1002h\x1b[?1006h"
MOUSE_OFF = "\x1b[?1006l\x1b[?1002l"
PASTE_ON = "\x1b[?2004h"
PASTE_OFF = "\x1b[?2004l"

PASTE_BEGINS = "\x1b[200~"
PASTE_ENDS = "\x1b[201~"
LEFT_BUTTON = re.compile(r"\x1b\[<(?P<action>0|32);(?P<x>[0-9]{1,5});(?P<y>[0-9]{1,5})M")
DRAG = "32"
PIECE = re.compile(
    r"""
      \x1b \[\[ .                               # a function key on the Linux console
    | \x1b \[ [0-?]* [ -/]* [@-~]?              # a control sequence
    | \x1b O .                                  # an arrow or a function key
    | \x1b [P\]] [^\x1b\x07]* (?:\x1b\\|\x07)   # a late answer to a query
    | \x1b [^\x1b]                              # a key with Alt
    | .                                         # a character
    """,
    re.DOTALL | re.VERBOSE,
)
UNFINISHED = re.compile(r"\x1b(?:\[\[|\[[ -?]*|O)?\Z")  # a sequence whose end has not come yet

# A source waits no longer than the given time, and returns the text that has come.
Source = Callable[[float], str]


class Keyboard:
    def __init__(self, term: Terminal) -> None:
        self._source = in_background(term.getch) if sys.platform == "win32" else _from_tty(term)
        self._identify_key = key_reader(term)
        self._cached_event_of = lru_cache(maxsize=256)(self._event_of)
        self._events: deque[Event] = deque()
        self._unsplit = ""
        self._paste: str | None = None  # the text so far, while a paste is coming in
        self._last_input_at = 0.0
        self._split(term.flushinp())  # typed while the terminal was being asked questions

    def read(self, timeout: float) -> Event | None:
        """Returns the next event, or None if none comes in time."""
        if not self._events:
            self._wait_for_input(timeout)
        return self._events.popleft() if self._events else None

    def _wait_for_input(self, timeout: float) -> None:
        if self._unsplit:
            timeout = min(timeout, ESC_DELAY)
        text = self._source(timeout)
        if text:
            self._split(text)
            return

        longest_silence = ESC_DELAY if self._paste is None else PASTE_DELAY
        if monotonic() - self._last_input_at > longest_silence:  # the rest is not coming
            self._add_piece(self._unsplit)
            self._unsplit = ""
            self._paste = None

    def _split(self, new_text: str) -> None:
        """Turns the text into events, and keeps an unfinished end for the next time."""
        self._last_input_at = monotonic()
        text = self._unsplit + new_text
        position = 0
        while position < len(text):
            if self._paste is None:
                piece = PIECE.match(text, position)
                if piece is None or UNFINISHED.match(text, position):
                    break
                position = piece.end()
                self._add_piece(piece.group())
            else:
                position = self._continue_paste(self._paste, text, position)
                if self._paste is not None:
                    break
        self._unsplit = text[position:]

    def _continue_paste(self, so_far: str, text: str, start: int) -> int:
        """Adds to the paste, and ends it if its end has come. Returns where to read on."""
        end = text.find(PASTE_ENDS, start)
        if end == -1:
            # The last characters are left, since they may be the first of PASTE_ENDS.
            stop = max(start, len(text) - len(PASTE_ENDS))
            self._paste = (so_far + text[start:stop])[:LONGEST_PASTE]
            return stop
        pasted = so_far + text[start:end]
        self._events.append(Paste(pasted[:LONGEST_PASTE]))
        self._paste = None
        return end + len(PASTE_ENDS)

    def _add_piece(self, piece: str) -> None:
        if piece == PASTE_BEGINS:
            self._paste = ""
        elif piece and self._paste is None:
            event = self._cached_event_of(piece)
            if event:
                self._events.append(event)

    def _event_of(self, piece: str) -> Event | None:
        click = LEFT_BUTTON.fullmatch(piece)
        if click:
            # The terminal counts from 1.
            return Click(int(click["x"]) - 1, int(click["y"]) - 1, dragged=click["action"] == DRAG)

        key = self._identify_key(piece, final=True)
        if key != piece:
            return None  # a sequence that blessed does not know
        if not key.name:
            return "space" if piece == " " else piece
        if not key.name.startswith("KEY_"):
            return None
        return key.name.removeprefix("KEY_").lower().replace("_", "-")


def _from_tty(term: Terminal) -> Source:
    decode = codecs.getincrementaldecoder(sys.stdout.encoding)("ignore").decode

    def source(timeout: float) -> str:
        if not term.kbhit(timeout):
            return ""
        data = os.read(0, READ_SIZE)
        if not data:
            raise EOFError
        return decode(data)

    return source


def in_background(getch: Callable[[], str]) -> Source:
    """Returns a source that reads in a thread of its own.

    On Windows a bare Shift counts as input, and the read then waits for a real key.
    """
    from queue import Empty, SimpleQueue
    from threading import Thread

    typed: SimpleQueue[str] = SimpleQueue()

    def listen() -> None:
        while True:
            with suppress(UnicodeDecodeError):
                typed.put(getch())

    def source(timeout: float) -> str:
        try:
            return typed.get(timeout=timeout)
        except Empty:
            return ""

    Thread(target=listen, daemon=True).start()
    return source
