"""The screen on which a maze is drawn, changed and saved."""

import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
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
from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import sentence

from .dialogs import Choice, Prompt
from .keys import (
    MOVE_KEYS,
    MOVE_KEYS_LABEL,
    SHIFTED_MOVE_KEYS,
    SHIFTED_MOVE_KEYS_LABEL,
    Key,
    move_of,
)
from .screen import Screen


class Pen(Enum):
    DRAW = auto()
    ERASE = auto()


SLICE = 0.006  # seconds of looking for a path between two looks at the keyboard
SIGN_UNDER_CURSOR = {Role.WALL: "#", Role.OPEN: " ", Role.START: "S", Role.GOAL: "$"}
PEN_OF_KEY = {"d": Pen.DRAW, "x": Pen.ERASE}
PEN_STATUS = {Pen.DRAW: Phrase("drawing"), Pen.ERASE: Phrase("erasing")}
PEN_ADVICE = {
    Pen.DRAW: Phrase("Move to go on drawing. Press d again to stop."),
    Pen.ERASE: Phrase("Move to go on erasing. Press x again to stop."),
}
EARLIER = Phrase("Unsaved changes from an earlier edit are in {path}.")
OLDER = Phrase("Unsaved changes, older than the last save, are in {path}.")
DAMAGED = Phrase("The maze itself cannot be opened: {why}")
NEEDS_OWN_FILE = Phrase("{name} stays as it is. The maze needs a file of its own.")
CHANGED = Phrase("{path} has been changed by another program.")


