"""A copy of unsaved work that is kept current, since a process can be killed without warning."""

import os
import sys
from contextlib import suppress
from glob import escape, glob
from tempfile import gettempdir
from typing import BinaryIO
from zlib import crc32

from maze_anim.system.errors import MazeError
from maze_anim.system.files import write_text
from maze_anim.words.language import Phrase

LONGEST_NAME = 60  # characters of a file's name that are kept, since file systems limit a name


class Recovery:
    """It holds its file open and locked, so that no other editor takes it for one left behind."""

    def __init__(self) -> None:
        self.path = ""  # of the copy, while there is one
        self._held: BinaryIO | None = None

    def take(self, path: str) -> bool:
        """Holds that file from now on. Returns False if another editor has it."""
        file = _locked(path)
        self.let_go()
        if file is None:
            return False
        self._held = file
        self.path = path
        return True

    def let_go(self) -> None:
        file = self._held
        self._held = None
        self.path = ""
        if file:
            file.close()

    def write(self, origin: str, text: str) -> None:
        """Writes to the same copy as before, or to a new one in the first place that takes it."""
        own = self.path if self.is_there else ""
        if sys.platform == "win32":  # where an open file cannot be replaced
            self.let_go()
        paths = [_free_name(stem) for stem in _stems(origin)]
        if own:
            paths.insert(0, own)
        for path in paths:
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
        """Returns whether the path still leads to the file that was written."""
        if self._held is None:
            return False
        with suppress(OSError):
            return os.path.samestat(os.fstat(self._held.fileno()), os.stat(self.path))
        return False


def _locked(path: str) -> BinaryIO | None:
    """Returns the file, open and locked, or None if it cannot be had."""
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
    """Returns the latest copy that no running editor holds, if there is one."""
    names = []
    for stem in _stems(origin):
        names += glob(escape(stem))
        names += glob(escape(stem) + "-[0-9]*")
    paths = [name for name in names if os.path.isfile(name)]
    copy = Recovery()
    for path in sorted(paths, key=os.path.getmtime, reverse=True):
        if copy.take(path):
            return copy
    return None


def _free_name(stem: str) -> str:
    """Returns a name that no file has, so that an earlier edit's copy is never written over."""
    name = stem
    number = 1
    while os.path.lexists(name):
        number += 1
        name = f"{stem}-{number}"
    return name


def _stems(path: str) -> list[str]:
    """Returns where a copy may go: beside the file, at home, or in the temporary folder."""
    # Away from the file, a checksum of its path tells it from others of the same name.
    checksum = crc32(os.fsencode(os.path.abspath(path)))
    name = f"{os.path.basename(path)[:LONGEST_NAME]}.{checksum:08x}"
    in_home = os.path.join(os.path.expanduser("~"), name)
    in_temporary = os.path.join(gettempdir(), name)
    return [f"{place}.recovered" for place in (path, in_home, in_temporary)]
