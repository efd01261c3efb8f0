"""Draws the solutions that have been found so far."""

from collections.abc import Sequence

from maze_anim.scene.roles import Role
from maze_anim.scene.scene import FOUND
from maze_anim.words.wording import width

from .frame import Frame, Rect, Size
from .large import large_label, room_for

MORE = "..."
GAP = 2  # columns between two solutions
NARROWEST_FOR_LARGE = 100  # columns; in fewer, large letters would soon have to give way


def draw_solutions(frame: Frame, area: Rect, solutions: Sequence[str]) -> None:
    """Draws the solutions in large letters, for as long as all of them fit."""
    frame.write(area.x, area.y, FOUND, Role.STRONG, area.width)
    area = area.below(1)
    scales = (2,) if frame.is_ascii else (2, 1)  # ASCII has no half blocks
    for scale in scales:
        places = _large_places(area, solutions, scale)
        if places:
            _draw_large(frame, places, solutions, scale)
            return
    _draw_in_columns(frame, area, solutions)


def _large_places(area: Rect, solutions: Sequence[str], scale: int) -> list[Rect]:
    """Returns a place for each solution at this scale, or no places if any does not fit."""
    if area.width < NARROWEST_FOR_LARGE:
        return []
    places = []
    x = area.x
    y = area.y
    for text in solutions:
        size = room_for((text,), scale)
        if not size or size.width > area.width:
            return []
        height = size.height + 1  # with a margin
        if x + size.width > area.x + area.width:
            x = area.x
            y += height + 1
        if y + height > area.y + area.height:
            return []
        places.append(Rect(x, y, size.width, height))
        x += size.width + GAP
    return places


def _draw_large(frame: Frame, places: list[Rect], solutions: Sequence[str], scale: int) -> None:
    for place, text in zip(places, solutions, strict=True):
        drawing = large_label(text, scale, Size(place.width, place.height), frame.is_ascii)
        for y, line in enumerate(drawing, place.y):
            frame.draw(place.x, y, line, Role.PATH)


def _draw_in_columns(frame: Frame, area: Rect, solutions: Sequence[str]) -> None:
    """Draws the solutions in columns. If there are too many, dots stand for the oldest."""
    column_width = min(area.width, max(map(width, solutions), default=0) + GAP)
    columns = max(1, (area.width + GAP) // max(1, column_width))
    room = columns * area.height
    if room <= 0:
        return
    if len(solutions) > room:
        left_out = len(solutions) - room + 1
        solutions = [MORE, *solutions[left_out:]]

    for index, text in enumerate(solutions):
        row, column = divmod(index, columns)
        indent = column * column_width
        role = Role.TEXT if text == MORE else Role.PATH
        frame.write(area.x + indent, area.y + row, text, role, area.width - indent)
