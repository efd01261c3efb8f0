"""A student's files, copied from a folder or out of a zip, within limits and into one place."""

import os
import shutil
import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import IO, NamedTuple

from ..errors import MazeError
from ..language import Phrase
from .programs import LANGUAGES

MOST_FILES, MOST_MEGABYTES = 5_000, 100  # for each student
MOST_IN_A_ZIP = 200_000  # files
JUNK = {"__MACOSX", "__pycache__", ".git", ".venv", "venv", ".DS_Store", "Thumbs.db", "desktop.ini"}
TOO_LARGE = Phrase(
    "it is past the limit of {files:,} files or {size} MB", files=MOST_FILES, size=MOST_MEGABYTES
)
# What a damaged or locked zip can raise.
UNREADABLE = OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error


class File(NamedTuple):
    path: str
    member: str | None  # its name in the zip at that path
    size: int
    is_executable: bool

    @property
    def may_hold_a_program(self) -> bool:
        return Path(self.member or self.path).suffix.lower() in (*LANGUAGES, ".zip")

    def open(self) -> IO[bytes]:
        return (
            _zip(self.path, os.getpid()).open(self.member) if self.member else open(self.path, "rb")
        )

    def start(self) -> str:
        """Its first lines, or nothing if it cannot be read."""
        try:
            with self.open() as file:
                return file.read(1000).decode(errors="replace")
        except UNREADABLE:
            return ""


def is_junk(name: str) -> bool:
    return name in JUNK or name.startswith("._")


def files_in(path: str, as_zip: bool = False) -> dict[str, File]:
    """By their names inside it, which lead nowhere outside. A plain file has the name ""."""
    if as_zip:
        _zip.cache_clear()
        if len(members := _zip(path, os.getpid()).infolist()) > MOST_IN_A_ZIP:
            raise MazeError(f"the zip is past the limit of {MOST_IN_A_ZIP:,} files")
        found = {}
        for member in members:
            parts = [
                part for part in member.filename.replace("\\", "/").split("/") if part.strip(". ")
            ]
            if parts and not (member.filename[-1] in "/\\" or any(map(is_junk, parts))):
                file = File(
                    path,
                    member.filename,
                    member.file_size,
                    bool(member.external_attr >> 16 & 0o100),
                )
                found["/".join(parts).replace(":", "_")] = file
        return found
    paths = [] if os.path.isdir(path) else [path]
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not is_junk(name) and len(paths) <= MOST_FILES]
        paths += (os.path.join(folder, name) for name in names if not is_junk(name))
    return {
        "" if file == path else Path(file).relative_to(path).as_posix(): File(
            os.path.abspath(file), None, os.path.getsize(file), os.access(file, os.X_OK)
        )
        for file in sorted(paths)
        if os.path.isfile(file)
    }


def unpack(files: Mapping[str, File], folder: Path, opens_zips: bool) -> Path:
    """Returns the folder that holds them: the inner one, if that is all that a zip had."""
    try:
        _copy(files, folder, taken := dict(files))
        for name in [name for name in files if opens_zips and name.lower().endswith(".zip")]:
            inner = files_in(str(folder / name), as_zip=True)
            taken |= {f"{name}/{inside}": file for inside, file in inner.items()}
            _copy(inner, (folder / name).parent, taken)
            _zip.cache_clear()
            (folder / name).unlink()
    except MazeError:
        raise
    except UNREADABLE as error:
        why = getattr(error, "strerror", "") or str(error)
        raise MazeError(Phrase("its files cannot be unpacked: {why}", why=why)) from None
    while opens_zips and len(inside := [*folder.iterdir()]) == 1 and inside[0].is_dir():
        folder = inside[0]
    return folder


def _copy(files: Mapping[str, File], folder: Path, taken: Mapping[str, File]) -> None:
    if len(taken) > MOST_FILES or sum(file.size for file in taken.values()) > MOST_MEGABYTES << 20:
        raise MazeError(TOO_LARGE)
    for name, file in files.items():
        (target := folder / name).parent.mkdir(parents=True, exist_ok=True)
        with file.open() as source, target.open("wb") as copy:
            shutil.copyfileobj(source, copy)  # a zip gives no more than the size that it states
        target.chmod(0o755 if file.is_executable else 0o644)


@lru_cache(maxsize=2)
def _zip(path: str, _process: int) -> zipfile.ZipFile:
    """Processes must not share one, since they would share its place in the file."""
    return zipfile.ZipFile(path)
