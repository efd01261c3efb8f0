"""Copes with standard streams that are closed, or that only look like a terminal."""

import errno
import os
import sys
from io import TextIOWrapper
from typing import TextIO

IS_WINDOWS = sys.platform == "win32"


def prepare_streams() -> None:
    """Replaces closed streams, so that output fails like any other write and remarks go nowhere."""
    if sys.stdout is None:
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def make_able_to_write(sample: str) -> None:
    """Changes a stream to UTF-8 if it cannot write the sample.

    A pipe on an English Windows would turn Chinese into question marks.
    """
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            written = sample.encode(stream.encoding, errors="replace")
            if b"?" in written:
                stream.reconfigure(encoding="utf-8", errors=stream.errors)


def flush_or_forget() -> None:
    """Flushes the output. If nobody is reading, drops it, or Python would complain at exit."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    if IS_WINDOWS:
        return error.errno in (errno.EPIPE, errno.EINVAL)
    return error.errno == errno.EPIPE


def is_terminal(stream: TextIO) -> bool:
    if stream.isatty() and IS_WINDOWS:  # there NUL also claims to be a terminal, but has no size
        try:
            os.get_terminal_size(stream.fileno())
        except OSError:
            return False
    return stream.isatty()
