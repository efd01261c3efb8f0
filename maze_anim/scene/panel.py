"""The list beside the board: a stack or a queue."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from maze_anim.words.language import Phrase, Plural, Text

from .roles import Role


class Pointing(Phrase):
    """A note with an arrow at its row. The web page draws its own arrow, and takes the words."""

    def __init__(self, words: Phrase) -> None:
        super().__init__(words.english, words.context)
        self.words = words

    def __str__(self) -> str:
        return f"◄ {self.words}"


TOP, BOTTOM = Phrase("top", "of a stack"), Phrase("bottom", "of a stack")
FRONT, BACK = Phrase("front", "of a queue"), Phrase("back", "of a queue")
START = Phrase("start", "the cell")
JUST_PUSHED, JUST_POPPED = Phrase("just pushed"), Phrase("popped", "beside the stack")
POPS_NEXT = Pointing(Phrase("pops next"))
STACK_NOTES = TOP, BOTTOM, START, JUST_PUSHED, POPS_NEXT
STACK, MORE = Phrase("Stack ({size})"), Plural("{n} more", "{n} more")


class Row(NamedTuple):
    label: str
    note: Text = ""
    role: Role = Role.TRAIL  # the one that it has on the board
    short_note: str = ""  # for a narrow pane


class Panel(NamedTuple):
    title: str
    size: int = 0
    rows: Callable[[], Iterator[Row]] = lambda: iter(())  # from the top, or from the front
    last: Row | None = None  # the other end, which may be a million rows away
    gone: Row | None = None  # what this step took out; it is drawn beside the others
    is_stack: bool = False
    notes: tuple[str, ...] = ()
    pops_bottom: bool = False  # as one of the classic bugs does

    def about_to_pop(self) -> "Panel":
        def pointed(row: Row) -> Row:
            return Row(row.label, POPS_NEXT, Role.POP if row.role is Role.TRAIL else row.role)

        if self.pops_bottom and self.last:
            bottom = pointed(self.last)
            return self._replace(
                rows=lambda: chain(islice(self.rows(), self.size - 1), [bottom]), last=bottom
            )
        return self._replace(rows=lambda: chain(map(pointed, islice(rows := self.rows(), 1)), rows))


def stack_panel(
    size: int,
    from_top: Callable[[], Iterator[str]],
    bottom: str,
    is_pushed: bool = False,
    popped: str = "",
    first: Phrase = START,
) -> Panel:
    def row(label: str, height: int) -> Row:
        if height == size and is_pushed:
            return Row(label, JUST_PUSHED)
        return Row(label, first if height == 1 else TOP if height == size else "")

    return Panel(
        STACK.format(size=size),
        size,
        lambda: map(row, from_top(), range(size, 0, -1)),
        row(bottom, 1) if size else None,
        Row(popped, JUST_POPPED, Role.WALKER) if popped else None,
        is_stack=True,
    )
