"""The default screen: a search through a maze, with the editor behind the key `e`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from maze_anim.mazes.formats.reader import Reading
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.subject import MazeSubject
from maze_anim.runs.subject import Subject
from maze_anim.scene.run import Run
from maze_anim.words.language import say

from .keys import Key
from .replay import Replay

if TYPE_CHECKING:
    from .edit import Editor


class Watch(Replay):
    def __init__(self, search: Search, reading: Reading, delay: float, stepping: bool) -> None:
        self.search = search
        self.reading = reading
        self.editor: Editor | None = None
        self.is_scratch = False  # in a lesson, an edit is forgotten unless it is saved
        self._unedited = (search, reading)
        super().__init__(self._new_run(), delay, stepping)

    def keys(self) -> list[Key]:
        hint = ("e", say("edit", "footer"))
        edit = Key("e", lambda _: self.edit(), say("edit the maze"), hint=hint)
        return [*super().keys(), edit]

    def edit(self, is_home: bool = False, fault: str = "") -> "Editor":
        """Opens the editor on top, and returns it. `Editor` explains the arguments."""
        # These are imported only now, so that the first frame comes sooner.
        from maze_anim.mazes.editor.document import Document

        from .edit import Editor

        if not self.editor:
            document = Document(self.reading, self.is_scratch)
            self.editor = Editor(document, self.search.order, is_home, fault)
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
        self.start([self._new_run()])

    def forget_edits(self) -> None:
        self.editor = None
        self.search, self.reading = self._unedited

    def leave(self) -> None:
        if self.editor and self.editor.is_home:
            self.edit()
        elif self.editor and self.editor.document.unsaved:
            self.edit().quit()  # which asks whether to save
        else:
            self.closed = True

    def exit_message(self) -> str:
        if not self.editor:
            return super().exit_message()
        messages = [self.editor.exit_message()]
        if not self.editor.quitting:
            messages.append(super().exit_message())
        return "\n".join(message for message in messages if message)

    def unsaved_work(self) -> str:
        return self.editor.unsaved_work() if self.editor else ""

    def _new_run(self) -> Run:
        return run_of(self.search, self.reading.name, self.reading.opening)


def screen_for(subject: Subject, delay: float, stepping: bool) -> Replay:
    """Returns the screen on which to watch a maze or a puzzle. Only a maze can be edited."""
    if isinstance(subject, MazeSubject):
        return Watch(subject.search, subject.reading, delay, stepping)
    return Replay(subject.run(), delay, stepping)
