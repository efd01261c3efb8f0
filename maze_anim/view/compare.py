"""Several searches side by side."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ..scene.roles import Role
from ..scene.scene import Scene, verdict_role
from ..timeline.moment import Moment
from ..timeline.result import VERDICTS
from .frame import Frame, Rect, Size
from .page import draw_code, draw_reasons, draw_through
from .panel import draw_panel, name_width
from .tree import draw_tree
from .viewport import Camera, Viewport, fit

SENTENCE = 3  # lines
SHORTEST_PANE = 4
TEXT_WIDTH = 34  # enough for two figures to a line, or for the pseudocode


class Pane(NamedTuple):
    area: Rect  # for the text above and below the board
    view: Viewport


class Comparison(NamedTuple):
    scenes: Sequence[Scene]
    moments: Sequence[Moment]
    camera: Camera


def panes(size: Size, comparison: Comparison) -> list[Pane]:
    """In a row or in a square, with sentences or without: whichever shows the board best."""
    scenes, moments, _ = comparison

    def merit(choice: tuple[int, list[Pane]]) -> tuple[int, ...]:
        below, ((area, view), *_) = choice
        code_fits = bool(scenes[0].code) and area.width >= TEXT_WIDTH
        cells = len(view.rows) * len(view.cols)
        return view.whole, code_fits, min(view.cell.width, 3), below, view.cell.width, cells

    below = [max(10, size.height // 3), SENTENCE + 1, SENTENCE, 0]
    if scenes[0].code or scenes[0].tree:
        below = [max(size.height // 2 - 2, SENTENCE), SENTENCE]
    elif any(moment.result and moment.result.reason for moment in moments):
        below = below[:-1]
    choices = (
        (n, _arrange(size, comparison, across, n)) for n in below for across in (len(scenes), 2)
    )
    return max(choices, key=merit)[1]


def draw_comparison(frame: Frame, comparison: Comparison) -> None:
    scenes, moments, camera = comparison
    for scene, moment, pane in zip(scenes, moments, panes(frame.size, comparison), strict=True):
        area, view = pane
        draw_through(frame, view, scene.board, camera)
        y = _draw_figures(frame, pane, scene.header.name, moment)
        rest = area._replace(y=y, height=area.y + area.height - y)
        is_full = (scene.code or scene.tree) and rest.height < 4 * SHORTEST_PANE
        if rest.height >= 2 and not is_full:
            lines = min(rest.height, SENTENCE * _figure_lines(area.width) // 2 + 1)
            draw_reasons(frame, rest._replace(height=lines), scene.board.sights, scene.sentence)
            rest = rest._replace(y=y + lines, height=rest.height - lines)
        if scene.tree:
            draw_tree(frame, rest, scene.tree, name_width(scene))
        elif scene.code:
            draw_code(frame, rest, scene.code)
        elif scene.panel and rest.height >= SHORTEST_PANE:
            draw_panel(frame, rest, scene.panel, name_width(scene))


def _draw_figures(frame: Frame, pane: Pane, name: str, moment: Moment) -> int:
    """The name and verdict above the board, and the figures below. Returns the next free line."""
    (x, top, width, _), y = pane.area, pane.view.area.y + pane.view.area.height
    path = moment.arrival.length if moment.arrival else "-"
    if moment.result and moment.result.path:
        path = len(moment.result.path) - 1
    lines = [
        f"steps {moment.step}",
        f"visited {moment.visited}",
        f"peak {moment.peak}",
        f"path {path}",
    ]
    verdict = f" {VERDICTS[moment.result.outcome]} " if moment.result else ""
    room = width - len(verdict) - 1 if width >= TEXT_WIDTH else width
    verdict_at = frame.write(x, top, name, Role.STRONG, room) + 1, top
    if width >= TEXT_WIDTH:
        lines = [f"{lines[0]:<14}{lines[1]}", f"{lines[2]:<14}{lines[3]}"]
    else:
        verdict_at = x, y + len(lines)
    for index, line in enumerate(lines):
        frame.write(x, y + index, line.ljust(pane.view.area.width), Role.TEXT, width)
    if result := moment.result:
        frame.write(*verdict_at, verdict, verdict_role(result), width)
    return y + _figure_lines(width)


def _figure_lines(width: int) -> int:
    return 2 if width >= TEXT_WIDTH else 5


def _arrange(size: Size, comparison: Comparison, across: int, below: int) -> list[Pane]:
    down = ceil(len(comparison.moments) / across)
    width, height = size.width // across - 1, (size.height - 2) // down
    arranged = []
    for index, moment in enumerate(comparison.moments):
        x, y = index % across * (width + 1) + 1, index // across * height + 1
        room = Rect(x, y + 1, width, max(3, height - 1 - _figure_lines(width) - below))
        view = fit(moment.maze, room, moment.cell, comparison.camera.origin)
        margin = max(0, width - max(view.area.width, 2 * TEXT_WIDTH)) // 2
        arranged.append(Pane(Rect(x + margin, y, width - margin, height), view.shifted(margin)))
    return arranged
