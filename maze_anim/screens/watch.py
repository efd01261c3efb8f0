"""The lesson: a search to watch, and an editor behind `e`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..formats.reader import Reading
from ..language import say
from ..scene.run import Run
from ..solvers.table import Search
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
        from ..editor.document import Document  # only now, so that the first frame comes sooner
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
        return self.search.run(self.reading.name, self.reading.opening)
