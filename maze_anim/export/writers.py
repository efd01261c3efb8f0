"""The table of the kinds of file that can be exported."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple


class Writer(NamedTuple):
    module: str  # imported only when it is used, since the libraries are large
    function: str
    is_animated: bool = False
    endings: tuple[str, ...] = ("",)  # one for each file that it writes, to add to the name

    def load(self) -> Callable[..., None]:
        """Returns the function that writes. It takes a film, and then each file."""
        module = import_module(f".{self.module}", __package__)
        write: Callable[..., None] = getattr(module, self.function)
        return write


WRITERS = {
    ".gif": Writer("pictures", "write_gif", is_animated=True),
    ".png": Writer("pictures", "write_png"),
    ".cast": Writer("cast", "write_cast", is_animated=True),
    ".pdf": Writer("worksheet", "write_worksheet", endings=("", "-key")),
    ".html": Writer("web", "write_page", is_animated=True),
}
