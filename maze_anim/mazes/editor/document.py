"""A maze being edited: its file, and its recovery file."""

import os
from contextlib import suppress
from math import inf

from maze_anim.mazes.formats.own import to_text
from maze_anim.mazes.formats.reader import Reading, read_file
from maze_anim.mazes.maze import Maze
from maze_anim.system.errors import MazeError
from maze_anim.system.files import write_text
from maze_anim.system.inputs import PIPED, fingerprint, read_bytes
from maze_anim.words.language import Phrase, say

from . import recovery
from .history import History

CELLS_A_SECOND = 5_000_000  # copied to the recovery file, so that a huge board stays quick to edit
SMALL = 100_000  # cells; such a board is copied at every change


class Document(History):
    def __init__(self, reading: Reading) -> None:
        super().__init__(reading.maze)
        self.name, self._size_line = reading.name, reading.size_line
        self.path = reading.path if reading.is_own else ""  # where `save` may write
        self.was_saved = False
        self._origin = reading.path or reading.name
        self._saved = self._copied = reading.maze
        self._restored: Maze | None = None
        self._discarded: Maze | None = None
        self._fingerprint = reading.fingerprint
        self._recovery, self._next_copy = recovery.Recovery(), 0.0

    @property
    def unsaved(self) -> bool:
        return self.maze != self._saved

    @property
    def title(self) -> str:
        return say("{name} (unsaved)", name=self.name) if self.unsaved else self.name

    @property
    def changed_on_disk(self) -> bool:
        """Since it was read or last saved. A file that cannot be read may have changed too."""
        with suppress(MazeError):
            return fingerprint(read_bytes(self.path)) != self._fingerprint
        return os.path.exists(self.path)

    def save(self, new_path: str = "") -> None:
        """To its own file, or under a name that is not yet taken."""
        path = os.path.expanduser(new_path) or self.path
        if self.maze.is_goal(self.maze.start):
            raise MazeError(Phrase("a file cannot have the start on a goal; move one of them"))
        if new_path and os.path.lexists(path) and (path != self.path or self.changed_on_disk):
            raise MazeError(Phrase("{path} exists already; choose another name", path=path))
        text = to_text(self.maze, self._size_line)
        write_text(path, text, force=path == self.path)
        self.path = self._origin = path
        self.name, self._fingerprint = os.path.basename(path), fingerprint(text.encode())
        self._saved, self.was_saved = self.maze, True
        self.discard_recovery()

    @property
    def recovery_path(self) -> str:
        """Of a file that holds the work as it is now. It is written once more, to be sure."""
        if self.unsaved and self.maze is not self._discarded:
            self._copied = self._saved
            with suppress(MazeError):
                self.update_recovery()
        return self._recovery.path if self._recovery.is_there else ""

    def update_recovery(self, now: float = inf) -> float:
        """Returns when to call it again."""
        if self.maze is self._copied:
            return inf
        if now < self._next_copy:
            return self._next_copy
        self._copied, cells = self.maze, len(self.maze.tiles)
        if now < inf and cells > SMALL:
            self._next_copy = now + cells / CELLS_A_SECOND
        if self.unsaved:
            self._recovery.write(self._origin, to_text(self.maze, self._size_line))
        else:
            self._recovery.remove()
        return inf

    def discard_recovery(self) -> None:
        self._copied, self._discarded, self._restored = self.maze, self.maze, None
        self._recovery.remove()

    def earlier_recovery(self) -> recovery.Recovery | None:
        """What an earlier edit left. One piped maze has nothing to do with the next."""
        return None if self._origin == str(PIPED) else recovery.left_behind(self._origin)

    def is_newer_than(self, path: str) -> bool:
        with suppress(OSError):
            return os.path.getmtime(self._origin) > os.path.getmtime(path)
        return False

    def restore(self, earlier: recovery.Recovery) -> None:
        if self.change(restored := read_file(earlier.path).maze):
            self._restored = restored
        self._recovery = earlier

    def undo(self) -> None:
        """Undoing a restore puts its file back as it was, to be offered again."""
        super().undo()
        if self._restored and not self.can_undo:
            self._recovery.write(self._origin, to_text(self._restored, self._size_line))
            self._recovery.let_go()
            self._restored = None