class Editor(Screen):
    uses_mouse = True

    def __init__(self, document: Document, order: Order, is_home: bool, fault: str = "") -> None:
        """Closing the editor shows the run. If the program began here (`is_home`), `q` quits.

        `fault` says why the maze's file cannot be read. The editor is then open only to offer the
        recovery file.
        """
        super().__init__()
        self.document = document
        self.order = order
        self.is_home = is_home
        self.quitting = False
        self.was_declined = False  # the recovery file was offered for a faulty maze, and refused
        self.cursor = document.maze.start
        self.message = ""
        self._fault = fault
        self._pen: Pen | None = None  # None while the pen is up
        self._mouse_pen: Pen | None = None
        self._in_stroke = False  # one undo takes back a whole stroke
        self._origin: Cell | None = None  # holds the view still under the mouse
        self._solvability = Solvability(document.maze, order)

        recovery = document.earlier_recovery()
        folder = os.path.dirname(document.path) or "."
        if recovery:
            self._offer_recovery(recovery)
        elif not os.path.isdir(folder):
            self.message = say(
                "The folder {folder} does not exist. W saves under another name.", folder=folder
            )

    @property
    def maze(self) -> Maze:
        return self.document.maze

    def keys(self) -> list[Key]:
        return [
            Key(MOVE_KEYS, self._move, say("move"), label=MOVE_KEYS_LABEL),
            Key(
                "space",
                self._toggle_wall,
                say("wall or open (or click, and drag)"),
                hint=("space", say("wall", "footer")),
            ),
            Key(
                SHIFTED_MOVE_KEYS,
                self._draw_along,
                say("draw a run of wall"),
                label=SHIFTED_MOVE_KEYS_LABEL,
            ),
            Key(
                "d x",
                self._toggle_pen,
                say("pen down or up: d draws as you move, x erases"),
                hint=("d", say("draw", "footer")),
            ),
            Key(
                "s",
                lambda _: self._edit_here(edits.with_start),
                say("put the start here"),
                hint=("s", say("start", "footer")),
            ),
            Key(
                "g",
                lambda _: self._edit_here(edits.with_goal_moved),
                say("put the goal here"),
                hint=("g", say("goal", "footer")),
            ),
            Key(
                "G $",
                lambda _: self._edit_here(edits.with_goal_toggled),
                say("add or remove a further goal"),
            ),
            Key("r", self._ask_for_size, say("resize")),
            Key("w", lambda _: self._save(), say("save"), hint=("w", say("save", "footer"))),
            Key("W", lambda _: self._ask_for_name(), say("save under a new name")),
            Key(
                "enter v",
                lambda _: self._watch(),
                say("watch it being solved; e comes back"),
                hint=("enter", say("watch", "footer")),
            ),
            Key(
                "u", lambda _: self.document.undo(), say("undo"), hint=("u", say("undo", "footer"))
            ),
            Key("y U ctrl-r", lambda _: self.document.redo(), say("redo")),
        ]

    def handle(self, event: Event) -> None:
        old_message = self.message
        old_dialog = self.dialog
        self.message = ""
        if isinstance(event, str):
            self._origin = None
            if move_of(event) is None:
                self._in_stroke = False

        try:
            super().handle(event)
        except MazeError as error:
            self.message = say("Not done: {why}.", why=error)

        is_still_asking = old_dialog is not None and self.dialog is old_dialog
        if is_still_asking and not self.message:
            self.message = old_message

        # A resize or an undo may have made the maze smaller.
        row, col = self.cursor
        self.cursor = (min(row, self.maze.rows - 1), min(col, self.maze.cols - 1))

    def tick(self, now: float) -> float:
        if self._solvability.maze is not self.maze:
            self._solvability = Solvability(self.maze, self.order)
        self._solvability.work(monotonic() + SLICE)
        next_update_at = self._update_recovery(now)
        if self._solvability.known:
            return next_update_at
        return min(next_update_at, now)

    # What is shown

    def draw(self, frame: Frame) -> None:
        draw_scene(frame, self._scene(), Camera(origin=self._origin))

    def legend(self) -> Legend:
        cursor = (Look(Role.CURSOR, sign=" "), say("the cursor"))
        _walker, *fixtures = FIXTURES
        return (cursor, *fixtures)

    def _scene(self) -> Scene:
        board = maze_board(self.maze)

        def look_with_cursor(cell: Cell) -> Look:
            look = board.look(cell)
            if cell == self.cursor:
                return Look(Role.CURSOR, sign=SIGN_UNDER_CURSOR[look.role])
            return look

        size = say("editing {rows}x{cols}", rows=self.maze.rows, cols=self.maze.cols)
        header = Header(
            self.document.title,
            rules=(size,),
            counter=cell_name(self.cursor),
            status=str(PEN_STATUS[self._pen]) if self._pen else " ",
        )
        return Scene(
            header,
            board._replace(look=look_with_cursor, focus=self.cursor),
            sentence=self.message or described(self.maze.description),
            notice=self._solvability.notice,
        )

    # Changing the maze

    def handle_other(self, event: Event) -> None:
        if not isinstance(event, Click):
            return
        view = layout(self.size, self._scene(), Camera(origin=self._origin)).view
        cell = view.cell_at(event.x, event.y)
        if not event.dragged:
            self._in_stroke = False
            self._mouse_pen = self._pen_that_changes(cell) if cell else None
        if cell and self._mouse_pen:
            self._origin = (view.rows.start, view.cols.start)
            # A quick drag reports only some of the cells that it crosses.
            cells = _cells_on_the_way(self.cursor, cell) if event.dragged else [cell]
            for crossed in cells:
                self._paint(crossed, self._mouse_pen)
            self.cursor = cell

    def _pen_that_changes(self, cell: Cell) -> Pen:
        return Pen.DRAW if self.maze.is_open(cell) else Pen.ERASE

    def _edit_here(self, edit: Callable[[Maze, Cell], Maze]) -> None:
        self.document.change(edit(self.maze, self.cursor))

    def _toggle_wall(self, _key: str) -> None:
        is_open = self.maze.is_open(self.cursor)
        self.document.change(edits.with_ground(self.maze, self.cursor, not is_open))

    def _paint(self, cell: Cell, pen: Pen) -> None:
        with suppress(MazeError):  # a stroke passes over the start and the goals
            maze = edits.with_ground(self.maze, cell, pen is Pen.ERASE)
            has_changed = self.document.change(maze, self._in_stroke)
            if has_changed:
                self._in_stroke = True

    def _move(self, key: str) -> None:
        self._move_cursor(key)
        if self._pen:
            self._paint(self.cursor, self._pen)
        else:
            self._in_stroke = False

    def _draw_along(self, key: str) -> None:
        self._paint(self.cursor, Pen.DRAW)
        self._move_cursor(key)
        self._paint(self.cursor, Pen.DRAW)

    def _move_cursor(self, key: str) -> None:
        move = move_of(key)
        if move and moved(self.cursor, move) in self.maze:
            self.cursor = moved(self.cursor, move)

    def _toggle_pen(self, key: str) -> None:
        pen = PEN_OF_KEY[key]
        if self._pen is pen:
            self._pen = None
            return
        self._pen = pen
        self._paint(self.cursor, pen)
        self.message = str(PEN_ADVICE[pen])

    def _ask_for_size(self, _key: str) -> None:
        def resize(text: str) -> None:
            rows, cols = parse_size(text)
            self.document.change(edits.resized(self.maze, rows, cols))

        self.dialog = Prompt(
            say("New size in cells, as ROWSxCOLS"), resize, allowed="0123456789xX, "
        )

    # Leaving

    def leave(self) -> None:
        if self.is_home:
            self.quit()
        else:
            self._watch()

    def quit(self) -> None:
        """Ends the program, after asking about any unsaved changes."""
        if not self.document.unsaved:
            self._quit_now()
            return
        answers = {"y": lambda: self._save(then=self._quit_now), "n": self._quit_now}
        self.dialog = Choice(
            say("Save the changes before leaving?"), say("y save  n discard  Esc stay"), answers
        )

    def exit_message(self) -> str:
        if self.document.was_saved:
            return say("Saved {path}", path=self.document.path)
        return ""

    def _quit_now(self) -> None:
        self.document.discard_recovery()
        self.quitting = True
        self.closed = True

    def _watch(self) -> None:
        self._update_recovery(now=inf)  # no tick will come to do it later
        self.closed = True

    # Saving. `then` is called once the file is written, which may be several keys later.

    def _save(self, then: Callable[[], None] | None = None) -> None:
        if not self.document.path:
            self.message = NEEDS_OWN_FILE.format(name=self.document.name)
            self._ask_for_name(then)
        elif self.document.changed_on_disk:
            self.message = CHANGED.format(path=self.document.path)
            answers = {"y": lambda: self._write(then), "n": lambda: self._ask_for_name(then)}
            self.dialog = Choice(
                say("Overwrite it?"), say("y overwrite  n use a new name"), answers
            )
        else:
            self._write(then)

    def _ask_for_name(self, then: Callable[[], None] | None = None) -> None:
        self.dialog = Prompt(say("Save under a new name"), lambda name: self._write(then, name))

    def _write(self, then: Callable[[], None] | None, new_name: str = "") -> None:
        try:
            self.document.save(new_name)
        except MazeError as error:
            if new_name:
                raise
            raise MazeError(say("{why}; W saves under another name", why=error)) from None
        self.message = sentence(say("Saved {path}", path=self.document.path))
        if then:
            then()

    # The recovery file

    def unsaved_work(self) -> str:
        return self.document.recovery_path

    def _update_recovery(self, now: float) -> float:
        """Writes the recovery file if that is due, and returns when it is due next."""
        try:
            return self.document.update_recovery(now)
        except MazeError as error:
            self.message = sentence(str(error))
            return inf

    def _offer_recovery(self, earlier: Recovery) -> None:
        self.message = EARLIER.format(path=earlier.path)
        if self._fault:
            self.message = f"{self.message} {DAMAGED.format(why=self._fault)}"
        elif self.document.is_newer_than(earlier.path):
            self.message = OLDER.format(path=earlier.path)

        def decline(dispose_of_file: Callable[[], None]) -> None:
            dispose_of_file()
            if self._fault:  # there is no maze to edit
                self.was_declined = True
                self.quitting = True
                self.closed = True

        answers = {
            "y": lambda: self.document.restore(earlier),
            "n": lambda: decline(earlier.let_go),
            "d": lambda: decline(earlier.remove),
        }
        self.dialog = Choice(say("Restore them?"), say("y yes  n not now  d delete"), answers)


def _cells_on_the_way(origin: Cell, target: Cell) -> list[Cell]:
    """Returns the cells of a straight line, from the one after the origin up to the target."""
    row, col = origin
    down, across = move_between(origin, target)
    length = max(abs(down), abs(across), 1)
    return [
        (row + round(down * step / length), col + round(across * step / length))
        for step in range(1, length + 1)
    ]
