import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from maze_anim import cli
from maze_anim.terminal.screens import loop
from maze_anim.words.language import ENGLISH, speak, speaking, spoken

from .desk import Desk
from .session import Session

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")


class Done(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message, once it is known to be one line with exit code 2."""
        assert (self.code, self.out, self.err.count("\n")) == (2, "", 1)
        return self.err


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    with speaking(ENGLISH):
        yield


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command line in this process."""

    def run(*args, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return Done(cli.execute([str(arg) for arg in args]), *capsys.readouterr())

    return run


@pytest.fixture
def file():
    """Writes a file, where `/` parts the rows, and returns its name."""

    def write(rows, name="maze.txt"):
        Path(name).write_text(rows.replace("/", "\n") + "\n", encoding="utf-8")
        return name

    return write


@pytest.fixture
def desk(run, monkeypatch):
    """Opens a command's screen without a terminal."""

    def open_screen(*args, size=(80, 24)):
        screens = []
        with monkeypatch.context() as patch:
            patch.setattr(loop, "show", lambda screen: screens.append((screen, spoken())))
            patch.setattr(sys.stdout, "isatty", lambda: True)
            patch.setenv("TERM", "xterm")
            done = run(*args)
        assert screens, done.err
        screen, language = screens[0]
        speak(language)
        return Desk(screen, size)

    return open_screen


@pytest.fixture
def terminal():
    """Starts the real program on a pseudo-terminal."""
    sessions = []

    def start(command, **settings):
        sessions.append(Session(command, **settings))
        return sessions[-1]

    yield start
    for session in sessions:
        session.child.close(force=True)
