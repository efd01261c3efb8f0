"""Input from a file or a pipe, as bytes and as text, within the limits."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from io import BufferedReader
from typing import cast

import webencodings

from maze_anim.words.language import Phrase

from .errors import MazeError

MAX_BYTES = 32 * 2**20
PIPED = Phrase("standard input")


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
