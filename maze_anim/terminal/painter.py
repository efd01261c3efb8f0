"""Turns a frame into the few bytes that change the last one into it."""

import io
import os
from collections.abc import Iterator
from itertools import groupby
from typing import TextIO

from blessed import Terminal

from ..view.frame import Frame
from ..view.palette import Style, palette

BRIDGE = 6  # rewriting fewer unchanged characters than this is cheaper than a cursor move


def open_terminal(kind: str | None = None, stream: TextIO | None = None) -> Terminal:
    # Under NO_COLOR, blessed would also drop the cursor moves and the full screen.
    no_colour = os.environ.pop("NO_COLOR", None)
    try:
        return Terminal(kind=kind, stream=stream, force_styling=True)
    finally:
        if no_colour is not None:
            os.environ["NO_COLOR"] = no_colour


class Painter:
    def __init__(self, term: Terminal, colours: int) -> None:
        self._styles = {int(role): _sequence(term, s) for role, s in palette(colours).items()}
        self._clear = term.normal + term.clear
        # Asking blessed for each move costs 100 us, so ask once and keep the shape of the answer.
        self._move = str(term.move_yx(776, 887)).replace("777", "{0}").replace("888", "{1}")
        self._shown: Frame | None = None

    @classmethod
    def for_recording(cls) -> "Painter":
        return cls(open_terminal("xterm-256color", io.StringIO()), 256)

    def forget(self) -> None:
        """Something else has drawn on the screen."""
        self._shown = None

    def changes(self, frame: Frame) -> str:
        out, old, style = [], self._shown, None
        if old is None or old.size != frame.size:
            out, old = [self._clear], Frame(frame.size)
        for y, (chars, roles) in enumerate(zip(frame.chars, frame.roles, strict=True)):
            for x, end in _changed_runs(old, frame, y):
                out.append(self._move.format(y + 1, x + 1))
                for role, run in groupby(roles[x:end]):
                    if self._styles[role] != style:
                        out.append(style := self._styles[role])
                    length = len(list(run))
                    out += chars[x : x + length]
                    x += length
        self._shown = frame
        return "".join(out)


def _changed_runs(old: Frame, new: Frame, y: int) -> Iterator[tuple[int, int]]:
    chars, roles, old_chars, old_roles = new.chars[y], new.roles[y], old.chars[y], old.roles[y]
    if chars == old_chars and roles == old_roles:
        return
    if not "".join(chars + old_chars).isascii():  # never overwrite half of a wide character
        yield 0, len(chars)
        return
    changed = [x for x, c in enumerate(chars) if c != old_chars[x] or roles[x] != old_roles[x]]
    first = last = changed[0]
    for x in changed:
        if x - last > BRIDGE:
            yield first, last + 1
            first = x
        last = x
    yield first, last + 1


def _sequence(term: Terminal, style: Style) -> str:
    parts = [str(term.normal), term.bold * style.bold, term.reverse * style.reverse]
    if style.ink is not None:
        parts.append(term.color(style.ink))  # type: ignore[arg-type]
    if style.paper is not None:
        parts.append(term.on_color(style.paper))  # type: ignore[arg-type]
    return "".join(parts)
