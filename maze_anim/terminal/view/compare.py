"""Several runs side by side."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Scene
from maze_anim.words.wording import padded, width

from .code import draw_code
from .frame import Frame, Rect, Size
from .page import draw_reasons, draw_through
from .panel import draw_panel, panel_width
from .tree import draw_tree
from .viewport import Camera, Viewport, fit

SENTENCE = 4  # lines, and one more if that costs nothing
SHORTEST_PANE = 4
TEXT_WIDTH = 34  # enough for two figures to a line, or for the pseudocode
FIGURE_WIDTH, TITLE_WIDTH = 14, 11  # at least
FEWEST_CELLS = 100  # of a large board, before its sentence and its stack get room
GAP = 3  # columns between two panes, with a line down the middle


class Pane(NamedTuple):
    area: Rect
    view: Viewport
    panel: Rect | None  # beside the board, where it can be tallest


def panes(size: Size, scenes: Sequence[Scene], camera: Camera) -> list[Pane]:
    """In a row or in a square, with sentences and panels or without: whichever shows most."""
    first = scenes[0]

    def merit(choice: tuple[int, list[Pane]]) -> tuple[int, ...]:
        below, ((area, view, panel), *_) = choice
        code_fits = bool(first.code) and area.width >= TEXT_WIDTH
        cells = len(view.rows) * len(view.cols)
        seen = view.whole, code_fits, min(cells, FEWEST_CELLS), min(view.cell.width, 2)
        sizes = min(view.cell.width, 4), panel.width if panel else 0, view.cell.width
        needed = below if first.code or first.tree else min(below, SENTENCE)
        room = area.width - (panel.width + 1 if panel else 0)
        names_fit = all(width(scene.header.name) <= room for scene in scenes)
        return *seen, needed, names_fit, bool(panel), *sizes, cells, below

    below = [SENTENCE + 1, SENTENCE, 0]
    sides = [panel_width(first), max(TITLE_WIDTH, width(first.widest_label) + 2), 0]
    if first.code or first.tree:
        below, sides = [max(size.height // 2 - 2, SENTENCE), SENTENCE], [0]
    elif any(scene.notice[1] is Role.BAD for scene in scenes):  # its sentence says why
        below = [SENTENCE]
    choices = (
        (lines, _arrange(size, scenes, camera, across, lines, side))
        for lines, across, side in product(below, (len(scenes), 2), sides)
        if not side or size.width // across - GAP - side > _figure_width(first)
    )
    return max(choices, key=merit)[1]


def draw_comparison(frame: Frame, scenes: Sequence[Scene], camera: Camera) -> None:
    for scene, pane in zip(scenes, panes(frame.size, scenes, camera), strict=True):
        area, view, panel = pane
        for y in range(area.y, area.y + area.height) if area.x > GAP else ():
            frame.draw(area.x - 2, y, "│", Role.FAINT)
        draw_through(frame, view, scene.board, camera)
        y = _draw_figures(frame, pane, scene)
        if panel:
            draw_panel(frame, panel, scene)
            y = max(y, panel.y + panel.height)
        rest = area._replace(y=y, height=area.y + area.height - y)
        is_full = (scene.code or scene.tree) and rest.height < 4 * SHORTEST_PANE
        if rest.height >= 2 and not is_full:
            lines = min(rest.height, SENTENCE) if scene.code or scene.tree else rest.height
            draw_reasons(frame, rest._replace(height=lines), scene.reasons, scene.sentence)
            rest = rest._replace(y=y + lines, height=rest.height - lines)
        if scene.tree:
            draw_tree(frame, rest, scene.tree)
        elif scene.code:
            draw_code(frame, rest, scene.code)


def _draw_figures(frame: Frame, pane: Pane, scene: Scene) -> int:
    """The name and verdict above the board, and the figures below. Returns the next free line."""
    (x, top, room, _), y = pane.area, pane.view.area.y + pane.view.area.height
    room -= pane.panel.width + 1 if pane.panel else 0
    across = 2 if _figure_lines(scene, room) == 2 else 1
    each = _figure_width(scene)
    verdict = f" {scene.verdict} " * bool(scene.verdict)
    after_name = frame.write(x, top, scene.header.name, Role.STRONG, room) + 1
    for index, figure in enumerate(scene.figures):
        down, column = divmod(index, across)
        covering = padded(figure, min(room, each))  # a cross may lie below the board
        frame.write(x + column * each, y + down, covering, Role.TEXT, room)
    below, is_beside = y + len(scene.figures) // across, after_name + width(verdict) <= x + room
    place = (after_name, top) if is_beside else (x, below)
    frame.write(*place, verdict, scene.notice[1], room)
    return below + (bool(verdict) and not is_beside)


def _figure_width(scene: Scene) -> int:
    labels = (figure.strip("0123456789-") for figure in scene.figures)
    return max(FIGURE_WIDTH, *(width(label) + 4 for label in labels))


def _figure_lines(scene: Scene, room: int) -> int:
    return 2 if room >= 2 * _figure_width(scene) - 2 else 5


def _arrange(
    size: Size, scenes: Sequence[Scene], camera: Camera, across: int, below: int, side: int
) -> list[Pane]:
    down = ceil(len(scenes) / across)
    wide, tall = (size.width + 1) // across - GAP, (size.height - 2) // down
    left, arranged = max(1, wide - side - bool(side)), []
    for index, scene in enumerate(scenes):
        x, y = index % across * (wide + GAP) + 1, index // across * tall + 1
        room = Rect(x, y + 1, left, max(3, tall - 1 - _figure_lines(scene, left) - below))
        panel = Rect(x + wide - side, y, side, tall - below) if side else None
        arranged.append(Pane(Rect(x, y, wide, tall), fit(scene.board, room, camera.origin), panel))
    return arranged
