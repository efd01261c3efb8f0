"""Where unsaved work goes when the editor is ended from outside."""

import os
from contextlib import suppress
from glob import escape, glob
from itertools import count
from tempfile import gettempdir
from zlib import crc32

from ..errors import MazeError
from ..files import write_text


def keep(path: str, text: str) -> str | None:
    """Write a new recovery file, in the first place that takes it."""
    for stem in _stems(path):
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        name = next(name for name in names if not os.path.lexists(name))
        with suppress(MazeError):
            write_text(name, text)
            return name
    return None


def latest(path: str) -> str | None:
    patterns = (escape(stem) + ending for stem in _stems(path) for ending in ("", "-[0-9]*"))
    found = filter(os.path.isfile, (name for pattern in patterns for name in glob(pattern)))
    return max(found, key=os.path.getmtime, default=None)


def _stems(path: str) -> list[str]:
    # Away from the file, a checksum of its path tells it from others of the same name.
    elsewhere = f"{os.path.basename(path)[:60]}.{crc32(os.fsencode(os.path.abspath(path))):08x}"
    folders = os.path.expanduser("~"), gettempdir()
    return [f"{stem}.recovered" for stem in (path, *(os.path.join(f, elsewhere) for f in folders))]
