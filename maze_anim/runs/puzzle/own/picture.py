"""Reads what a file's `board` returns: rows of cells, each with its text and perhaps a colour."""

from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from maze_anim.mazes.moves import Cell
from maze_anim.scene.roles import PAINTS, Role
from maze_anim.words.wording import listed, printable, quoted, width

from .file import WrongAnswer
from .values import shortened

LARGEST = 60  # cells a side; a worksheet holds that many
WIDEST_TEXT = 12  # columns
COLOURS = {role.name.lower(): role for role in PAINTS}


class Square(NamedTuple):
    text: str = ""
    colour: Role | None = None


BLANK = Square()
Picture = tuple[tuple[Square, ...], ...]  # its rows may differ in length


def read_picture(answer: Any) -> Picture:
    if isinstance(answer, str):
        raise WrongAnswer("board returned one text; return a list of rows")
    rows = []
    for row in _items(answer, "board must return a list of rows"):
        cells = _items(row, "each row of the board must be a list, as in [[1, 2], [3, 4]]")
        rows.append(tuple(map(_read_square, cells)))
    return tuple(rows)


def square_at(picture: Picture, cell: Cell) -> Square:
    row, col = cell
    if row < len(picture) and col < len(picture[row]):
        return picture[row][col]
    return BLANK


def differences(before: Picture, after: Picture) -> Iterator[tuple[Cell, Square]]:
    """Yields each cell that has changed, with what it holds now."""
    for row, (old_row, new_row) in enumerate(zip_longest(before, after, fillvalue=())):
        for col, (old, new) in enumerate(zip_longest(old_row, new_row, fillvalue=BLANK)):
            if old != new:
                yield (row, col), new


def _items(answer: Any, advice: str) -> list[Any]:
    if not isinstance(answer, Iterable) or isinstance(answer, set | frozenset | dict):
        raise WrongAnswer(f"{advice}, not {type(answer).__name__}")
    items = list(islice(answer, LARGEST + 1))
    if len(items) > LARGEST:
        raise WrongAnswer(f"a board has {LARGEST}x{LARGEST} cells at most")
    return items


def _read_square(cell: Any) -> Square:
    if not isinstance(cell, tuple):
        return Square(_read_text(cell))
    if len(cell) != len(Square._fields):
        raise WrongAnswer("a cell of the board is text, or (text, colour)")
    text, colour = cell
    if colour is None:
        return Square(_read_text(text))
    if str(colour) not in COLOURS:
        known = listed(list(COLOURS), "or")
        raise WrongAnswer(f"{quoted(str(colour))} is not a colour; use {known}")
    return Square(_read_text(text), COLOURS[str(colour)])


def _read_text(value: object) -> str:
    if value is None:
        return ""
    text = printable(str(value)).strip()
    return shortened(text, WIDEST_TEXT) if width(text) else ""
