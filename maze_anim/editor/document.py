"""A maze being edited: its history, its file, and its recovery file."""

import os
from contextlib import suppress

from ..errors import MazeError
from ..files import write_text
from ..formats.own import to_text
from ..formats.reader import Reading, load
from ..formats.source import source_name
from ..maze import Maze
from . import recovery


class Document:
    def __init__(self, reading: Reading) -> None:
        self.maze = self._saved = reading.maze
        self.name, self._size_line = reading.name, reading.size_line
        self.path = reading.path if reading.is_own else ""  # where `save` may write
        self._origin = reading.path or reading.name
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
        return f"{self.name} (unsaved)" if self.unsaved else self.name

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
        if self.maze.is_goal(self.maze.start):
            raise MazeError("a file cannot have the start on a goal; move one of them")
        if path != self.path and os.path.lexists(path):
            raise MazeError(f"{path} exists already; choose another name")
        write_text(path, to_text(self.maze, self._size_line))
        self.path, self.name, self._stamp = path, os.path.basename(path), _stamp(path)
        self._saved, self.was_saved = self.maze, True
        self._origin = path
        if self._restored_from:
            self.delete_recovery(self._restored_from)

    def rescue(self) -> str:
        """Keep unsaved work in a recovery file, and say where."""
        if not self.unsaved:
            return ""
        kept = recovery.keep(self._origin, to_text(self.maze, self._size_line))
        return (
            f"Unsaved changes are kept in {kept}" if kept else "Unsaved changes could not be kept."
        )

    def recovery_file(self) -> str | None:
        """What an earlier edit left. One piped maze has nothing to do with the next."""
        return None if self._origin == source_name("-") else recovery.latest(self._origin)

    def is_newer_than(self, path: str) -> bool:
        return (_stamp(self._origin) or ()) > (_stamp(path) or ())

    def restore(self, path: str) -> None:
        self.change(load(path))
        self._restored_from = path

    def delete_recovery(self, path: str) -> None:
        with suppress(OSError):
            os.remove(path)
        self._restored_from = ""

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
