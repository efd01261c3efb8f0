"""The page that every screen fills in: a header, the board, a panel beside it, and a sentence."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..lessons.panel import NOTE_WIDTH, Panel
from ..moves import Cell, cell_name
from ..roles import Role
from ..wording import printable
from .board import Board, draw_board
from .frame import Frame, Rect, Size, columns
from .overview import draw_overview
from .viewport import Viewport, fit

GAP = 2  # between the board and the panel
WIDE = 170  # from here on, a sentence fits one line


class Camera(NamedTuple):
    overview: bool | None = None  # None: only once the run is over
    origin: Cell | None = None  # None: follow the walker

    def is_zoomed_out(self, finished: bool) -> bool:
        return finished if self.overview is None else self.overview


class Header(NamedTuple):
    name: str
    rule: str
    counter: str
    status: str = ""


@dataclass
class Scene:
    header: Header
    board: Board
    sentence: str = ""
    notice: tuple[str, Role] = ("", Role.TEXT)
    panel: Callable[[int], Panel] | None = None
    panel_width: int = NOTE_WIDTH
    code: Sequence[tuple[str, bool]] = ()
    camera: Camera = Camera()  # noqa: RUF009 (it is immutable)


def layout(size: Size, scene: Scene) -> tuple[Viewport, Rect]:
    """The board and the panel, centred as a pair."""
    maze, side = scene.board.maze, 0
    if scene.panel:
        side = max(14, len(cell_name((maze.rows - 1, maze.cols - 1))) + scene.panel_width)
        side = min(max([side, *(len(line) + 2 for line, _ in scene.code)]), size.width // 2)
    height = size.height - 3 - _sentence_lines(size)
    room = size.width - 1 - (side + GAP if side else 0)
    view = fit(maze, Rect(1, 2, room, height), scene.board.focus, scene.camera.origin)
    view = view.shifted((room - view.area.width) // 2)
    x = view.area.x + view.area.width + GAP
    return view, Rect(x, 2, size.width - x, height)


def draw_scene(frame: Frame, scene: Scene) -> None:
    view, side = layout(frame.size, scene)
    draw_header(frame, scene.header)
    draw_notice(frame, *scene.notice)
    draw_through(frame, view, scene.board, scene.camera)
    if scene.panel:
        draw_panel(frame, draw_code(frame, side, scene.code), scene.panel)
    area = Rect(1, side.y + side.height, frame.size.width - 2, _sentence_lines(frame.size))
    draw_sentence(frame, area, scene.sentence, centred=frame.size.width >= WIDE)


def draw_through(frame: Frame, view: Viewport, board: Board, camera: Camera) -> None:
    if not view.whole and camera.is_zoomed_out(board.finished):
        draw_overview(frame, view.area, board)
    else:
        draw_board(frame, view, board)


def draw_header(frame: Frame, header: Header) -> None:
    # The status has a fixed width, so that the counter does not jump when it changes.
    status = f"  {header.status:<14}" if header.status and frame.size.width >= 60 else ""
    counter_x = frame.size.width - 1 - len(status) - len(header.counter)
    frame.write(frame.write(counter_x, 0, header.counter, Role.STRONG), 0, status)
    x = frame.write(1, 0, header.name, Role.STRONG, counter_x - 3) + 2
    room = counter_x - 2 - x
    frame.write(
        x, 0, header.rule if len(header.rule) <= room else _initials(header.rule), Role.TEXT, room
    )


def _initials(rule: str) -> str:
    """A list of moves, such as `right, down-left`, as `R, D-L`."""
    way = "(?:right|up|left|down)"
    moves = rf"\b{way}(?:(?:-|, ){way})+\b"
    return re.sub(moves, lambda found: re.sub(way, lambda w: w[0][0].upper(), found[0]), rule)


def draw_notice(frame: Frame, text: str, role: Role) -> None:
    if role in (Role.GOOD, Role.BAD):
        text = f" {text} "
    frame.write(max(1, (frame.size.width - len(columns(text))) // 2), 1, text, role)


def draw_code(frame: Frame, area: Rect, code: Sequence[tuple[str, bool]]) -> Rect:
    """Returns what is left of the area."""
    for y, (line, current) in enumerate(code[: area.height], area.y):
        text, role = (f"> {line}", Role.MARKED) if current else (f"  {line}", Role.TEXT)
        frame.write(area.x, y, text, role, area.width)
    used = len(code) + 1 if code else 0
    return area._replace(y=area.y + used, height=area.height - used)


def draw_sentence(frame: Frame, area: Rect, text: str, centred: bool = False) -> None:
    if area.height > 0 and area.width > 4:
        text = printable(text)
        lines = textwrap.wrap(text, area.width, max_lines=area.height, placeholder=" ...")
        why, colon, what = text.rpartition(": ")
        if len(lines) > 1 and colon and max(len(why) + 1, len(what)) <= area.width:
            lines = [f"{why}:", what]
        for y, line in enumerate(lines, area.y):
            indent = (area.width - len(line)) // 2 if centred else 0
            frame.write(area.x + indent, y, line, Role.TEXT, area.width)


def draw_panel(frame: Frame, area: Rect, panel: Callable[[int], Panel]) -> None:
    if area.height > 0:
        title, rows, role = panel(area.height - 1)
        frame.write(area.x, area.y, title, Role.STRONG, area.width)
        for y, (cell, note) in enumerate(rows[: area.height - 1], area.y + 1):
            x = frame.write(area.x, y, cell_name(cell), role, area.width) + 2 if cell else area.x
            frame.write(x, y, note, Role.TEXT, area.x + area.width - x)


def _sentence_lines(size: Size) -> int:
    return 1 if size.width >= WIDE else 2
