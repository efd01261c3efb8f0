"""What a confined program may read: the system, its tools, and what the teacher's command names."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .languages import LANGUAGES, behind_shim, tool_on_path

LINUX = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc"),
    *("/nix/store", "/snap", "/home/linuxbrew"),
    *("/dev/zero", "/dev/random", "/dev/urandom", "/sys/devices/system/cpu", "/sys/fs/cgroup"),
    # Not all of /proc, where root could read the environment of any process.
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/stat"),
)
MACOS = (
    *("/usr", "/bin", "/sbin", "/System/Library", "/Library", "/Applications/Xcode.app"),
    *("/System/Volumes/Preboot", "/private/etc", "/private/var/db", "/private/var/select"),
    *("/opt/homebrew", "/opt/local", "/nix/store", "/dev"),
)
PARTS_OF_AN_INSTALLATION = "lib*", "include", "conf", "*-linux-*", "pyvenv.cfg"
MAZE_ANIM = Path(__file__).resolve().parents[2]


class Access(NamedTuple):
    readable: list[Path]
    hidden: list[Path]  # even inside what is readable
    search_path: str  # the PATH, with only those folders that can be read


def access_for(named: Iterable[str], private: Iterable[str]) -> Access:
    """`named` are the paths in the teacher's command. `private` are the class and its reports."""
    system = MACOS if sys.platform == "darwin" else LINUX
    readable = [Path(path) for path in system]
    tools = [tool for tool in map(tool_on_path, LANGUAGES) if tool]
    for path in [*map(behind_shim, tools), sys.executable, *named]:
        readable.append(Path(path))
        readable += _installation_of(Path(path))
    readable = sorted({path.resolve() for path in readable if os.path.exists(path)})

    hidden = [MAZE_ANIM, *(Path(path).resolve() for path in private), *_secrets_in("/etc")]
    # The teacher may live or work inside a system folder, as in /usr/src/course.
    hidden += [path for path in (Path.home().resolve(), Path.cwd()) if path not in readable]
    readable = [path for path in readable if path not in hidden]
    return Access(readable, hidden, _search_path(tools, readable))


def _installation_of(program: Path) -> Iterator[Path]:
    """Yields what a program such as ~/jdk/bin/java needs: the folders that stand beside bin."""
    for folder in {program.parent, program.resolve().parent}:
        prefix = folder.parent
        if folder.name != "bin" or not os.path.isdir(prefix / "lib"):
            continue
        if prefix not in (Path.home(), Path.home() / ".local"):  # those hold the teacher's scripts
            yield folder
        for pattern in PARTS_OF_AN_INSTALLATION:
            yield from prefix.glob(pattern)


def _secrets_in(top: str) -> Iterator[Path]:
    """Yields what not everybody may read, in case the teacher is root."""
    for folder, folders, files in os.walk(os.path.realpath(top)):
        for name in folders + files:
            path = Path(folder, name)
            with suppress(OSError):
                if not path.lstat().st_mode & stat.S_IROTH:
                    yield path


def _search_path(tools: list[str], readable: list[Path]) -> str:
    """Returns the teacher's PATH, where the folder of a shim gives way to that of its tool."""
    folders = []
    for folder in map(os.path.abspath, os.get_exec_path()):
        here = [tool for tool in tools if os.path.dirname(tool) == folder]
        folders += [os.path.dirname(behind_shim(tool)) for tool in here]
        if any(Path(folder).resolve().is_relative_to(path) for path in readable):
            folders.append(folder)
    return os.pathsep.join(dict.fromkeys([*folders, "/usr/bin", "/bin"]))


def without_hidden(path: Path, hidden: Iterable[Path]) -> Iterator[Path]:
    """Yields the largest files and folders that make up the path, less what is hidden in it."""
    inside = [each for each in hidden if each.is_relative_to(path)]
    if not inside:
        yield path
    elif path not in inside:
        with suppress(OSError):
            for child in path.iterdir():
                if not child.is_symlink():  # what it leads to has its own rule, or none
                    yield from without_hidden(child, inside)
