"""Several searches side by side."""

from collections.abc import Sequence
from functools import partial
from math import ceil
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

SENTENCE = 3  # lines
TEXT_WIDTH = 34  # enough for two figures to a line, or for the pseudocode


class Pane(NamedTuple):
    area: Rect  # for the text above and below the board
    view: Viewport


class Race(NamedTuple):
    searches: Sequence[Search]
    moments: Sequence[Moment]
    camera: Camera
    show_code: bool


def panes(size: Size, race: Race) -> list[Pane]:
    """In a row or in a square, with sentences or without: whichever shows the board best."""

    def merit(choice: list[Pane]) -> tuple[bool, bool, int, int]:
        area, view = choice[0]
        code_fits = race.show_code and area.width >= TEXT_WIDTH
        return view.whole, code_fits, view.cell.width, len(view.rows) * len(view.cols)

    below = [SENTENCE, 0]
    if race.show_code:
        below = [max(len(search.solver.pseudocode) for search in race.searches)]
    elif any(moment.result and moment.result.reason for moment in race.moments):
        below = [SENTENCE]
    choices = (_arrange(size, race, across, n) for n in below for across in (len(race.moments), 2))
    return max(choices, key=merit)


def draw_race(frame: Frame, race: Race) -> None:
    for search, moment, pane in zip(
        race.searches, race.moments, panes(frame.size, race), strict=True
    ):
        lesson, (area, view) = search.solver.lesson, pane
        draw_through(frame, view, run_board(lesson, moment), race.camera)
        y = _draw_figures(frame, pane, search.title, moment)
        rest = area._replace(y=y, height=area.y + area.height - y)
        if race.show_code:
            draw_code(frame, rest, current_lines(search.solver.pseudocode, moment))
        elif rest.height >= 2:
            lines = min(rest.height, SENTENCE * _figure_lines(area.width) // 2)
            draw_sentence(frame, rest._replace(height=lines), narration(lesson, moment))
            if rest.height > lines + SENTENCE:
                rest = rest._replace(y=y + lines, height=rest.height - lines - 1)
                draw_panel(frame, rest, partial(lesson.panel, moment))


def _draw_figures(frame: Frame, pane: Pane, name: str, moment: Moment) -> int:
    """The name and verdict above the board, and the figures below. Returns the next free line."""
    (x, top, width, _), y = pane.area, pane.view.area.y + pane.view.area.height
    path = moment.arrival.length if moment.arrival else "-"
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
        frame.write(x, y + index, line, Role.TEXT, width)
    if result := moment.result:
        frame.write(*verdict_at, verdict, verdict_role(result), width)
    return y + _figure_lines(width)


def _figure_lines(width: int) -> int:
    return 2 if width >= TEXT_WIDTH else 5


def _arrange(size: Size, race: Race, across: int, below: int) -> list[Pane]:
    down = ceil(len(race.moments) / across)
    width, height = size.width // across - 1, (size.height - 2) // down
    arranged = []
    for index, moment in enumerate(race.moments):
        x, y = index % across * (width + 1) + 1, index // across * height + 1
        room = Rect(x, y + 1, width, max(3, height - 1 - _figure_lines(width) - below))
        view = fit(moment.maze, room, moment.cell, race.camera.origin)
        margin = max(0, width - max(view.area.width, TEXT_WIDTH)) // 2
        arranged.append(Pane(Rect(x + margin, y, width - margin, height), view.shifted(margin)))
    return arranged
