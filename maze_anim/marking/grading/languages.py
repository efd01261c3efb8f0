"""The five languages that `grade` can build, and where their tools are on this computer."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.words.wording import listed

HEADERS = ".h", ".hpp", ".hh"
PATIENCE = 30  # seconds for a tool to say where it is


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    tools: tuple[str, ...]  # any one of them will do


PYTHON_TOOLS = ("py", "python") if sys.platform == "win32" else ("python3", "python")
PYTHON = Language("Python", (".py",), PYTHON_TOOLS)
C = Language("C", (".c",), ("cc", "gcc", "clang"))
CPP = Language("C++", (".cpp", ".cc", ".cxx"), ("c++", "g++", "clang++"))
JAVA = Language("Java", (".java",), ("javac",))
JAVASCRIPT = Language("JavaScript", (".js", ".mjs", ".cjs"), ("node", "nodejs"))
LANGUAGES = PYTHON, C, CPP, JAVA, JAVASCRIPT
INTERPRETED = PYTHON, JAVASCRIPT


class TeachersError(MazeError):
    """The fault lies in the command or in this computer, and not in a student's work."""


def language_of(path: str | Path) -> Language | None:
    suffix = Path(path).suffix.lower()
    return next((language for language in LANGUAGES if suffix in language.suffixes), None)


def is_source(path: str) -> bool:
    return language_of(path) is not None or path.lower().endswith(HEADERS)


def language_run_by(tool: str) -> Language | None:
    """Returns Python for /usr/bin/python3.12, and nothing for a tool that is not one of ours."""
    name = re.sub(r"[\d.]*(\.exe)?$", "", os.path.basename(tool))
    return next((language for language in LANGUAGES if name in language.tools), None)


def tool_on_path(language: Language) -> str | None:
    for name in language.tools:
        path = shutil.which(name)
        if path:
            return os.path.abspath(path)
    return sys.executable if language is PYTHON else None


def tool_for(language: Language) -> str:
    """Returns the path of the language's compiler or interpreter."""
    path = tool_on_path(language)
    if not path:
        names = listed(language.tools, "or")
        raise TeachersError(f"{language.name} needs {names}, which is not installed here")
    return behind_shim(path)


@cache
def behind_shim(tool: str) -> str:
    """Returns the real tool. A version manager puts a shim on the PATH, which starts that."""
    language = language_run_by(tool)
    found = ""
    if language is PYTHON:
        found = _printed_by(tool, "-I", "-c", "import sys; print(sys.executable)")
    elif language is JAVASCRIPT and _may_be_a_shim(tool):
        found = _printed_by(tool, "-p", "process.execPath")
    elif language is JAVA and _may_be_a_shim(tool):
        settings = _printed_by(tool, "-J-XshowSettings:properties", "-version")
        for home in re.findall(r"java\.home = (.+)", settings):
            found = os.path.join(home.strip(), "bin", "javac")
    return found if os.path.isfile(found) else tool


def is_a_script(path: str) -> bool:
    with open(path, "rb") as file:
        return file.read(2) == b"#!"


def _may_be_a_shim(tool: str) -> bool:
    return is_a_script(tool) or language_run_by(os.path.realpath(tool)) is None


def _printed_by(*command: str) -> str:
    """Returns nothing if the command fails. The trial program will then show why."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=PATIENCE,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return os.fsdecode(done.stdout).strip()
