"""Writing a file whole or not at all, and never over someone else's."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from maze_anim.words.language import Phrase

from .errors import MazeError

EXISTS = "{path}: exists already; choose another name, or pass --force"
CANNOT_WRITE = Phrase("cannot write {path}: {why}")


def refuse_existing(path: str, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise MazeError(EXISTS.format(path=path))


@contextmanager
def writing(
    paths: Sequence[str], force: bool, is_scratch: bool = False
) -> Iterator[list[BinaryIO]]:
    """Files that get their names only once all are complete. Only `force` takes a name in use.

    A scratch file is for its owner alone, and is not waited for until it is on the disk.
    """
    targets = {path: Path(os.path.realpath(path)) for path in paths}  # so that a link survives
    partials = {path: _partial_beside(target) for path, target in targets.items()}
    with ExitStack() as undo:
        files: list[BinaryIO] = []
        for path, partial in partials.items():
            with _reporting(path):
                _check_writable(path, targets[path])
                flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
                descriptor = os.open(partial, flags, 0o600 if is_scratch else 0o666)
                undo.callback(partial.unlink, missing_ok=True)
                files.append(open(descriptor, "wb"))  # noqa: SIM115
                undo.callback(_close_quietly, files[-1])
        with _reporting(paths[0]):
            yield files
        for path, file in zip(paths, files, strict=True):
            with _reporting(path), file:
                file.flush()
                if not is_scratch:
                    os.fsync(file.fileno())
        for path in () if force else paths:
            with _reporting(path):
                targets[path].touch(0o600 if is_scratch else 0o666, exist_ok=False)
            undo.callback(targets[path].unlink, missing_ok=True)
        for path, partial in partials.items():
            with _reporting(path):
                _copy_access(targets[path], partial)
                partial.replace(targets[path])
        undo.pop_all()


def write_text(path: str, text: str, force: bool, is_scratch: bool = False) -> None:
    with writing([path], force, is_scratch) as (file,):
        file.write(text.encode())


def _partial_beside(target: Path) -> Path:
    return target.parent / f".maze-anim-{os.urandom(6).hex()}.partial"


def _check_writable(path: str, target: Path) -> None:
    if path.endswith(os.sep) or (target.exists() and not target.is_file()):
        raise MazeError(CANNOT_WRITE.filled(path=path, why=Phrase("not a regular file")))
    if target.exists() and not os.access(target, os.W_OK):
        raise MazeError(CANNOT_WRITE.filled(path=path, why=Phrase("the file is read-only")))


def _copy_access(old: Path, new: Path) -> None:
    """Its permissions, and its group and owner as far as we are allowed to give them."""
    if old.exists():
        status = old.stat()
        with suppress(OSError, AttributeError):  # Windows has no chown
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)
        new.chmod(stat.S_IMODE(status.st_mode))


def _close_quietly(file: BinaryIO) -> None:
    with suppress(OSError):  # the disk is full, and that is being reported
        file.close()


@contextmanager
def _reporting(path: str) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise MazeError(EXISTS.format(path=path)) from None
    except OSError as error:
        why = (error.strerror or str(error)).lower()
        raise MazeError(CANNOT_WRITE.filled(path=path, why=why)) from None
