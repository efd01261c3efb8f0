"""Input: a file, a pipe or a built-in map, as bytes and as text, within the limits."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from io import BufferedReader
from typing import NamedTuple, cast

import webencodings

from .catalog import built_in_maps, is_built_in, is_puzzle, nearest_map
from .errors import MazeError
from .language import Phrase

MAX_BYTES = 32 * 2**20
PIPED = Phrase("standard input")


class Source(NamedTuple):
    """A pipe can be fetched only once, but it is read again after a question."""

    name: str
    path: str
    data: bytes

    @classmethod
    def fetch(cls, source: str) -> "Source":
        """A file, `-` for standard input, or a built-in map. A file wins over a map."""
        if is_puzzle(path := source):
            raise MazeError(f"{source}: a puzzle goes only in watch, solve, trace, quiz and export")
        if source != "-" and (os.path.isdir(source) or not os.path.exists(source)):
            path = str(built_in_maps().get(source, source))
            if not os.path.exists(path):
                raise MazeError(f"{source}: no such file or built-in map; {nearest_map(source)}")
        try:
            data = read_bytes(path)
        except MazeError as error:
            raise error.in_file(source_name(source)) from None
        is_users = path != "-" and os.path.isfile(path) and not is_built_in(path)
        return cls(source_name(source), path if is_users else "", data)


def fingerprint(data: bytes) -> int:
    """Enough to tell, within one run, that a file has changed."""
    return hash(data)


@contextmanager
def opened(path: str) -> Iterator[BufferedReader]:
    """A file, or standard input for `-`."""
    if path == "-" and sys.stdin is None:
        raise MazeError("it is closed")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            yield cast(BufferedReader, file)
    except OSError as error:
        raise MazeError((error.strerror or "cannot be read").lower()) from None


def read_bytes(path: str) -> bytes:
    with opened(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise MazeError(f"the input is past the limit of {MAX_BYTES >> 20} MB")
    return data


def is_picture(data: bytes) -> bool:
    is_bmp = data.startswith(b"BM") and data[6:10] == bytes(4)
    return is_bmp or data.startswith((b"\x89PNG", b"GIF87a", b"GIF89a"))


def decode(data: bytes) -> str:
    text: str = webencodings.decode(data, "utf-8")[0]
    if "\0" in text:
        raise MazeError(
            "this is not a text file; save it as plain text or CSV, or a sharp picture as PNG"
        )
    return text


def unify_newlines(text: str) -> str:
    text = text.removeprefix("\ufeff")  # which a library user's own `read_text` leaves in
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def source_name(path: str) -> str:
    return PIPED.english if path == "-" else path
