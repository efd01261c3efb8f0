"""The editor."""

import os
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic

from maze_anim.mazes.catalog import described
from maze_anim.mazes.editor import edits
from maze_anim.mazes.editor.document import Document
from maze_anim.mazes.editor.recovery import Recovery
from maze_anim.mazes.maze import Maze, parse_size
from maze_anim.mazes.moves import Cell, Order, cell_name, move_between, moved
from maze_anim.runs.maze.narration.board import FIXTURES, maze_board
from maze_anim.runs.maze.solvability import Solvability
from maze_anim.scene.board import Legend, Look
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Header, Scene
from maze_anim.system.errors import MazeError
from maze_anim.terminal.events import Click, Event
from maze_anim.terminal.view.frame import Frame
from maze_anim.terminal.view.layout import layout
from maze_anim.terminal.view.page import draw_scene
from maze_anim.terminal.view.viewport import Camera
from maze_anim.words.language import Phrase, Text, say
from maze_anim.words.wording import sentence

from .dialogs import Choice, Prompt
from .screen import ARROW_KEYS, ARROWS_LABEL, SHIFTED_LABEL, SHIFTED_MOVES, Key, Screen, move_of

SLICE = 0.006
UNDER_CURSOR = {Role.WALL: "#", Role.OPEN: " ", Role.START: "S", Role.GOAL: "$"}
# By what they leave: is the cell open?
PENS: dict[bool | None, Text] = {None: "", False: Phrase("drawing"), True: Phrase("erasing")}
DRAWING = Phrase("Move to go on drawing. Press d again to stop.")
ERASING = Phrase("Move to go on erasing. Press x again to stop.")
EARLIER = Phrase("Unsaved changes from an earlier edit are in {path}.")
OLDER = Phrase("Unsaved changes, older than the last save, are in {path}.")
DAMAGED = Phrase("The maze itself cannot be opened: {why}")
NOT_OURS = Phrase("{name} stays as it is. The maze needs a file of its own.")
CHANGED = Phrase("{path} has been changed by another program.")


