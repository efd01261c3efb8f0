"""The table of the kinds of file that can be exported."""

from collections.abc import Callable
from importlib import import_module
from typing import BinaryIO, NamedTuple

from .film import Film


class Writer(NamedTuple):
    module: str  # imported only when it is used, since the libraries are large
    function: str
    is_animated: bool = False

    def load(self) -> Callable[[Film, BinaryIO], None]:
        module = import_module(f".{self.module}", __package__)
        write: Callable[[Film, BinaryIO], None] = getattr(module, self.function)
        return write


WRITERS = {
    ".gif": Writer("pictures", "write_gif", is_animated=True),
    ".png": Writer("pictures", "write_png"),
    ".cast": Writer("cast", "write_cast", is_animated=True),
    ".pdf": Writer("worksheet", "write_worksheet"),
}
