"""The teacher's own command, made to work in a student's private folder."""

import os
import re
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

from .languages import (
    INTERPRETED,
    JAVASCRIPT,
    PYTHON,
    Language,
    behind_shim,
    is_a_script,
    language_of,
    language_run_by,
)
from .programs import program_among, sources_in
from .runner import Ran
from .submissions import Submission

DOCUMENTS = (
    *(".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".md"),
    *(".png", ".jpg", ".jpeg", ".csv", ".xlsx"),
)
SHELL_COULD_NOT_START = 126, 127  # exit codes
INSIDE_SUBMISSION = re.compile(r"\{submission\}(?=[/\\])")

ONLY_DOCUMENTS = Phrase("no program was found in it")
NO_SUCH_FILE = Phrase("no program was found: it has no {file}")
OTHER_LANGUAGE = Phrase("the command cannot run {file}, which is in another language")


class FilledCommand(NamedTuple):
    words: list[str]
    program: Path | None  # the student's file that it names, if it names one


def has_a_gap(command: Sequence[str]) -> bool:
    """Says whether the command has a place for a student's file or folder."""
    return any("{submission}" in word or "{program}" in word for word in command)


def is_a_source(command: Sequence[str]) -> bool:
    """Says whether its first word is a file to be built, and not one that can run as it is."""
    if not command or not language_of(command[0]) or has_a_gap(command[:1]):
        return False
    path = shutil.which(command[0])
    return not (path and is_a_script(path))


def refuse_unknown(program: str) -> None:
    if has_a_gap([program]) or shutil.which(program):
        return
    if os.path.isdir(program) or program.lower().endswith(".zip"):
        why = "name the program's own file; for a whole class, put --class before it"
    elif not os.path.isfile(program):
        why = "no such program; type the command that runs it, without quotes round it all"
    elif os.access(program, os.X_OK):
        why = "put ./ before it"
    else:
        why = "not executable; compile it, or name its interpreter"
    raise MazeError(f"{program}: {why}")


def from_anywhere(command: Sequence[str], mazes: Collection[str]) -> list[str]:
    """Returns the command with whole paths for the teacher's files, other than the mazes."""
    found = shutil.which(command[0])
    words = [behind_shim(os.path.abspath(found)) if found else command[0]]
    for word in command[1:]:
        path = word.rpartition("=")[-1] if word.startswith("-") else word
        if path not in mazes and os.path.exists(path):
            word = word.removesuffix(path) + os.path.abspath(path)
        words.append(word)
    return words


def _names_in(word: str) -> list[str]:
    """Returns all that may be a path in a word such as 'python3 harness.py | sort'."""
    return re.findall(r"[\w./+-]+", re.sub(r"\{\w+\}\S*", "", word))


def paths_named_in(command: Sequence[str]) -> list[str]:
    """Returns the teacher's files and programs that the command names, for the sandbox to allow."""
    paths = []
    for word in command:
        whole = word.rpartition("=")[-1]
        for name in [whole] if os.path.exists(whole) else _names_in(word):
            if os.path.isabs(name) and name.strip("/.") and os.path.exists(name):
                paths.append(name)
            elif "/" not in name:
                paths += filter(None, [shutil.which(name)])
    return [behind_shim(os.path.abspath(path)) for path in paths]


def files_to_copy(command: Sequence[str]) -> list[str]:
    """Returns the teacher's files in a word such as 'python3 harness.py', which is not changed."""
    names = [name for word in command if " " in word for name in _names_in(word)]
    below_here = [name for name in names if not os.path.isabs(name) and ".." not in name]
    return [name for name in below_here if os.path.isfile(name)]


def tools_in(command: Sequence[str]) -> dict[Language, str]:
    """Returns the compilers and interpreters of our five languages that the command names."""
    tools = {}
    for path in paths_named_in(command):
        language = language_run_by(path)
        if language and os.path.isfile(path):
            tools[language] = path
    return tools


def wants_a_program(command: Sequence[str]) -> bool:
    """An interpreter needs a file, and a folder or a zip will not do."""
    words = [word for word in command[1:] if not word.startswith("-")]
    return language_run_by(command[0]) in INTERPRETED and words[:1] == ["{submission}"]


def looks_inside(command: Sequence[str]) -> bool:
    """Says whether the command needs a file that is inside a submission."""
    names_a_part = any("{program}" in word or INSIDE_SUBMISSION.search(word) for word in command)
    return names_a_part or wants_a_program(command)


def filled_in(command: Sequence[str], folder: Path, submission: Submission) -> FilledCommand:
    """Fills the gaps. Raises MazeError if what the command asks for was not handed in."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    if all(path.suffix.lower() in DOCUMENTS for path in files):
        raise MazeError(ONLY_DOCUMENTS)

    program = _file_named_inside(command, folder)
    words = [INSIDE_SUBMISSION.sub(lambda _: str(folder), word) for word in command]
    if any("{submission}" in word for word in words):
        whole = _whole_submission(command, folder, files, submission)
        words = [word.replace("{submission}", str(whole)) for word in words]
        if whole.is_file():
            program = whole
    if any("{program}" in word for word in words):
        program = _program_for(command, files, submission)
        words = [word.replace("{program}", str(program)) for word in words]
    return FilledCommand(words, program)


def _file_named_inside(command: Sequence[str], folder: Path) -> Path | None:
    """Returns the file that a word such as {submission}/solver.py stands for."""
    path = None
    for word in command:
        if word.startswith("{submission}/") and language_of(word) and " " not in word:
            name = word.removeprefix("{submission}/")
            path = folder / name
            if not path.exists():
                raise MazeError(NO_SUCH_FILE.filled(file=name))
    return path


def _whole_submission(
    command: Sequence[str], folder: Path, files: list[Path], submission: Submission
) -> Path:
    path = folder / (submission.entry or "")
    if wants_a_program(command):
        if path.is_file() and not language_of(path):  # only the teacher knows what it is
            return path
        if (folder / "__main__.py").exists():
            return folder
        return _program_for(command, files, submission)
    if submission.entry is not None:
        return path if path.exists() else folder  # a zip is gone once it is unpacked
    if len(files) == 1:
        return files[0]
    return _program_for(command, files, submission)


def _program_for(command: Sequence[str], files: list[Path], submission: Submission) -> Path:
    program = program_among(sources_in(files), submission.may_be_several)
    interpreted = [each for each in map(language_run_by, command) if each in INTERPRETED]
    is_called_directly = wants_a_program(command) or "{program}" in command
    if interpreted and is_called_directly and program.language not in interpreted:
        raise MazeError(OTHER_LANGUAGE.filled(file=program.path.name))
    return program.path


def refuse_wrong_interpreter(program: Path, ran: Ran) -> None:
    """A teacher's script may hand a C file to Python, which shows only in Python's complaint."""
    language = language_of(program)
    by_python = f'{program.name}", line' in ran.errors and language is not PYTHON
    by_node = "node:internal" in ran.errors and language is not JAVASCRIPT
    if language and (by_python or by_node):
        raise MazeError(OTHER_LANGUAGE.filled(file=program.name))


def failed_to_start(command: Sequence[str], ran: Ran) -> str:
    """Returns the complaint of a shell or an interpreter that never reached the program."""
    lines = ran.errors.strip().splitlines()
    if not lines or not ran.code or ran.output:
        return ""
    speaker, colon, _ = lines[-1].partition(": ")
    is_the_commands = os.path.basename(speaker) in (os.path.basename(command[0]), *PYTHON.tools)
    if (colon and is_the_commands) or ran.code in SHELL_COULD_NOT_START:
        return lines[-1]
    return ""
