"""The teacher's own command, made to work in a student's private folder."""

import os
import re
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path

from ..errors import MazeError
from ..language import Phrase
from .programs import JAVASCRIPT, PYTHON, language_of, program_among, sources_in
from .runner import Ran

INTERPRETED = PYTHON, JAVASCRIPT
DOCUMENTS = {
    ".pdf",
    ".doc",
    ".docx",
    ".odt",
    ".rtf",
    ".html",
    ".png",
    ".jpg",
    ".jpeg",
    ".md",
    ".csv",
    ".xlsx",
}


def has_a_gap(command: Sequence[str]) -> bool:
    """For a student's file or folder."""
    return any("{submission}" in word or "{program}" in word for word in command)


def is_a_source(command: Sequence[str]) -> bool:
    """Whether its first word is a file to be built, and not something that can run as it is."""
    if not (command and language_of(command[0])) or has_a_gap(command[:1]):
        return False
    if path := shutil.which(command[0]):
        with open(path, "rb") as file:
            return file.read(2) != b"#!"
    return True


def refuse_unknown(program: str) -> None:
    if has_a_gap([program]) or shutil.which(program):
        return
    why = "no such program; type the command that runs it, without quotes round it all"
    if os.path.isdir(program) or program.lower().endswith(".zip"):
        why = "name the program's own file; for a whole class, put --class before it"
    elif os.path.isfile(program):
        is_runnable = os.access(program, os.X_OK)
        why = (
            "put ./ before it"
            if is_runnable
            else "not executable; compile it, or name its interpreter"
        )
    raise MazeError(f"{program}: {why}")


def from_anywhere(command: Sequence[str], mazes: Collection[str]) -> list[str]:
    """A word that names one of the teacher's files gets its whole path. The mazes are copied."""

    def whole(word: str) -> str:
        option, equals, path = word.rpartition("=") if word.startswith("-") else ("", "", word)
        is_here = path not in mazes and not os.path.isabs(path) and os.path.exists(path)
        return option + equals + os.path.abspath(path) if is_here else word

    found = shutil.which(command[0])
    is_relative = found and not os.path.isabs(found)
    return [os.path.abspath(str(found)) if is_relative else command[0], *map(whole, command[1:])]


def files_named_inside(command: Sequence[str]) -> list[str]:
    """As in `sh -c 'python3 harness.py ...'`. They are copied to the student's folder."""
    names = (name for word in command if " " in word for name in re.findall(r"[\w./-]+", word))
    return [
        name
        for name in names
        if not os.path.isabs(name) and ".." not in name and os.path.isfile(name)
    ]


def wants_a_program(command: Sequence[str]) -> bool:
    """An interpreter needs a file, and a folder or a zip will not do."""
    is_interpreter = any(_tool_name(command[0]) in kind.tools for kind in INTERPRETED)
    words = [word for word in command[1:] if not word.startswith("-")]
    return is_interpreter and words[:1] == ["{submission}"]


def _tool_name(word: str) -> str:
    return re.sub(r"[\d.]*(\.exe)?$", "", os.path.basename(word))


def with_submission(command: Sequence[str], folder: Path, entry: str | None) -> list[str]:
    """Raises MazeError if what the command asks for was not handed in."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    if all(path.suffix.lower() in DOCUMENTS for path in files):
        raise MazeError(Phrase("no program was found in it"))
    path = folder / (entry or "")

    def program() -> Path:
        found, names = program_among(sources_in(files)), {*map(_tool_name, command)}
        runs = [kind for kind in INTERPRETED if names.intersection(kind.tools)]
        if runs and language_of(found) not in runs:
            raise MazeError(
                Phrase(
                    "the command cannot run {file}, which is in another language", file=found.name
                )
            )
        return found

    if (
        wants_a_program(command)
        and not (entry and path.is_file())
        and not (folder / "__main__.py").exists()
    ):
        path = program()
    elif entry is None and any(re.search(r"\{submission\}(?!/)", word) for word in command):
        path = files[0] if len(files) == 1 else program()
    words = [re.sub(r"\{submission\}(?=[/\\])", lambda _: str(folder), word) for word in command]
    for word, typed in zip(words, command, strict=True):
        is_needed = typed.startswith("{submission}/") and language_of(typed) and " " not in typed
        if is_needed and not os.path.exists(word):
            raise MazeError(
                Phrase(
                    "no program was found: it has no {file}",
                    file=typed.removeprefix("{submission}/"),
                )
            )
    if any("{program}" in word for word in words):
        words = [word.replace("{program}", str(program())) for word in words]
    return [word.replace("{submission}", str(path)) for word in words]


def failed_to_start(command: Sequence[str], ran: Ran) -> str:
    """The complaint of a shell, a sandbox or an interpreter that never reached the program."""
    last = "".join(ran.errors.strip().splitlines()[-1:])
    speaker = os.path.basename(last.partition(": ")[0])
    is_its_own = ": " in last and speaker in (os.path.basename(command[0]), *PYTHON.tools)
    return last if ran.code and not ran.output and (is_its_own or ran.code in (126, 127)) else ""
