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
SMALL_BOARD = 100_000  # cells; such a board is copied at every change


class Document(History):
    def __init__(self, reading: Reading, is_scratch: bool = False) -> None:
        """A scratch document has no recovery file, and can be saved only under a new name."""
        super().__init__(reading.maze)
        self._is_scratch = is_scratch
        self.name = reading.name
        self._size_line = reading.size_line
        self.path = ""  # where `save` may write
        if reading.is_own and not is_scratch:
            self.path = reading.path
        self.was_saved = False
        self._origin = reading.path or reading.name  # the recovery file is named after it
        self._saved = reading.maze
        self._copied = reading.maze  # as the recovery file was last brought up to date
        self._restored: Maze | None = None
        self._discarded: Maze | None = None
        self._fingerprint = reading.fingerprint
        self._recovery = recovery.Recovery()
        self._next_copy = 0.0  # the earliest time for it

    @property
    def unsaved(self) -> bool:
        return self.maze != self._saved

    @property
    def title(self) -> str:
        return say("{name} (unsaved)", name=self.name) if self.unsaved else self.name

    @property
    def changed_on_disk(self) -> bool:
        """Returns whether the file is no longer as it was read or saved, or cannot be read."""
        with suppress(MazeError):
            return fingerprint(read_bytes(self.path)) != self._fingerprint
        return os.path.exists(self.path)

    def save(self, new_path: str = "") -> None:
        """Saves the maze to its own file, or under a name that is not yet taken."""
        path = os.path.expanduser(new_path) or self.path
        if self.maze.is_goal(self.maze.start):
            raise MazeError(Phrase("a file cannot have the start on a goal; move one of them"))
        if new_path and self._is_taken(path):
            raise MazeError(Phrase("{path} exists already; choose another name", path=path))
        text = to_text(self.maze, self._size_line)
        write_text(path, text, force=path == self.path)
        self.path = path
        self._origin = path
        self.name = os.path.basename(path)
        self._fingerprint = fingerprint(text.encode())
        self._saved = self.maze
        self.was_saved = True
        self.discard_recovery()

    def _is_taken(self, path: str) -> bool:
        """Returns whether writing there would destroy anything but our own last version."""
        return os.path.lexists(path) and (path != self.path or self.changed_on_disk)

    @property
    def recovery_path(self) -> str:
        """Returns a file that holds the unsaved work, or "". It is written again, to be sure."""
        if self.unsaved and self.maze is not self._discarded:
            self._copied = self._saved
            with suppress(MazeError):
                self.update_recovery()
        return self._recovery.path if self._recovery.is_there else ""

    def update_recovery(self, now: float = inf) -> float:
        """Brings the recovery file up to date, if that is due. Returns when to call this again."""
        if self.maze is self._copied or self._is_scratch:
            return inf
        if now < self._next_copy:
            return self._next_copy
        self._copied = self.maze
        cells = len(self.maze.tiles)
        if now < inf and cells > SMALL_BOARD:
            self._next_copy = now + cells / CELLS_A_SECOND
        if self.unsaved:
            self._recovery.write(self._origin, to_text(self.maze, self._size_line))
        else:
            self._recovery.remove()
        return inf

    def discard_recovery(self) -> None:
        self._copied = self.maze
        self._discarded = self.maze
        self._restored = None
        self._recovery.remove()

    def earlier_recovery(self) -> recovery.Recovery | None:
        """Returns the copy that an earlier edit left, if there is one."""
        is_piped = self._origin == str(PIPED)  # one piped maze has nothing to do with the next
        if is_piped or self._is_scratch:
            return None
        return recovery.left_behind(self._origin)

    def is_newer_than(self, path: str) -> bool:
        with suppress(OSError):
            return os.path.getmtime(self._origin) > os.path.getmtime(path)
        return False

    def restore(self, earlier: recovery.Recovery) -> None:
        restored = read_file(earlier.path).maze
        if self.change(restored):
            self._restored = restored
        self._recovery = earlier

    def undo(self) -> None:
        """Undoing a restore puts its file back as it was, to be offered again."""
        super().undo()
        if self._restored and not self.can_undo:
            self._recovery.write(self._origin, to_text(self._restored, self._size_line))
            self._recovery.let_go()
            self._restored = None
