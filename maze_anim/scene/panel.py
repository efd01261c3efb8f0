"""The list beside the board: a stack or a queue."""

from collections.abc import Callable, Iterator
from itertools import islice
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


TOP = Phrase("top", "of a stack")
BOTTOM = Phrase("bottom", "of a stack")
FRONT = Phrase("front", "of a queue")
BACK = Phrase("back", "of a queue")
START = Phrase("start", "the cell")
JUST_PUSHED = Phrase("just pushed")
JUST_POPPED = Phrase("popped", "beside the stack")
POPS_NEXT = Pointing(Phrase("pops next"))
STACK_NOTES = (TOP, BOTTOM, START, JUST_PUSHED, POPS_NEXT)
STACK = Phrase("Stack ({size})")
MORE = Plural("{n} more", "{n} more")


class Row(NamedTuple):
    """One item of the stack or queue."""

    label: str
    note: Text = ""
    role: Role = Role.TRAIL  # the role that the item has on the board
    short_note: str = ""  # for a narrow pane


class Panel(NamedTuple):
    """A stack or a queue. Its rows are made only as they are read, since there may be millions."""

    title: str
    size: int = 0
    rows: Callable[[], Iterator[Row]] = lambda: iter(())  # from the top, or from the front
    last: Row | None = None  # the row at the other end
    gone: Row | None = None  # what this step took out; it is drawn beside the others
    is_stack: bool = False
    notes: tuple[str, ...] = ()
    pops_bottom: bool = False  # one of the classic bugs pops the wrong end

    def about_to_pop(self) -> "Panel":
        """Returns this panel with an arrow at the row that the next step pops."""
        if self.pops_bottom and self.last:
            return self._with_bottom(_pointed_at(self.last))
        return self._replace(rows=self._rows_with_arrow_at_top)

    def _rows_with_arrow_at_top(self) -> Iterator[Row]:
        rows = self.rows()
        top = next(rows, None)
        if top is not None:
            yield _pointed_at(top)
        yield from rows

    def _with_bottom(self, bottom: Row) -> "Panel":
        def rows() -> Iterator[Row]:
            yield from islice(self.rows(), self.size - 1)
            yield bottom

        return self._replace(rows=rows, last=bottom)


def _pointed_at(row: Row) -> Row:
    role = Role.POP if row.role is Role.TRAIL else row.role
    return Row(row.label, POPS_NEXT, role)


def stack_panel(
    size: int,
    from_top: Callable[[], Iterator[str]],
    bottom: str,
    is_pushed: bool = False,
    popped: str = "",
    first: Phrase = START,
) -> Panel:
    """Returns the panel of a stack.

    `from_top` yields the labels. `bottom` is the last of them, and `first` is the note beside it.
    `popped` is the label of the item that this step took off, if there is one.
    """

    def row(label: str, height: int) -> Row:
        if height == size and is_pushed:
            return Row(label, JUST_PUSHED)
        if height == 1:
            return Row(label, first)
        if height == size:
            return Row(label, TOP)
        return Row(label)

    def rows() -> Iterator[Row]:
        heights = range(size, 0, -1)
        return map(row, from_top(), heights)

    return Panel(
        title=STACK.format(size=size),
        size=size,
        rows=rows,
        last=row(bottom, 1) if size else None,
        gone=Row(popped, JUST_POPPED, Role.WALKER) if popped else None,
        is_stack=True,
    )
