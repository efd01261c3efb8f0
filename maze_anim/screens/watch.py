"""The lesson: a search to watch, and an editor behind `e`."""

from dataclasses import replace

from ..editing.document import Document
from ..formats.reader import Reading
from ..solvers import Search
from .edit import Editor
from .replay import Replay, Script
from .screen import Key


class Watch(Replay):
    def __init__(self, search: Search, reading: Reading, delay: float, stepping: bool) -> None:
        self.search, self.reading = search, reading
        self.editor: Editor | None = None
        super().__init__(search.timeline(), self._script(), delay, stepping)

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("e", lambda _: self.edit(), "edit the maze", "e edit")]

    def edit(self, is_home: bool = False) -> Editor:
        """If the editor is the home screen, this one is only its preview."""
        if not self.editor:
            self.editor = Editor(Document(self.reading), self.search.order, is_home)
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
        self.script = self._script()
        self.start([self.search.timeline()])

    def leave(self) -> None:
        if self.editor and self.editor.is_home:
            self.edit()
        elif self.editor and self.editor.document.unsaved:
            self.edit().quit()
        else:
            self.closed = True

    def farewell(self) -> str:
        saved = self.editor.farewell() if self.editor else ""
        outcome = "" if self.editor and self.editor.quitting else super().farewell()
        return "\n".join(filter(None, (saved, outcome)))

    def rescue(self) -> str:
        return self.editor.rescue() if self.editor else ""

    def _script(self) -> Script:
        return Script.of(self.search, self.reading.name, self.reading.opening)
