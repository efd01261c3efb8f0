"""Draws several runs side by side, each in a pane of its own."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Reason, Scene
from maze_anim.words.wording import padded, width

from .code import draw_code
from .frame import Frame, Rect, Size
from .large import Drawing, label_scale, large_label, room_for
from .page import draw_reasons, draw_through
from .panel import draw_panel, panel_width
from .viewport import Camera, Viewport, fit

SENTENCE_LINES = 4  # and one more if that costs nothing
SHORTEST_SENTENCE = 2  # lines
SHORTEST_SHARED = 16  # lines that a sentence can share with the code or the tree
SHORTEST_BOARD = 3  # lines
TEXT_WIDTH = 34  # enough for two figures to a line, or for the pseudocode
NARROWEST_WITH_REASONS = 50  # columns; in fewer, a puzzle's sentence may need every line
NARROWEST_FIGURE = 14
NARROWEST_PANEL = 11  # enough for its title
FEWEST_CELLS = 100  # of a large board, before its sentence and its stack get room
READABLE_CELL = 2  # columns
COMFORTABLE_CELL = 4  # columns
SCORE_LINES = 3  # for large digits
SHORTEST_WITH_SCORE = 20  # lines; a shorter pane needs them all for its board and its sentence
GAP = 3  # columns between two panes, with a line down the middle


class Pane(NamedTuple):
    area: Rect
    view: Viewport
    panel: Rect | None  # beside the board, where it can be tallest
    scoreboard: Rect | None  # above the board, for a scene that has a score

    @property
    def room_beside_panel(self) -> int:
        if self.panel:
            return self.area.width - self.panel.width - 1
        return self.area.width


def panes(size: Size, scenes: Sequence[Scene], camera: Camera) -> list[Pane]:
    """Returns the panes that show most: in a row or a square, with sentences and panels or not."""
    first = scenes[0]
    if _has_code_or_tree(first):  # otherwise a lesson's question takes the sentences' place
        size = size._replace(height=size.height - first.text_lines)
    best: list[Pane] = []
    best_merit: tuple[int, ...] = ()
    choices = product(_heights_below(size, scenes), (len(scenes), 2), _panel_widths(first))
    for below, across, beside in choices:
        if beside and size.width // across - GAP - beside <= _figure_width(first):
            continue
        arranged = _arrange(size, scenes, camera, across, below, beside)
        merit = _merit(arranged[0], scenes, below)
        if merit > best_merit:
            best = arranged
            best_merit = merit
    return best


def _has_code_or_tree(scene: Scene) -> bool:
    return bool(scene.code or scene.tree)


def _heights_below(size: Size, scenes: Sequence[Scene]) -> list[int]:
    """Returns the numbers of lines that are worth keeping below the figures."""
    if _has_code_or_tree(scenes[0]):
        return [max(size.height // 2 - 2, SENTENCE_LINES), SENTENCE_LINES]
    if scenes[0].text_lines:
        return [max(scenes[0].text_lines + 1, SENTENCE_LINES)]  # a verdict may take one
    for scene in scenes:
        _, role = scene.notice
        if role is Role.BAD:  # the run has failed, and its sentence says why
            return [SENTENCE_LINES]
    return [SENTENCE_LINES + 1, SENTENCE_LINES, 0]


def _panel_widths(scene: Scene) -> list[int]:
    """Returns the widths to try: with the panel's notes, without them, and with no panel."""
    if _has_code_or_tree(scene):
        return [0]
    without_notes = max(NARROWEST_PANEL, width(scene.widest_label) + 2)
    return [panel_width(scene), without_notes, 0]


def _arrange(
    size: Size, scenes: Sequence[Scene], camera: Camera, across: int, below: int, beside: int
) -> list[Pane]:
    """Returns `across` panes to a row, with so much room below each board and beside it."""
    down = ceil(len(scenes) / across)
    pane_width = (size.width + 1) // across - GAP
    pane_height = (size.height - 2) // down
    board_width = max(1, pane_width - beside - 1 if beside else pane_width)

    arranged = []
    for index, scene in enumerate(scenes):
        row, column = divmod(index, across)
        x = 1 + column * (pane_width + GAP)
        y = 1 + row * pane_height
        scoreboard = None
        board_top = y + 1
        figure_lines = _figure_lines(scene, board_width)
        if _has_scoreboard(scene, pane_height):
            scoreboard = Rect(x, y + 1, board_width, SCORE_LINES)
            board_top += SCORE_LINES
            figure_lines = SCORE_LINES
        board_height = pane_height - 1 - figure_lines - below
        board_area = Rect(x, board_top, board_width, max(SHORTEST_BOARD, board_height))
        view = fit(scene.board, board_area, camera.origin)
        panel = None
        if beside:
            panel = Rect(x + pane_width - beside, y, beside, pane_height - below)
        arranged.append(Pane(Rect(x, y, pane_width, pane_height), view, panel, scoreboard))
    return arranged


def _merit(pane: Pane, scenes: Sequence[Scene], below: int) -> tuple[int, ...]:
    """Returns how much a pane shows, with what matters most first."""
    first = scenes[0]
    view = pane.view
    cells = len(view.rows) * len(view.cols)
    code_fits = bool(first.code) and pane.area.width >= TEXT_WIDTH
    needs_every_line = _has_code_or_tree(first) or pane.scoreboard is not None
    needed_lines = below if needs_every_line else min(below, SENTENCE_LINES)
    room = pane.room_beside_panel
    names_fit = all(width(scene.header.name) <= room for scene in scenes)
    # A puzzle's squares show all that its stack does, but a row of items does not.
    has_squares = first.board.has_coordinates and not first.board.has_walls
    board_before_panel = view.cell.width if has_squares else 0
    return (
        view.whole,
        code_fits,
        min(cells, FEWEST_CELLS),
        min(view.cell.width, READABLE_CELL),
        needed_lines,
        names_fit,
        board_before_panel,
        pane.panel is not None,
        min(view.cell.width, COMFORTABLE_CELL),
        pane.panel.width if pane.panel else 0,
        view.cell.width,
        cells,
        below,
    )


