"""A maze being edited: its history, its file, and its recovery file."""

import os
from contextlib import suppress
from itertools import count
from tempfile import gettempdir

from ..errors import MazeError
from ..files import write_text
from ..formats.own import to_text
from ..formats.reader import Reading, load
from ..maze import Maze


class Document:
    def __init__(self, reading: Reading) -> None:
        self.maze = self._saved = reading.maze
        self.name, self.path, self._size_line = reading.name, reading.path, reading.size_line
        self.was_saved = False
        self._stamp = _stamp(self.path)
        self._undo: list[Maze] = []
        self._redo: list[Maze] = []
        self._restored_from = ""

    @property
    def unsaved(self) -> bool:
        return self.maze != self._saved

    @property
    def title(self) -> str:
        return self.name + " (unsaved)" * self.unsaved

    @property
    def changed_on_disk(self) -> bool:
        return _stamp(self.path) not in (None, self._stamp)

    def change(self, maze: Maze, same_stroke: bool = False) -> bool:
        """A stroke of the pen or the mouse is undone as one. True if anything changed."""
        if maze == self.maze:
            return False
        if not same_stroke:
            self._undo.append(self.maze)
        self.maze = maze
        self._redo.clear()
        return True

    def undo(self) -> None:
        self._travel(self._undo, self._redo, "undo")

    def redo(self) -> None:
        self._travel(self._redo, self._undo, "redo")

    def save(self, new_path: str = "") -> None:
        """To its own file, or under a name that is not yet taken."""
        path = os.path.expanduser(new_path) or self.path
        if self.maze.start in self.maze.goals:
            raise MazeError("a file cannot have the start on a goal; move one of them")
        if path != self.path and os.path.lexists(path):
            raise MazeError(f"{path} exists already; choose another name")
        write_text(path, to_text(self.maze, self._size_line))
        self.path, self.name, self._stamp = path, os.path.basename(path), _stamp(path)
        self._saved, self.was_saved = self.maze, True
        if self._restored_from:
            with suppress(OSError):
                os.remove(self._restored_from)
            self._restored_from = ""

    def rescue(self) -> str:
        """Write unsaved work to a new file, in the first folder that takes it."""
        if not self.unsaved:
            return ""
        for folder in os.path.dirname(self.path), os.path.expanduser("~"), gettempdir():
            names = (self._recovery_name(folder, number) for number in count(1))
            path = next(name for name in names if not os.path.lexists(name))
            with suppress(MazeError):
                write_text(path, to_text(self.maze, self._size_line))
                return f"Unsaved changes are kept in {path}"
        return "Unsaved changes could not be written anywhere."

    def recovery_file(self) -> str:
        """The latest one that an earlier edit left, if any."""
        latest = ""
        for number in count(1):
            if not os.path.isfile(name := self._recovery_name(os.path.dirname(self.path), number)):
                break
            latest = name
        return latest

    def restore(self, path: str) -> None:
        self.change(load(path))
        self._restored_from = path

    def _recovery_name(self, folder: str, number: int) -> str:
        suffix = f"-{number}" if number > 1 else ""
        return os.path.join(folder, f"{self.name[:60]}.recovered{suffix}")

    def _travel(self, source: list[Maze], target: list[Maze], verb: str) -> None:
        if not source:
            raise MazeError(f"nothing to {verb}")
        target.append(self.maze)
        self.maze = source.pop()


def _stamp(path: str) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(path)
        return status.st_mtime_ns, status.st_size
    return None
