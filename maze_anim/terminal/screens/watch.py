"""The lesson: a search to watch, and an editor behind `e`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from maze_anim.mazes.formats.reader import Reading
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.subject import MazeSubject
from maze_anim.runs.subject import Subject
from maze_anim.scene.run import Run
from maze_anim.words.language import say

from .replay import Replay
from .screen import Key

if TYPE_CHECKING:
    from .edit import Editor


class Watch(Replay):
    def __init__(self, search: Search, reading: Reading, delay: float, stepping: bool) -> None:
        self.search, self.reading = search, reading
        self.editor: Editor | None = None
        super().__init__(self._run(), delay, stepping)

    def keys(self) -> list[Key]:
        return [
            *super().keys(),
            Key("e", lambda _: self.edit(), say("edit the maze"), ("e", say("edit", "footer"))),
        ]

    def edit(self, is_home: bool = False, fault: str = "") -> "Editor":
        """If the editor is the home screen, this one is only its preview."""
        from maze_anim.mazes.editor.document import (
            Document,  # only now, so that the first frame comes sooner
        )

        from .edit import Editor

        if not self.editor:
            self.editor = Editor(Document(self.reading), self.search.order, is_home, fault)
        self.editor.closed = False
        self.child = self.editor
        return self.editor

    def resume(self) -> None:
        assert self.editor
        if self.editor.quitting:
            self.closed = True
            return
        document = self.editor.document
        self.search = replace(self.search, maze=document.maze)
        self.reading = Reading(document.maze, document.title)
        self.start([self._run()])

    def leave(self) -> None:
        if self.editor and self.editor.is_home:
            self.edit()
        elif self.editor and self.editor.document.unsaved:
            self.edit().quit()
        else:
            self.closed = True

    def exit_message(self) -> str:
        saved = self.editor.exit_message() if self.editor else ""
        outcome = "" if self.editor and self.editor.quitting else super().exit_message()
        return "\n".join(filter(None, (saved, outcome)))

    def unsaved_work(self) -> str:
        return self.editor.unsaved_work() if self.editor else ""

    def _run(self) -> Run:
        return run_of(self.search, self.reading.name, self.reading.opening)


def screen_for(subject: Subject, delay: float, stepping: bool) -> Replay:
    """Returns the screen on which to watch it. Only a maze can be edited."""
    if isinstance(subject, MazeSubject):
        return Watch(subject.search, subject.reading, delay, stepping)
    return Replay(subject.run(), delay, stepping)