def draw_comparison(frame: Frame, scenes: Sequence[Scene], camera: Camera) -> Viewport:
    """Draws the scenes, and returns the part of the first board that is in view."""
    arranged = panes(frame.size, scenes, camera)
    for scene, pane in zip(scenes, arranged, strict=True):
        area = pane.area
        bottom = area.y + area.height
        if area.x > GAP:  # there is another pane on its left
            for y in range(area.y, bottom):
                frame.draw(area.x - 2, y, "│", Role.FAINT)
        draw_through(frame, pane.view, scene.board, camera)
        y = pane.view.area.y + pane.view.area.height
        if pane.scoreboard:
            _draw_scoreboard(frame, pane.scoreboard, scene, scenes)
        else:
            y = _draw_figures(frame, pane, scene, y)
        y = _draw_title(frame, pane, scene, y)
        if pane.panel:
            draw_panel(frame, pane.panel, scene)
            y = max(y, pane.panel.y + pane.panel.height)
        _draw_below(frame, Rect(area.x, y, area.width, bottom - y), scene)
    return arranged[0].view


def _draw_below(frame: Frame, area: Rect, scene: Scene) -> None:
    """Draws the sentence if there is room, and then the tree or the code."""
    if not _has_code_or_tree(scene):
        if area.height >= SHORTEST_SENTENCE:
            draw_reasons(frame, area, _reasons_for(area, scene), scene.sentence)
        return

    if area.height >= SHORTEST_SHARED:
        draw_reasons(frame, area._replace(height=SENTENCE_LINES), scene.reasons, scene.sentence)
        area = area.below(SENTENCE_LINES)
    if scene.tree:
        from .tree import draw_tree  # only now, so that the first frame comes sooner

        draw_tree(frame, area, scene.tree)
    elif scene.code:
        draw_code(frame, area, scene.code)


def _reasons_for(area: Rect, scene: Scene) -> list[Reason]:
    """Returns the reasons, unless they are a puzzle's many and the pane is too narrow for them."""
    if scene.score and area.width < NARROWEST_WITH_REASONS:
        return []
    return scene.reasons


def _draw_figures(frame: Frame, pane: Pane, scene: Scene, y: int) -> int:
    """Draws the figures from line `y` on. Returns the next free line."""
    room = pane.room_beside_panel
    across = 2 if _fits_two_figures(scene, room) else 1
    figure_width = _figure_width(scene)
    for index, figure in enumerate(scene.figures):
        row, column = divmod(index, across)
        text = padded(figure, min(room, figure_width))  # to cover a cross below the board
        frame.write(pane.area.x + column * figure_width, y + row, text, Role.TEXT, room)
    return y + len(scene.figures) // across


def _draw_title(frame: Frame, pane: Pane, scene: Scene, y: int) -> int:
    """Draws the name, with the verdict beside it or on line `y`. Returns the next free line."""
    x = pane.area.x
    top = pane.area.y
    room = pane.room_beside_panel
    after_name = frame.write(x, top, scene.header.name, Role.STRONG, room) + 1
    if not scene.verdict:
        return y
    verdict = f" {scene.verdict} "
    _, role = scene.notice
    if after_name + width(verdict) <= x + room:
        frame.write(after_name, top, verdict, role, room)
        return y
    frame.write(x, y, verdict, role, room)
    return y + 1


def _has_scoreboard(scene: Scene, pane_height: int) -> bool:
    if not scene.score or _has_code_or_tree(scene):
        return False
    return pane_height >= SHORTEST_WITH_SCORE


def _draw_scoreboard(frame: Frame, area: Rect, scene: Scene, scenes: Sequence[Scene]) -> None:
    """Draws the figures, after the score in large digits if that fits in every pane."""
    x = area.x
    if all(_large_score(frame, area, each) for each in scenes):
        drawing = _large_score(frame, area, scene)
        for y, line in enumerate(drawing, area.y):
            frame.draw(area.x - 1, y, line, Role.STRONG)  # each line begins with a margin
        x += len(drawing[0]) - 1
    for y, figure in enumerate(scene.figures, area.y + 1):
        frame.write(x, y, figure, Role.STRONG, area.x + area.width - x)


def _large_score(frame: Frame, area: Rect, scene: Scene) -> Drawing:
    """Returns the score in large digits, or nothing if the figures would not fit beside it."""
    widest_figure = max(map(width, scene.figures))
    room = Size(area.width - widest_figure + 1, area.height)
    scale = label_scale((scene.score,), room, frame.is_ascii)
    size = room_for((scene.score,), scale)
    if not scale or not size:
        return ()
    return large_label(scene.score, scale, size, frame.is_ascii)


def _figure_width(scene: Scene) -> int:
    """Returns a width that does not depend on the numbers, so that nothing jumps."""
    room_for_number = 4
    labels = [figure.strip("0123456789-") for figure in scene.figures]
    return max(NARROWEST_FIGURE, max(map(width, labels)) + room_for_number)


def _fits_two_figures(scene: Scene, room: int) -> bool:
    return room >= 2 * _figure_width(scene) - 2


def _figure_lines(scene: Scene, room: int) -> int:
    """Returns the lines for the figures. In one column, the verdict may need one more."""
    if _fits_two_figures(scene, room):
        return ceil(len(scene.figures) / 2)
    return len(scene.figures) + 1
