"""Turns a frame into the few bytes that change the last one into it."""

import io
from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby

from maze_anim.scene.roles import Role

from .device import Terminal, open_terminal
from .view.frame import Frame
from .view.palette import Style, palette

BRIDGE = 6  # rewriting fewer unchanged characters than this is cheaper than a cursor move
INK, PAPER = 3, 4


class Painter:
    def __init__(self, term: Terminal, colours: int) -> None:
        self._styles = palette(colours)
        self._switch = cache(partial(_switch, term, colours))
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
                    after = x + len(list(run))
                    text = "".join(chars[x:after])
                    if role == Role.WALL and self._styles[role].paper is not None:
                        text = " " * (after - x)  # VS Code would bring out a hidden #
                    elif len(text) != after - x or "" in chars[x:after]:
                        text = self._placed(chars[x:after], x, y)
                    sequence, style = self._switch(style, self._styles[role], text.isspace())
                    out += sequence, text
                    x = after
        self._shown = frame
        return "".join(out)

    def _placed(self, chars: list[str], x: int, y: int) -> str:
        """Terminals disagree about the width of a joined emoji, so place the cursor after it."""
        out = [self._move.format(y + 1, x + 1), " " * len(chars), self._move.format(y + 1, x + 1)]
        for at, char in enumerate(chars):
            out.append(char)
            if len(char) > 1:
                width = 2 if chars[at + 1 : at + 2] == [""] else 1
                out.append(self._move.format(y + 1, x + at + width + 1))
        return "".join(out)


def _changed_runs(old: Frame, new: Frame, y: int) -> Iterator[tuple[int, int]]:
    chars, roles, old_chars, old_roles = new.chars[y], new.roles[y], old.chars[y], old.roles[y]
    if chars == old_chars and roles == old_roles:
        return
    if "" in chars or "" in old_chars:  # never overwrite half of a wide character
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


def _switch(
    term: Terminal, colours: int, old: Style | None, new: Style, is_blank: bool
) -> tuple[str, Style]:
    """The sequence that changes only what differs, and the style that it leaves in force."""
    if old and is_blank and not new.reverse:  # spaces show nothing but their paper
        new = new._replace(ink=old.ink, bold=old.bold)
    parts = []
    if old is None or any(
        was and not now for was, now in zip(_in_use(old), _in_use(new), strict=True)
    ):
        parts, old = [str(term.normal)], Style()
    parts += [
        term.bold * (new.bold and not old.bold),
        term.reverse * (new.reverse and not old.reverse),
    ]
    # blessed gets colours wrong under xterm-16color, and where COLORTERM promises more than TERM.
    form = "\x1b[{}8;5;{}m" if colours >= 256 else "\x1b[{}{}m"
    for code, colour, before in (INK, new.ink, old.ink), (PAPER, new.paper, old.paper):
        parts += [form.format(code, colour)] if colour not in (None, before) else []
    return "".join(parts), new


def _in_use(style: Style) -> tuple[bool, ...]:
    return style.ink is not None, style.paper is not None, style.bold, style.reverse
