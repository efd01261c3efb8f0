"""Writing a file whole or not at all."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from .errors import MazeError


def refuse_existing(path: str, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise MazeError(f"{path}: exists already; choose another name, or pass --force")


@contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete."""
    target = Path(os.path.realpath(path))  # through a link, so that the link survives
    partial = target.parent / f".maze-anim-{os.urandom(6).hex()}.partial"
    try:
        exists = target.exists()
        if path.endswith(os.sep) or (exists and not target.is_file()):
            raise OSError(errno.EINVAL, "not a regular file")
        if exists and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "the file is read-only")
        try:
            with open(partial, "xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if exists:
                partial.chmod(stat.S_IMODE(target.stat().st_mode))
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise MazeError(f"cannot write {path}: {(error.strerror or str(error)).lower()}") from None


def write_text(path: str, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())
