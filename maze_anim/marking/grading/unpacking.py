"""A student's files, copied from a folder or out of a zip, within limits and into one place."""

import filecmp
import os
import shutil
import zipfile
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import IO, NamedTuple
from unicodedata import normalize
from urllib.parse import quote

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

MOST_FILES = 5_000  # for each student
MOST_MEGABYTES = 100  # for each student
MOST_FILES_IN_A_ZIP = 200_000
JUNK = {
    *("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"),
    *("__pycache__", ".git", ".venv", "venv", ".ipynb_checkpoints"),
}
OTHER_ARCHIVES = ".rar", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz"
UTF8_FLAG = 0x800  # of a file in a zip
EXECUTABLE_FLAG = 0o100 << 16
# A damaged or locked zip can raise any of these.
UNREADABLE = OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error

TOO_LARGE = Phrase(
    "it is past the limit of {files:,} files or {size} MB", files=MOST_FILES, size=MOST_MEGABYTES
)
CLASH = Phrase("two different files are called {name}: {one} and {other}. Leave one of them in it")
LEADS_OUTSIDE = Phrase("the file {file} is a link to something that was not handed in. Remove it")
NOT_OPENED = Phrase("the file {file} may hold the program, and only a zip can be opened. Unpack it")


class File(NamedTuple):
    name: str  # in the student's folder, with / after each folder
    origin: str  # where the teacher finds it in the class
    path: str
    place: int | None  # its place in the zip at that path
    size: int
    is_executable: bool
    is_name_read: bool = True  # False if its name is not UTF-8, and so is spelled in bytes
    leads_outside: bool = False  # it is a link to a file that is not the student's

    def open(self) -> IO[bytes]:
        if self.place is None:
            return open(self.path, "rb")
        archive = _opened_zip(self.path, os.getpid())
        return archive.open(archive.infolist()[self.place])

    def first_line(self) -> str:
        """Returns an empty string if the file cannot be read."""
        try:
            with self.open() as file:
                return file.readline(1000).decode(errors="replace")
        except UNREADABLE:
            return ""


def is_junk(name: str) -> bool:
    return name in JUNK or name.startswith("._")


def files_in_zip(path: str) -> list[File]:
    """Returns its files, under names that lead nowhere outside it."""
    _opened_zip.cache_clear()
    members = _opened_zip(path, os.getpid()).infolist()
    if len(members) > MOST_FILES_IN_A_ZIP:
        raise MazeError(f"the zip is past the limit of {MOST_FILES_IN_A_ZIP:,} files")
    files = []
    for index, member in enumerate(members):
        # Python takes a name without the flag for cp437, but macOS writes UTF-8 there.
        encoding = "utf-8" if member.flag_bits & UTF8_FLAG else "cp437"
        whole_name, is_read = _decoded(member.orig_filename.encode(encoding).replace(b"\\", b"/"))
        parts = [part for part in whole_name.split("/") if part.strip(". ")]
        if not parts or whole_name.endswith("/") or any(map(is_junk, parts)):
            continue
        name = "/".join(parts).replace(":", "_")
        is_executable = bool(member.external_attr & EXECUTABLE_FLAG)
        files.append(File(name, name, path, index, member.file_size, is_executable, is_read))
    return files


def files_at(path: Path) -> list[File]:
    """Returns the file itself, or the files in the folder. Each name begins with the path's own."""
    found = [] if path.is_dir() else [path]
    for folder, folders, names in os.walk(path):
        if len(found) > MOST_FILES:
            break
        folders[:] = [name for name in folders if not is_junk(name)]
        links = [name for name in folders if Path(folder, name).is_symlink()]
        found += [Path(folder, name) for name in names + links if not is_junk(name)]

    files = []
    for each in sorted(found):
        leads_outside = not Path(os.path.realpath(each)).is_relative_to(os.path.realpath(path))
        if not (leads_outside or each.is_file()):
            continue
        name, is_read = _decoded(os.fsencode(each.relative_to(path.parent).as_posix()))
        file = File(
            name=name,
            origin=name,
            path=str(each.absolute()),
            place=None,
            size=0 if leads_outside else each.stat().st_size,
            is_executable=os.access(each, os.X_OK),
            is_name_read=is_read,
            leads_outside=leads_outside,
        )
        files.append(file)
    return files


def _decoded(name: bytes) -> tuple[str, bool]:
    """Returns the name, and whether it was UTF-8. If not, its bytes are spelled out, as in %D5."""
    try:
        # macOS parts an accent from its letter, and Python would then not find the module.
        return normalize("NFC", name.decode()), True
    except UnicodeDecodeError:
        return quote(name, safe="/ ()"), False


def unpack(files: Sequence[File], folder: Path, opens_zips: bool) -> list[File]:
    """Copies the files into the folder, and returns them with those that came out of zips."""
    taken = list(files)
    placed: dict[Path, File] = {}
    try:
        _refuse_too_much(taken)
        for number, file in enumerate(taken):  # the list grows as zips are opened
            _refuse_unclear(file, opens_zips)
            # Outside the student's folder, so that it can be compared with what is there.
            copy = folder.with_name(f"incoming-{number}")
            with file.open() as source, copy.open("wb") as target:
                shutil.copyfileobj(source, target)  # a zip gives no more than the size it states
            if opens_zips and file.name.lower().endswith(".zip"):
                taken += _files_inside(file, copy)
                _refuse_too_much(taken)
            else:
                _place(file, copy, folder, placed)
    except MazeError:
        raise
    except UNREADABLE as error:
        why = getattr(error, "strerror", "") or str(error)
        raise MazeError(Phrase("its files cannot be unpacked: {why}", why=why)) from None
    finally:
        _opened_zip.cache_clear()
    return taken


def innermost(folder: Path) -> Path:
    """Returns the folder that holds the files, since a zip often has only a folder in it."""
    inside = list(folder.iterdir())
    if len(inside) == 1 and inside[0].is_dir():
        return innermost(inside[0])
    return folder


def _refuse_too_much(files: Sequence[File]) -> None:
    megabytes = sum(file.size for file in files) / 2**20
    if len(files) > MOST_FILES or megabytes > MOST_MEGABYTES:
        raise MazeError(TOO_LARGE)


def _refuse_unclear(file: File, opens_zips: bool) -> None:
    if file.leads_outside:
        raise MazeError(LEADS_OUTSIDE.filled(file=file.origin))
    if opens_zips and file.name.lower().endswith(OTHER_ARCHIVES):
        raise MazeError(NOT_OPENED.filled(file=file.origin))


def _files_inside(archive: File, copy: Path) -> list[File]:
    """Returns the files of a zip, named so that they land where the zip stood."""
    return [
        file._replace(
            name=Path(archive.name).parent.joinpath(file.name).as_posix(),
            origin=f"{archive.origin}/{file.name}",
        )
        for file in files_in_zip(str(copy))
    ]


def _place(file: File, copy: Path, folder: Path, placed: dict[Path, File]) -> None:
    """Moves the copy to its name in the folder. It never replaces another file."""
    target = folder / file.name
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        copy.rename(target)
        target.chmod(0o755 if file.is_executable else 0o644)
        placed[target] = file
    elif not filecmp.cmp(copy, target, shallow=False):
        earlier = placed[target].origin if target in placed else file.name
        raise MazeError(CLASH.filled(name=file.name, one=earlier, other=file.origin))


@lru_cache(maxsize=2)
def _opened_zip(path: str, _process: int) -> zipfile.ZipFile:
    """Opens it once for each process, since two processes would share one place in the file."""
    return zipfile.ZipFile(path)
