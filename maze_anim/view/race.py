"""Several searches side by side."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..lessons.lesson import current_lines
from ..roles import Role
from ..search.result import VERDICTS
from ..solvers import Search
from ..timeline.moment import Moment
from .frame import Frame, Rect, Size
from .run import narration, run_board, verdict_role
from .scene import Camera, draw_code, draw_panel, draw_sentence, draw_through
from .viewport import Viewport, fit

FIGURES = 2  # lines under each board
SENTENCE = 3


class Pane(NamedTuple):
    area: Rect
    view: Viewport


def panes(size: Size, moments: Sequence[Moment], camera: Camera, code: int) -> list[Pane]:
    """In a row or in a square, with sentences or without: whichever shows the board best."""

    def merit(choice: list[Pane]) -> tuple[bool, int, int]:
        view = choice[0].view
        return view.whole, view.cell.width, len(view.rows) * len(view.cols)

    choices = (
        _arrange(size, moments, camera, across, FIGURES + (code or sentence))
        for sentence in (SENTENCE, 0)
        for across in (len(moments), 2)
    )
    return max(choices, key=merit)


def draw_race(
    frame: Frame, searches: Sequence[Search], moments: Sequence[Moment], camera: Camera, code: bool
) -> None:
    code_lines = code_height(searches) * code
    arranged = panes(frame.size, moments, camera, code_lines)
    for search, moment, (area, view) in zip(searches, moments, arranged, strict=True):
        lesson, x = search.solver.lesson, view.area.x
        width = area.x + area.width - x
        after = frame.write(x, area.y, search.name, Role.STRONG, width) + 1
        if result := moment.result:
            verdict = f" {VERDICTS[result.outcome]} "
            frame.write(after, area.y, verdict, verdict_role(result), x + width - after)
        draw_through(frame, view, run_board(lesson, moment), camera)

        y = view.area.y + view.area.height
        path = moment.arrival.length if moment.arrival else "-"
        frame.write(x, y, f"steps {moment.step:<6} visited {moment.visited}", Role.TEXT, width)
        frame.write(x, y + 1, f"peak  {moment.peak:<6} path    {path}", Role.TEXT, width)
        rest = Rect(x, y + FIGURES, width - 1, area.y + area.height - y - FIGURES)
        if code:
            draw_code(frame, rest, current_lines(search.solver.pseudocode, moment))
        elif rest.height >= 2:
            draw_sentence(
                frame, rest._replace(height=min(rest.height, SENTENCE)), narration(lesson, moment)
            )
            if rest.height > 2 * SENTENCE:
                rest = rest._replace(y=rest.y + SENTENCE, height=rest.height - SENTENCE - 1)
                draw_panel(frame, rest, partial(lesson.panel, moment))


def code_height(searches: Sequence[Search]) -> int:
    return max(len(search.solver.pseudocode) for search in searches)


def _arrange(
    size: Size, moments: Sequence[Moment], camera: Camera, across: int, below: int
) -> list[Pane]:
    down = -(-len(moments) // across)
    width, height = size.width // across, (size.height - 2) // down
    arranged = []
    for index, moment in enumerate(moments):
        area = Rect(index % across * width + 1, index // across * height + 1, width - 1, height)
        room = area._replace(y=area.y + 1, height=max(3, height - 1 - below))
        view = fit(moment.maze, room, moment.cell, camera.origin)
        arranged.append(Pane(area, view.shifted((room.width - view.area.width) // 2)))
    return arranged
