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

# The permissions of a new file, before the user's umask takes some away.
FOR_EVERYONE = 0o666
FOR_THE_OWNER = 0o600
UNCHANGED = -1  # for chown


def refuse_existing(path: str, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise MazeError(EXISTS.format(path=path))


@contextmanager
def writing(
    paths: Sequence[str], force: bool, is_scratch: bool = False
) -> Iterator[list[BinaryIO]]:
    """Yields a file for each path. The files get their names only once all are complete.

    Only `force` takes a name that is in use. A scratch file is for its owner alone, and we do not
    wait for it to reach the disk.
    """
    mode = FOR_THE_OWNER if is_scratch else FOR_EVERYONE
    targets = {path: Path(os.path.realpath(path)) for path in paths}  # so that a link survives
    partials = {path: _partial_beside(target) for path, target in targets.items()}

    # If anything fails, `undo` removes every file that has been made.
    with ExitStack() as undo:
        files: list[BinaryIO] = []
        for path, partial in partials.items():
            with _reporting(path):
                _check_writable(path, targets[path])
                files.append(_create(partial, mode, undo))

        with _reporting(paths[0]):
            yield files

        for path, file in zip(paths, files, strict=True):
            with _reporting(path), file:
                file.flush()
                if not is_scratch:
                    os.fsync(file.fileno())

        if not force:
            for path in paths:
                with _reporting(path):
                    _claim_name(targets[path], mode, undo)

        for path, partial in partials.items():
            with _reporting(path):
                _copy_access(targets[path], partial)
                partial.replace(targets[path])
        undo.pop_all()  # all went well, so there is nothing to undo


def write_text(path: str, text: str, force: bool, is_scratch: bool = False) -> None:
    with writing([path], force, is_scratch) as (file,):
        file.write(text.encode())


def _partial_beside(target: Path) -> Path:
    """Returns a hidden name in the target's folder, for use while the file is being written."""
    random_part = os.urandom(6).hex()
    return target.parent / f".maze-anim-{random_part}.partial"


def _create(partial: Path, mode: int, undo: ExitStack) -> BinaryIO:
    """Returns a new file, open for writing. `undo` will close it and remove it."""
    binary = getattr(os, "O_BINARY", 0)  # only Windows has this flag
    descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL | binary, mode)
    undo.callback(partial.unlink, missing_ok=True)
    file = open(descriptor, "wb")  # noqa: SIM115
    undo.callback(_close_quietly, file)
    return file


def _claim_name(target: Path, mode: int, undo: ExitStack) -> None:
    """Makes an empty file of that name, or raises FileExistsError if the name is in use."""
    target.touch(mode, exist_ok=False)
    undo.callback(target.unlink, missing_ok=True)


def _check_writable(path: str, target: Path) -> None:
    names_a_folder = path.endswith(os.sep)
    is_another_kind = target.exists() and not target.is_file()
    if names_a_folder or is_another_kind:
        raise MazeError(CANNOT_WRITE.filled(path=path, why=Phrase("not a regular file")))
    if target.exists() and not os.access(target, os.W_OK):
        raise MazeError(CANNOT_WRITE.filled(path=path, why=Phrase("the file is read-only")))


def _copy_access(old: Path, new: Path) -> None:
    """Gives the new file the old one's permissions, and its group and owner if that is allowed."""
    if not old.exists():
        return
    status = old.stat()
    with suppress(OSError, AttributeError):  # Windows has no chown
        os.chown(new, UNCHANGED, status.st_gid)
        os.chown(new, status.st_uid, UNCHANGED)
    new.chmod(stat.S_IMODE(status.st_mode))


def _close_quietly(file: BinaryIO) -> None:
    with suppress(OSError):  # the disk is full, and that is being reported
        file.close()


@contextmanager
def _reporting(path: str) -> Iterator[None]:
    """Turns an error of the system into a MazeError that names this path."""
    try:
        yield
    except FileExistsError:
        raise MazeError(EXISTS.format(path=path)) from None
    except OSError as error:
        why = (error.strerror or str(error)).lower()
        raise MazeError(CANNOT_WRITE.filled(path=path, why=why)) from None
