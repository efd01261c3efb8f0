"""Turns a frame into the few bytes that change the last one into it."""

import io
from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby

from maze_anim.scene.roles import Role

from .device import Terminal, open_terminal
from .view.frame import Frame
from .view.palette import Style, palette

LONGEST_GAP = 6  # writing this few unchanged characters again is cheaper than a cursor move
# In a colour sequence, the first digit says what is coloured.
INK = 3
PAPER = 4


class Painter:
    def __init__(self, term: Terminal, colours: int) -> None:
        self._styles = palette(colours)
        self._switch_style = cache(partial(_switch_style, term, colours))
        self._clear = term.normal + term.clear
        # Asking blessed for each move costs 100 us, so ask once and keep the shape of the answer.
        # The terminal counts from 1, so 776 and 887 come back as 777 and 888.
        sample = str(term.move_yx(776, 887))
        self._move_pattern = sample.replace("777", "{0}").replace("888", "{1}")
        self._shown: Frame | None = None

    @classmethod
    def for_recording(cls) -> "Painter":
        return cls(open_terminal("xterm-256color", io.StringIO()), 256)

    def forget(self) -> None:
        """Makes the next frame be painted whole, since something else has drawn on the screen."""
        self._shown = None

    def changes(self, frame: Frame) -> str:
        """Returns the text that turns the frame on the screen into this one."""
        output = []
        old = self._shown
        if old is None or old.size != frame.size:
            output.append(self._clear)
            old = Frame(frame.size)

        style = None
        for y, (chars, roles) in enumerate(zip(frame.chars, frame.roles, strict=True)):
            for x, end in _changed_spans(old, frame, y):
                output.append(self._move_to(x, y))
                for role, group in groupby(roles[x:end]):
                    length = len(list(group))
                    new_style = self._styles[role]
                    if role == Role.WALL and new_style.paper is not None:
                        text = " " * length  # VS Code would bring out a hidden #
                    else:
                        text = self._text_of(chars[x : x + length], x, y)
                    sequence, style = self._switch_style(style, new_style, text.isspace())
                    output.append(sequence)
                    output.append(text)
                    x += length
        self._shown = frame
        return "".join(output)

    def _move_to(self, x: int, y: int) -> str:
        return self._move_pattern.format(y + 1, x + 1)

    def _text_of(self, chars: list[str], x: int, y: int) -> str:
        """Returns the text that writes these columns. The second of a wide character holds ""."""
        text = "".join(chars)
        if len(text) == len(chars) and "" not in chars:
            return text

        # Terminals disagree about the width of a joined emoji. So clear the columns first, and
        # place the cursor after each one.
        output = [self._move_to(x, y), " " * len(chars), self._move_to(x, y)]
        for index, char in enumerate(chars):
            output.append(char)
            if len(char) > 1:
                is_wide = index + 1 < len(chars) and chars[index + 1] == ""
                width = 2 if is_wide else 1
                output.append(self._move_to(x + index + width, y))
        return "".join(output)


def _changed_spans(old: Frame, new: Frame, y: int) -> Iterator[tuple[int, int]]:
    """Yields the start and the end of each part of the row that must be written."""
    chars = new.chars[y]
    roles = new.roles[y]
    old_chars = old.chars[y]
    old_roles = old.roles[y]
    if chars == old_chars and roles == old_roles:
        return
    if "" in chars or "" in old_chars:  # never overwrite half of a wide character
        yield 0, len(chars)
        return

    changed = [
        x for x, char in enumerate(chars) if char != old_chars[x] or roles[x] != old_roles[x]
    ]
    first = changed[0]
    last = first
    for x in changed:
        if x - last > LONGEST_GAP:
            yield first, last + 1
            first = x
        last = x
    yield first, last + 1


def _switch_style(
    term: Terminal, colours: int, old: Style | None, new: Style, is_blank: bool
) -> tuple[str, Style]:
    """Returns the sequence that changes only what differs, and the style that is then in force."""
    if old and is_blank and not new.reverse:  # spaces show nothing but their paper
        new = new._replace(ink=old.ink, bold=old.bold)

    sequence = ""
    if old is None or _turns_something_off(old, new):
        sequence += term.normal  # which turns everything off
        old = Style()
    if new.bold and not old.bold:
        sequence += term.bold
    if new.reverse and not old.reverse:
        sequence += term.reverse
    if new.ink is not None and new.ink != old.ink:
        sequence += _colour_sequence(INK, new.ink, colours)
    if new.paper is not None and new.paper != old.paper:
        sequence += _colour_sequence(PAPER, new.paper, colours)
    return sequence, new


def _turns_something_off(old: Style, new: Style) -> bool:
    loses_ink = old.ink is not None and new.ink is None
    loses_paper = old.paper is not None and new.paper is None
    loses_bold = old.bold and not new.bold
    loses_reverse = old.reverse and not new.reverse
    return loses_ink or loses_paper or loses_bold or loses_reverse


def _colour_sequence(part: int, colour: int, colours: int) -> str:
    # blessed gets colours wrong under xterm-16color, and where COLORTERM promises more than TERM.
    if colours >= 256:
        return f"\x1b[{part}8;5;{colour}m"
    return f"\x1b[{part}{colour}m"
