"""The ways to confine a student's program to its private folder."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from maze_anim.system.errors import MazeError

from . import landlock
from .access import Access, without_hidden

IN_UTF8 = {"PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}
NEEDED_ON_WINDOWS = "SYSTEMROOT", "PATHEXT", "COMSPEC"
SIGNAL_BASE = 128  # a shell exits with this plus the number of the signal that ended its program
NO_SANDBOX = "--class found no sandbox: {why}. To run the programs as you, pass --sandbox none"
TRIES_TO_WRITE = 'echo inside > "$1"; echo outside > "$2"'
WITH_ONLY_THE_PATH = 'exec env -i PATH="$PATH" "$@"'


class Start(NamedTuple):
    """How to start a process."""

    prefix: Sequence[str]  # the words before its command
    environment: dict[str, str]
    rules: landlock.Ruleset | None = None

    def process(self, command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
        """Starts the command. The options are those of `Popen`."""

        def start() -> "subprocess.Popen[bytes]":
            return subprocess.Popen([*self.prefix, *command], env=self.environment, **options)

        return self.rules.call_inside(start) if self.rules else start()


class Sandbox:
    """This one confines nothing. It is for a single program, which its author runs."""

    is_confining = False

    @contextmanager
    def around(self, folder: Path) -> Iterator[Start]:
        """Yields the way to start a process that belongs in this private folder."""
        yield Start((), os.environ | IN_UTF8)

    def name_inside(self, tool: str) -> str:
        return tool

    def own_exit_code(self, code: int) -> int:
        """Returns the program's own exit code, which is negative if a signal ended it."""
        return code


class OnlyABareEnvironment(Sandbox):
    """This is `--sandbox none`."""

    @contextmanager
    def around(self, folder: Path) -> Iterator[Start]:
        yield Start((), _bare_environment(folder) | {"PATH": os.environ.get("PATH", os.defpath)})


class LinuxSandbox(Sandbox):
    is_confining = True

    def __init__(self, access: Access) -> None:
        self._access = access
        # Landlock can only allow, so a folder with something hidden in it is allowed in pieces.
        self._pieces = [
            piece for path in access.readable for piece in without_hidden(path, access.hidden)
        ]

    @contextmanager
    def around(self, folder: Path) -> Iterator[Start]:
        environment = _bare_environment(folder) | {"PATH": self._access.search_path}
        with closing(landlock.Ruleset()) as rules:
            rules.allow_listing(self._access.readable)  # Python lists a folder to import from it
            rules.allow_reading(self._pieces)
            rules.allow_writing([folder, Path(os.devnull)])
            yield Start((), environment, rules)


class MacSandbox(Sandbox):
    is_confining = True

    def __init__(self, access: Access) -> None:
        self._access = access

    @contextmanager
    def around(self, folder: Path) -> Iterator[Start]:
        environment = _bare_environment(folder) | {"PATH": self._access.search_path}
        yield Start(["/usr/bin/sandbox-exec", "-p", self.profile(folder)], environment)

    def profile(self, folder: Path) -> str:
        """Returns the rules. A later rule wins, so a folder comes before what is inside it."""
        rules = [
            "(version 1)",
            "(allow default)",
            "(deny network* appleevent-send file-write* file-read-data signal)",
            "(allow signal (target same-sandbox))",
            '(allow file-read-data (literal "/"))',
        ]
        for path in sorted([*self._access.readable, *self._access.hidden]):
            verb = "deny" if path in self._access.hidden else "allow"
            rules.append(f"({verb} file-read-data (subpath {_quoted(path)}))")
        own = f'(subpath {_quoted(folder)}) (subpath "/dev/fd") (literal "/dev/null")'
        rules.append(f"(allow file-read-data file-write* {own})")
        return "\n".join(rules)


class TeachersSandbox(Sandbox):
    """This is `--sandbox COMMAND`. The command gets our environment, and the program does not."""

    is_confining = True

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command

    @contextmanager
    def around(self, folder: Path) -> Iterator[Start]:
        command = [word.replace("{folder}", str(folder)) for word in self._command]
        settings = [f"{name}={value}" for name, value in _bare_environment(folder).items()]
        yield Start([*command, "sh", "-c", WITH_ONLY_THE_PATH, "sh", *settings], dict(os.environ))

    def name_inside(self, tool: str) -> str:
        """The sandbox finds the tool on its own PATH, since it may not see ours."""
        name = os.path.basename(tool)
        return "python3" if name.startswith("python") else name

    def own_exit_code(self, code: int) -> int:
        if code - SIGNAL_BASE in signal.valid_signals():
            return SIGNAL_BASE - code
        return code


def default_sandbox(access: Access) -> Sandbox:
    """Returns this system's own sandbox, once a write outside it has been seen to fail."""
    sandbox: Sandbox
    if sys.platform == "darwin":
        sandbox = MacSandbox(access)
    elif sys.platform != "linux":
        raise MazeError(NO_SANDBOX.format(why="there is one only on Linux and macOS"))
    elif landlock.protects_files():
        sandbox = LinuxSandbox(access)
    else:
        raise MazeError(NO_SANDBOX.format(why="it needs Linux 6.2 or newer, with Landlock on"))
    _refuse_leaking(sandbox)
    return sandbox


def _refuse_leaking(sandbox: Sandbox) -> None:
    with TemporaryDirectory(prefix="maze-anim-") as name:
        outside = Path(name).resolve() / "outside"
        inside = outside.with_name("private") / "inside"
        inside.parent.mkdir()
        try:
            with sandbox.around(inside.parent) as start:
                command = "/bin/sh", "-c", TRIES_TO_WRITE, "sh", str(inside), str(outside)
                start.process(command, cwd=inside.parent, stderr=subprocess.DEVNULL).wait()
        except OSError:
            raise MazeError(NO_SANDBOX.format(why="this system's did not start")) from None
        if not inside.exists():
            raise MazeError(NO_SANDBOX.format(why="a program could not work in this system's"))
        if outside.exists():
            raise MazeError(NO_SANDBOX.format(why="this system's let a program write outside it"))


def _bare_environment(folder: Path) -> dict[str, str]:
    """Makes a home and a temporary folder in the folder, and returns variables that name them."""
    home = folder / "home"
    temporary = folder / "tmp"
    home.mkdir(exist_ok=True)
    temporary.mkdir(exist_ok=True)
    environment = {
        "HOME": str(home),
        "TMPDIR": str(temporary),
        "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        **IN_UTF8,
    }
    if sys.platform == "win32":
        environment |= {"USERPROFILE": str(home), "TEMP": str(temporary), "TMP": str(temporary)}
        environment |= {name: os.environ.get(name, "") for name in NEEDED_ON_WINDOWS}
    return environment


def _quoted(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)
