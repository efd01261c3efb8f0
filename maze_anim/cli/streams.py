"""Standard streams that are closed, or that only look like a terminal."""

import errno
import os
import sys
from io import TextIOWrapper
from typing import TextIO

IS_WINDOWS = sys.platform == "win32"


def prepare_streams() -> None:
    """Writing to a closed output then fails like any other write, and remarks go nowhere."""
    if sys.stdout is None:
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def make_able_to_write(sample: str) -> None:
    """A pipe on an English Windows would turn Chinese into question marks."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper) and b"?" in sample.encode(stream.encoding, "replace"):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def flush_or_forget() -> None:
    """Python would otherwise complain at exit about output that nobody is reading."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (IS_WINDOWS and error.errno == errno.EINVAL)


def is_terminal(stream: TextIO) -> bool:
    if stream.isatty() and IS_WINDOWS:  # which says so of NUL too
        try:
            os.get_terminal_size(stream.fileno())
        except OSError:
            return False
    return stream.isatty()
