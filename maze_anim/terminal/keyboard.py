"""What is typed, as plain names such as `right`, `shift-up` and `q`, as clicks and as pastes.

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

ESC_DELAY = 0.05
PASTE_DELAY = 5.0  # of silence, before a paste whose end was lost is given up
LONGEST_PASTE = 4096  # characters kept
# Sent without asking first, since tmux has these modes but does not answer the question.
MOUSE_ON, MOUSE_OFF = "\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l"
PASTE_ON, PASTE_OFF = "\x1b[?2004h", "\x1b[?2004l"
PASTE_BEGINS, PASTE_ENDS = "\x1b[200~", "\x1b[201~"
LEFT_BUTTON = re.compile(r"\x1b\[<(0|32);([0-9]{1,5});([0-9]{1,5})M")
# A control sequence, a late answer to a query, a key with Alt, or a character.
PIECE = re.compile(
    r"\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]?|O.|[P\]][^\x1b\x07]*(?:\x1b\\|\x07)|[^\x1b])|.", re.DOTALL
)
UNFINISHED = re.compile(r"\x1b(?:\[\[|\[[ -?]*|O)?\Z")

Source = Callable[[float], str]  # what has come, after waiting that long at most


class Keyboard:
    def __init__(self, term: Terminal) -> None:
        self._source = in_background(term.getch) if sys.platform == "win32" else _from_tty(term)
        self._resolve = key_reader(term)
        self._event_of = lru_cache(maxsize=256)(self._event)
        self._events: deque[Event] = deque()
        self._text = ""  # not yet split
        self._paste: str | None = None
        self._heard = 0.0
        self._split(term.flushinp())  # typed while the terminal was being asked questions

    def read(self, timeout: float) -> Event | None:
        if not self._events:
            if text := self._source(min(timeout, ESC_DELAY) if self._text else timeout):
                self._split(text)
            elif monotonic() - self._heard > (ESC_DELAY if self._paste is None else PASTE_DELAY):
                self._add(self._text)
                self._text, self._paste = "", None
        return self._events.popleft() if self._events else None

    def _split(self, text: str) -> None:
        text, at, self._heard = self._text + text, 0, monotonic()
        while at < len(text):
            if self._paste is not None:
                end = text.find(PASTE_ENDS, at)
                stop = end if end >= 0 else max(at, len(text) - len(PASTE_ENDS))
                self._paste = (self._paste + text[at:stop])[:LONGEST_PASTE]
                if end < 0:
                    at = stop
                    break
                self._events.append(Paste(self._paste))
                self._paste, at = None, end + len(PASTE_ENDS)
            elif UNFINISHED.match(text, at) or not (piece := PIECE.match(text, at)):
                break
            else:
                at = piece.end()
                self._add(piece[0])
        self._text = text[at:]

    def _add(self, piece: str) -> None:
        if piece == PASTE_BEGINS:
            self._paste = ""
        elif piece and self._paste is None and (event := self._event_of(piece)):
            self._events.append(event)

    def _event(self, piece: str) -> Event | None:
        if click := LEFT_BUTTON.fullmatch(piece):
            return Click(int(click[2]) - 1, int(click[3]) - 1, click[1] == "32")
        key = self._resolve(piece, final=True)
        if key != piece:
            return None  # a sequence that blessed does not know
        if not key.name:
            return "space" if piece == " " else piece
        is_key = key.name.startswith("KEY_")
        return key.name.removeprefix("KEY_").lower().replace("_", "-") if is_key else None


def _from_tty(term: Terminal) -> Source:
    decode = codecs.getincrementaldecoder(sys.stdout.encoding)("ignore").decode

    def source(timeout: float) -> str:
        if not term.kbhit(timeout):
            return ""
        if not (data := os.read(0, 4096)):
            raise EOFError
        return decode(data)

    return source


def in_background(getch: Callable[[], str]) -> Source:
    """On Windows a bare Shift counts as input, and the read then waits for a real key."""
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
