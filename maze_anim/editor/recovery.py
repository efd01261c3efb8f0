"""A copy of unsaved work that is kept current, since a process can be killed without warning."""

import os
from contextlib import suppress
from glob import escape, glob
from itertools import count
from tempfile import gettempdir
from zlib import crc32

from ..errors import MazeError
from ..files import write_text


class Recovery:
    def __init__(self) -> None:
        self.path = ""  # of the copy, while there is one

    def write(self, origin: str, text: str) -> None:
        """To the same copy as before, or to a new one in the first place that takes it."""
        for path in [self.path] * bool(self.path) + list(map(_free_name, _stems(origin))):
            with suppress(MazeError):
                write_text(path, text, force=path == self.path, is_scratch=True)
                self.path = path
                return
        raise MazeError("no recovery file can be written, so save soon")

    def remove(self) -> None:
        remove(self.path)
        self.path = ""


def remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)


def latest(origin: str) -> str | None:
    patterns = (escape(stem) + ending for stem in _stems(origin) for ending in ("", "-[0-9]*"))
    found = filter(os.path.isfile, (name for pattern in patterns for name in glob(pattern)))
    return max(found, key=os.path.getmtime, default=None)


def _free_name(stem: str) -> str:
    """An earlier edit's copy is never written over."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _stems(path: str) -> list[str]:
    # Away from the file, a checksum of its path tells it from others of the same name.
    elsewhere = f"{os.path.basename(path)[:60]}.{crc32(os.fsencode(os.path.abspath(path))):08x}"
    folders = os.path.expanduser("~"), gettempdir()
    return [f"{stem}.recovered" for stem in (path, *(os.path.join(f, elsewhere) for f in folders))]
