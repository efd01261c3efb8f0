"""Input: a file, a pipe or a built-in map, as bytes and as text, within the limits."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import BinaryIO, NamedTuple

import webencodings

from .catalog import built_in_maps, is_built_in, nearest_map
from .errors import MazeError

MAX_BYTES = 32 * 2**20
CHUNK, LONGEST_LINE = 2**16, 2**17


class Source(NamedTuple):
    """A pipe can be fetched only once, but it is read again after a question."""

    name: str
    path: str
    data: bytes

    @classmethod
    def fetch(cls, source: str) -> "Source":
        """A file, `-` for standard input, or a built-in map. A file wins over a map."""
        path = source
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
def _opened(path: str) -> Iterator[BinaryIO]:
    """A file, or standard input for `-`."""
    if path == "-" and sys.stdin is None:
        raise MazeError("it is closed")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            yield file
    except OSError as error:
        raise MazeError((error.strerror or "cannot be read").lower()) from None


def read_bytes(path: str) -> bytes:
    with _opened(path) as file:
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
    return "standard input" if path == "-" else path


def chunks_of(path: str) -> Iterator[bytes]:
    """As they come. An empty one says that a pipe has been silent for a moment."""
    with _opened(path) as file:
        if file.seekable():
            yield from iter(lambda: file.read(CHUNK), b"")
        else:
            yield from _piped(file.fileno())


def _piped(descriptor: int) -> Iterator[bytes]:
    from queue import Empty, Queue
    from threading import Thread

    own = os.dup(descriptor)  # a screen may put the keyboard in its place

    def listen() -> None:
        with suppress(OSError):
            while chunk := os.read(own, CHUNK):
                queue.put(chunk)
        queue.put(None)

    queue: Queue[bytes | None] = Queue(4)
    Thread(target=listen, daemon=True).start()
    while True:
        try:
            if (chunk := queue.get(timeout=0.05)) is None:
                return
        except Empty:
            chunk = b""
        yield chunk


def text_lines(chunks: Iterable[bytes]) -> Iterator[str | None]:
    """None for each empty chunk. A line that never ends comes in pieces, cut between its cells."""
    decoder, rest = webencodings.IncrementalDecoder("utf-8"), ""
    for chunk in chunks:
        text = rest + decoder.decode(chunk)
        if "\0" in text:
            raise MazeError("this is not text; print or save it as plain text or CSV")
        whole = text.rstrip("\r")  # its \n may be in the next chunk
        *lines, rest = unify_newlines(whole).split("\n")
        if len(rest) > LONGEST_LINE:
            ends = [found.end() for found in re.finditer(r"\d\D+\d+(?=\D)[)\]}>]?", rest)]
            cut = max(map(rest.rfind, ")]}")) + 1 or (ends or [len(rest)])[-1]
            lines, rest = [*lines, rest[:cut]], rest[cut:]
        rest += "\r" * (whole != text)
        yield from lines if chunk else [None]
    yield rest.rstrip("\r") + decoder.decode(b"", final=True)
