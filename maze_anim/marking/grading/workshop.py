"""A private folder, in which one program is built and run inside the sandbox."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

from .building import build_for
from .languages import TeachersError
from .programs import SourceFile
from .runner import Limits, Ran, Runner
from .sandbox import Sandbox, Start

BUILDING = Limits(seconds=60, megabytes=2048)
COMPILER_LINES = 12  # later errors often follow from the first
NOT_STARTED = "the command could not start: {why}"
FOLDER_SPOILED = Phrase("it removed or replaced its own folder")


class NotBuilt(MazeError):
    """Its text is the compiler's errors."""


@contextmanager
def private_folder(parent: Path | None, mode: int) -> Iterator[Path]:
    with TemporaryDirectory(prefix="maze-anim-", dir=parent, ignore_cleanup_errors=True) as name:
        os.chmod(name, mode)
        yield Path(name).resolve()


class Workshop:
    def __init__(self, private: Path, sandbox: Sandbox, start: Start, runner: Runner) -> None:
        self._private = private
        self._sandbox = sandbox
        self._start = start
        self._runner = runner
        self.files = private / "files"  # for the student's own
        self.files.mkdir()
        self._built = private / "built"
        self._built.mkdir()

    def name_of(self, path: Path) -> str:
        """Returns the name under which the student knows one of their files."""
        return path.relative_to(self.files).as_posix()

    def build(self, program: SourceFile, sources: Sequence[SourceFile], tool: str) -> list[str]:
        """Returns the command that runs the program, or raises NotBuilt."""
        build = build_for(program, sources, tool, self._built)
        command = [*self._as_called_inside(build.command), "{maze}"]
        failures = []
        for attempt in build.attempts:
            words = self._as_called_inside(attempt)
            with _as_teachers_error():
                ran = self._runner.run(words, self._start, program.path.parent, None, BUILDING)
            if not ran.code:
                return command
            failures.append(ran)
            if ran.stopped_by:
                break
        if failures:
            raise NotBuilt(self._compilers_errors(failures[0], program.path.parent))
        return command

    def _as_called_inside(self, command: Sequence[str]) -> list[str]:
        first, *rest = command
        if Path(first).is_relative_to(self._private):
            return [first, *rest]
        return [self._sandbox.name_inside(first), *rest]

    def _compilers_errors(self, ran: Ran, folder: Path) -> str:
        if ran.stopped_by:
            return str(ran.stopped_by)
        errors = self._without_our_folders(ran.output.decode(errors="replace"), folder)
        return "\n".join(errors.expandtabs(4).splitlines()[:COMPILER_LINES]) or "it failed"

    def _without_our_folders(self, text: str, folder: Path) -> str:
        for ours in self._built, folder, self.files:
            text = text.replace(f"{ours}{os.sep}", "")
        return text

    def run(
        self, command: Sequence[str], maze: Path, data: bytes, cwd: Path | None, limits: Limits
    ) -> Ran:
        """Runs it on a fresh copy of the maze, so that no run can spoil that for the next."""
        if not _is_intact(maze.parent):
            raise MazeError(FOLDER_SPOILED)
        words = [word.replace("{maze}", str(maze)) for word in command]
        with _as_teachers_error():
            maze.unlink(missing_ok=True)  # the program may have left a link there
            maze.write_bytes(data)
            maze.chmod(0o644)
            # It lies in the private folder, so that the program may open it as /dev/stdin.
            with TemporaryFile(dir=self._private) as stdin:
                stdin.write(data)
                stdin.seek(0)
                ran = self._runner.run(words, self._start, cwd, stdin, limits)
        if _is_intact(maze.parent):
            with suppress(OSError):
                maze.unlink()
        return ran._replace(
            errors=self._without_our_folders(ran.errors, maze.parent),
            code=self._sandbox.own_exit_code(ran.code),
        )


def _is_intact(folder: Path) -> bool:
    """We write here with the teacher's rights, so the folder must not have become a link."""
    return folder.is_dir() and folder.resolve() == folder


@contextmanager
def _as_teachers_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        why = f"{os.path.basename(error.filename or '')}: {str(error.strerror).lower()}"
        raise TeachersError(NOT_STARTED.format(why=why)) from None
