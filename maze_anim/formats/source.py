"""A file or a pipe to text, within the limits."""

import sys
from contextlib import nullcontext

import webencodings

from ..errors import MazeError

MAX_BYTES = 32 * 2**20


def read_text(path: str) -> str:
    return decode(read_bytes(path))


def fingerprint(data: bytes) -> int:
    """Enough to tell, within one run, that a file has changed."""
    return hash(data)


def read_bytes(path: str) -> bytes:
    """Of a file, or of standard input for `-`."""
    if path == "-" and sys.stdin is None:
        raise MazeError("it is closed")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MazeError((error.strerror or "cannot be read").lower()) from None
    return data


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise MazeError(f"the input is past the limit of {MAX_BYTES >> 20} MB")
    text: str = webencodings.decode(data, "utf-8")[0]
    if "\0" in text:
        raise MazeError("this is not a text file; save it as plain text or CSV, in UTF-8")
    return text


def unify_newlines(text: str) -> str:
    text = text.removeprefix("\ufeff")  # which a library user's own `read_text` leaves in
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def source_name(path: str) -> str:
    return "standard input" if path == "-" else path
