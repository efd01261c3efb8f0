"""The table of the kinds of file that can be exported."""

from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from .cast import write_cast
from .film import Film
from .pictures import write_gif, write_png
from .worksheet import write_worksheet


class Writer(NamedTuple):
    write: Callable[[Film, BinaryIO], None]
    is_animated: bool


WRITERS = {
    ".gif": Writer(write_gif, is_animated=True),
    ".png": Writer(write_png, is_animated=False),
    ".cast": Writer(write_cast, is_animated=True),
    ".pdf": Writer(write_worksheet, is_animated=False),
}
