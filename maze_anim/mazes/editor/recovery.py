"""A copy of unsaved work that is kept current, since a process can be killed without warning."""

import os
import sys
from contextlib import suppress
from glob import escape, glob
from itertools import count
from tempfile import gettempdir
from typing import BinaryIO
from zlib import crc32

from maze_anim.system.errors import MazeError
from maze_anim.system.files import write_text
from maze_anim.words.language import Phrase


class Recovery:
    """It holds its file open and locked, so that no other editor takes it for one left behind."""

    def __init__(self) -> None:
        self.path = ""  # of the copy, while there is one
        self._held: BinaryIO | None = None

    def take(self, path: str) -> bool:
        """False if another editor has it."""
        return self._hold(_locked(path), path)

    def let_go(self) -> None:
        self._hold(None, "")

    def _hold(self, file: BinaryIO | None, path: str) -> bool:
        before, self._held, self.path = self._held, file, path if file else ""
        if before:
            before.close()
        return bool(file)

    def write(self, origin: str, text: str) -> None:
        """To the same copy as before, or to a new one in the first place that takes it."""
        own = self.path if self.is_there else ""
        if sys.platform == "win32":  # where an open file cannot be replaced
            self.let_go()
        for path in [own] * bool(own) + list(map(_free_name, _stems(origin))):
            with suppress(MazeError):
                write_text(path, text, force=path == own, is_scratch=True)
                if self.take(path):
                    return
        self.let_go()
        raise MazeError(Phrase("no recovery file can be written, so save soon"))

    def remove(self) -> None:
        path = self.path if self.is_there else ""
        self.let_go()
        with suppress(OSError):
            os.remove(path)

    @property
    def is_there(self) -> bool:
        """Whether its name still leads to the file that was written."""
        with suppress(OSError):
            return bool(
                self._held and os.path.samestat(os.fstat(self._held.fileno()), os.stat(self.path))
            )
        return False


def _locked(path: str) -> BinaryIO | None:
    try:
        if sys.platform == "win32":
            os.rename(path, path)  # which fails while anyone has it open
        file = open(path, "r+b")  # noqa: SIM115
    except OSError:
        return None
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            return None
        except OSError:
            pass  # this file system has no locks
    return file


def left_behind(origin: str) -> Recovery | None:
    """The latest copy that no live editor has."""
    patterns = (escape(stem) + ending for stem in _stems(origin) for ending in ("", "-[0-9]*"))
    found = filter(os.path.isfile, (name for pattern in patterns for name in glob(pattern)))
    latest_first, copy = sorted(found, key=os.path.getmtime, reverse=True), Recovery()
    return copy if any(map(copy.take, latest_first)) else None


def _free_name(stem: str) -> str:
    """An earlier edit's copy is never written over."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _stems(path: str) -> list[str]:
    # Away from the file, a checksum of its path tells it from others of the same name.
    elsewhere = f"{os.path.basename(path)[:60]}.{crc32(os.fsencode(os.path.abspath(path))):08x}"
    folders = os.path.expanduser("~"), gettempdir()
    return [f"{stem}.recovered" for stem in (path, *(os.path.join(f, elsewhere) for f in folders))]
