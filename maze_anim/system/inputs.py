"""Input from a file or a pipe, as bytes and as text, within the limits."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import cast

import webencodings

from maze_anim.words.language import Phrase

from .errors import MazeError

MEGABYTE = 2**20
MAX_BYTES = 32 * MEGABYTE
PIPED = Phrase("standard input")


def fingerprint(data: bytes) -> int:
    """Returns a number that changes when the data does. It holds only until the program ends."""
    return hash(data)


@contextmanager
def opened(path: str) -> Iterator[BufferedReader]:
    """Yields the open file, or standard input if the path is `-`."""
    if path == "-" and sys.stdin is None:
        raise MazeError("it is closed")
    try:
        if path == "-":
            yield cast(BufferedReader, sys.stdin.buffer)
        else:
            with open(path, "rb") as file:
                yield file
    except OSError as error:
        why = error.strerror or "cannot be read"
        raise MazeError(why.lower()) from None


def read_bytes(path: str) -> bytes:
    with opened(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise MazeError(f"the input is past the limit of {MAX_BYTES // MEGABYTE} MB")
    return data


def is_picture(data: bytes) -> bool:
    """Returns True if the data begins as a BMP, PNG or GIF file does."""
    # A text can begin with "BM" too, so look also for the four zero bytes in a BMP's header.
    is_bmp = data.startswith(b"BM") and data[6:10] == bytes(4)
    return is_bmp or data.startswith((b"\x89PNG", b"GIF87a", b"GIF89a"))


def decode(data: bytes) -> str:
    """Returns the data as text. It is read as UTF-8, unless a byte order mark says otherwise."""
    text: str
    text, _encoding = webencodings.decode(data, "utf-8")
    if "\0" in text:
        raise MazeError(
            "this is not a text file; save it as plain text or CSV, or a sharp picture as PNG"
        )
    return text


def unify_newlines(text: str) -> str:
    """Returns the text with one newline character at each line's end, and no byte order mark."""
    text = text.removeprefix("\ufeff")  # a library user's own `read_text` leaves the mark in
    for line_ending in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_ending, "\n")
    return text


def source_name(path: str) -> str:
    """Returns what a message calls this input."""
    return PIPED.english if path == "-" else path