class Editor(Screen):
    uses_mouse = True

    def __init__(self, document: Document, order: Order, is_home: bool, fault: str = "") -> None:
        """Closing shows the run. From the home screen, `q` quits instead.

        With a fault in the maze's file, it is open only to offer the recovery file.
        """
        super().__init__()
        self.document, self.order, self.is_home = document, order, is_home
        self.quitting = self.was_declined = False
        self._fault = fault
        self.cursor = document.maze.start
        self.message = ""
        self._pen: bool | None = None
        self._mouse_pen: bool | None = None
        self._in_stroke = False
        self._origin: Cell | None = None  # holds the view still under the mouse
        self._solvability = Solvability(document.maze, order)
        if found := document.earlier_recovery():
            self._offer_recovery(found)
        elif not os.path.isdir(folder := os.path.dirname(document.path) or "."):
            self.message = say(
                "The folder {folder} does not exist. W saves under another name.", folder=folder
            )

    @property
    def maze(self) -> Maze:
        return self.document.maze

    def keys(self) -> list[Key]:
        document = self.document
        return [
            Key(f"{ARROW_KEYS} h j k l", self._move, say("move"), label=ARROWS_LABEL),
            Key(
                "space",
                self._toggle_wall,
                say("wall or open (or click, and drag)"),
                ("space", say("wall", "footer")),
            ),
            Key(SHIFTED_MOVES, self._draw_along, say("draw a run of wall"), label=SHIFTED_LABEL),
            Key(
                "d x",
                self._toggle_pen,
                say("pen down or up: d draws as you move, x erases"),
                ("d", say("draw", "footer")),
            ),
            Key(
                "s",
                self._edit(edits.with_start),
                say("put the start here"),
                ("s", say("start", "footer")),
            ),
            Key(
                "g",
                self._edit(edits.with_goal_moved),
                say("put the goal here"),
                ("g", say("goal", "footer")),
            ),
            Key("G $", self._edit(edits.with_goal_toggled), say("add or remove a further goal")),
            Key("r", self._ask_size, say("resize")),
            Key("w", lambda _: self._save(), say("save"), ("w", say("save", "footer"))),
            Key("W", lambda _: self._ask_name(lambda: None), say("save under a new name")),
            Key(
                "enter v",
                self._watch,
                say("watch it being solved; e comes back"),
                ("enter", say("watch", "footer")),
            ),
            Key("u", lambda _: document.undo(), say("undo"), ("u", say("undo", "footer"))),
            Key("y U ctrl-r", lambda _: document.redo(), say("redo")),
        ]

    def legend(self) -> Legend:
        return ((Look(Role.CURSOR, sign=" "), say("the cursor")), *FIXTURES[1:])

    def handle(self, event: Event) -> None:
        earlier, self.message = self.message, ""
        dialog = self.dialog
        if isinstance(event, str):
            self._origin = None
            self._in_stroke &= move_of(event) is not None
        try:
            super().handle(event)
        except MazeError as error:
            self.message = say("Not done: {why}.", why=error)
        if dialog and self.dialog is dialog:  # it still waits for its answer
            self.message = self.message or earlier
        row, col = self.cursor
        self.cursor = min(row, self.maze.rows - 1), min(col, self.maze.cols - 1)

    def other(self, event: Event) -> None:
        if not isinstance(event, Click):
            return
        view = layout(self.size, self._scene(), Camera(origin=self._origin)).view
        cell = view.cell_at(event.x, event.y)
        if not event.dragged:
            self._in_stroke = False
            self._mouse_pen = not self.maze.is_open(cell) if cell else None
        if cell and self._mouse_pen is not None:
            self._origin = view.rows.start, view.cols.start
            for crossed in _line(self.cursor if event.dragged else cell, cell):
                self._paint(crossed, self._mouse_pen)
            self.cursor = cell

    def tick(self, now: float) -> float:
        if self._solvability.maze is not self.maze:
            self._solvability = Solvability(self.maze, self.order)
        self._solvability.work(monotonic() + SLICE)
        return min(self._keep_safe(now), inf if self._solvability.known else now)

    def _keep_safe(self, now: float = inf) -> float:
        try:
            return self.document.update_recovery(now)
        except MazeError as error:
            self.message = sentence(str(error))
            return inf

    def draw(self, frame: Frame) -> None:
        draw_scene(frame, self._scene(), Camera(origin=self._origin))

    def leave(self) -> None:
        if self.is_home:
            self.quit()
        else:
            self._watch("")

    def quit(self) -> None:
        def close() -> None:
            self.document.discard_recovery()
            self.closed = self.quitting = True

        if self.document.unsaved:
            answers = {"y": lambda: self._save(close), "n": close}
            self.dialog = Choice(
                say("Save the changes before leaving?"), say("y save  n discard  Esc stay"), answers
            )
        else:
            close()

    def exit_message(self) -> str:
        return say("Saved {path}", path=self.document.path) if self.document.was_saved else ""

    def unsaved_work(self) -> str:
        return self.document.recovery_path

    def _offer_recovery(self, earlier: Recovery) -> None:
        self.message = EARLIER.format(path=earlier.path)
        if self._fault:
            self.message = f"{self.message} {DAMAGED.format(why=self._fault)}"
        elif self.document.is_newer_than(earlier.path):
            self.message = OLDER.format(path=earlier.path)

        def decline(with_it: Callable[[], None]) -> None:
            with_it()
            self.closed = self.quitting = self.was_declined = bool(self._fault)

        answers = {
            "y": lambda: self.document.restore(earlier),
            "n": lambda: decline(earlier.let_go),
            "d": lambda: decline(earlier.remove),
        }
        self.dialog = Choice(say("Restore them?"), say("y yes  n not now  d delete"), answers)

    def _scene(self) -> Scene:
        board = maze_board(self.maze)

        def look(cell: Cell) -> Look:
            under = board.look(cell)
            return (
                Look(Role.CURSOR, sign=UNDER_CURSOR[under.role]) if cell == self.cursor else under
            )

        size = say("editing {rows}x{cols}", rows=self.maze.rows, cols=self.maze.cols)
        return Scene(
            Header(
                self.document.title,
                (size,),
                cell_name(self.cursor),
                str(PENS[self._pen]) or " ",
            ),
            board._replace(look=look, focus=self.cursor),
            sentence=self.message or described(self.maze.description),
            notice=self._solvability.notice,
        )

    def _edit(self, edit: Callable[[Maze, Cell], Maze]) -> Callable[[str], object]:
        return lambda _: self.document.change(edit(self.maze, self.cursor))

    def _toggle_wall(self, _: str) -> None:
        is_open = self.maze.is_open(self.cursor)
        self.document.change(edits.with_ground(self.maze, self.cursor, not is_open))

    def _paint(self, cell: Cell, is_open: bool) -> None:
        with suppress(MazeError):  # a stroke passes over the start and the goals
            maze = edits.with_ground(self.maze, cell, is_open)
            self._in_stroke |= self.document.change(maze, self._in_stroke)

    def _move(self, key: str) -> None:
        self._step(key)
        if self._pen is None:
            self._in_stroke = False
        else:
            self._paint(self.cursor, self._pen)

    def _draw_along(self, key: str) -> None:
        self._paint(self.cursor, False)
        self._step(key)
        self._paint(self.cursor, False)

    def _step(self, key: str) -> None:
        if (move := move_of(key)) and (target := moved(self.cursor, move)) in self.maze:
            self.cursor = target

    def _toggle_pen(self, key: str) -> None:
        self._pen = None if self._pen == (key == "x") else key == "x"
        if self._pen is not None:
            self._paint(self.cursor, self._pen)
            self.message = str(ERASING if self._pen else DRAWING)

    def _ask_size(self, _: str) -> None:
        def resize(text: str) -> None:
            self.document.change(edits.resized(self.maze, *parse_size(text)))

        self.dialog = Prompt(
            say("New size in cells, as ROWSxCOLS"), resize, allowed="0123456789xX, "
        )

    def _watch(self, _: str) -> None:
        self._keep_safe()
        self.closed = True

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        if not self.document.path:
            self.message = NOT_OURS.format(name=self.document.name)
            self._ask_name(then)
        elif self.document.changed_on_disk:
            self.message = CHANGED.format(path=self.document.path)
            answers = {"y": lambda: self._write("", then), "n": lambda: self._ask_name(then)}
            self.dialog = Choice(
                say("Overwrite it?"), say("y overwrite  n use a new name"), answers
            )
        else:
            self._write("", then)

    def _ask_name(self, then: Callable[[], object]) -> None:
        self.dialog = Prompt(say("Save under a new name"), lambda name: self._write(name, then))

    def _write(self, name: str, then: Callable[[], object]) -> None:
        try:
            self.document.save(name)
        except MazeError as error:
            raise MazeError(
                str(error) if name else say("{why}; W saves under another name", why=error)
            ) from None
        self.message = sentence(say("Saved {path}", path=self.document.path))
        then()


def _line(origin: Cell, target: Cell) -> list[Cell]:
    """A quick drag reports only some of the cells that it crosses."""
    (row, col), (down, across) = origin, move_between(origin, target)
    n = max(abs(down), abs(across), 1)
    return [(row + round(down * i / n), col + round(across * i / n)) for i in range(1, n + 1)]
