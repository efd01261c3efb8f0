"""Undo and redo. A step keeps only the parts of the board that it changed."""

from dataclasses import replace
from typing import NamedTuple

from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

PIECE = 1024  # cells; boards are compared, and changes kept, in pieces of this size


class Patch(NamedTuple):
    """What it takes to turn one maze into another."""

    size: int
    cols: int
    start: Cell
    pieces: dict[int, bytes]  # by where each begins

    @classmethod
    def between(cls, source: Maze, target: Maze) -> "Patch":
        changed = {}
        for at in range(0, len(target.tiles), PIECE):
            piece = target.tiles[at : at + PIECE]
            if not source.tiles.startswith(piece, at):
                changed[at] = piece
        return cls(len(target.tiles), target.cols, target.start, changed)

    def applied_to(self, maze: Maze) -> Maze:
        tiles = bytearray(maze.tiles[: self.size].ljust(self.size))
        for at, piece in self.pieces.items():
            tiles[at : at + len(piece)] = piece
        return replace(maze, tiles=bytes(tiles), cols=self.cols, start=self.start)


class History:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._undo: list[Patch] = []
        self._redo: list[Patch] = []

    def change(self, maze: Maze, same_stroke: bool = False) -> bool:
        """Returns whether anything changed. A stroke of the pen or the mouse is undone as one."""
        if maze == self.maze:
            return False
        before = self.maze
        if same_stroke and self._undo:
            before = self._undo.pop().applied_to(self.maze)
        self._undo.append(Patch.between(maze, before))
        self.maze = maze
        self._redo.clear()
        return True

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> None:
        self._step(self._undo, self._redo, Phrase("nothing to undo"))

    def redo(self) -> None:
        self._step(self._redo, self._undo, Phrase("nothing to redo"))

    def _step(self, source: list[Patch], target: list[Patch], if_empty: Phrase) -> None:
        if not source:
            raise MazeError(if_empty)
        maze = source.pop().applied_to(self.maze)
        target.append(Patch.between(maze, self.maze))
        self.maze = maze
