"""Draws a stack as a tube that is closed at the bottom, and a queue as one open at both ends."""

import re
from itertools import islice

from maze_anim.scene.panel import JUST_POPPED, MORE, Panel, Row
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Emphasis, Scene
from maze_anim.words.wording import padded, width, wrap

from .frame import Frame, Rect

AROUND_LABEL = 3  # columns: the two sides of the tube, and a space before the note
SHORTEST_FOLD = 3  # lines: one for each end, and one for the dots between them


def panel_width(scene: Scene) -> int:
    """Returns a width that is enough at every step, so that nothing jumps."""
    popped = f"{scene.widest_label} {JUST_POPPED}" if scene.shows_popped else ""
    widest_note = max(map(width, (popped, *scene.row_notes)))
    row_width = width(scene.widest_label) + AROUND_LABEL + widest_note

    # The size in the title is measured as three digits, whatever it is now.
    title = re.sub(r"\d+", "000", scene.panel.title) if scene.panel else ""
    heading_width = 1 + max(map(width, (title, *scene.panel_notes)))
    return max(row_width, heading_width)


def draw_panel(frame: Frame, area: Rect, scene: Scene) -> None:
    if area.height <= 0:
        return
    panel = scene.panel or Panel("")
    label_width = width(scene.widest_label)
    top = _draw_heading(frame, area, panel)
    bottom = area.y + area.height
    has_tube = panel.is_stack or panel.gone or panel.size
    if not has_tube or top >= bottom:
        return

    # Beside a maze, a stack that just fits takes the floor's line, so that the whole trail shows.
    lines = bottom - top
    is_a_maze = scene.emphasis is Emphasis.BOARD and scene.board.has_walls
    needs_every_line = is_a_maze and panel.size == lines
    if panel.is_stack and lines > SHORTEST_FOLD and not needs_every_line:
        bottom -= 1
        frame.draw(area.x, bottom, f"└{'─' * label_width}┘", Role.FAINT)
    for y in range(top, bottom):
        frame.draw(area.x, y, f"│{' ' * label_width}│", Role.FAINT)

    rows = shown_rows(panel, bottom - top)
    if panel.is_stack:
        top = bottom - len(rows)
    _draw_rows(frame, area._replace(y=top), panel, rows, label_width)


def _draw_heading(frame: Frame, area: Rect, panel: Panel) -> int:
    """Draws the title and the notes below it. Returns the next free line."""
    y = area.y
    bottom = area.y + area.height
    for index, text in enumerate((panel.title, *panel.notes)):
        role = Role.STRONG if index == 0 else Role.TEXT
        lines = wrap(text, max(1, area.width - 1)) or [""]
        for line in lines[: bottom - y]:
            frame.write(area.x + 1, y, line, role, area.width - 1)
            y += 1
    return y


def _draw_rows(
    frame: Frame, area: Rect, panel: Panel, rows: list[Row | int], label_width: int
) -> None:
    """Draws each label inside the tube, and its note beside it if the note fits whole."""
    label_x = area.x + 1
    note_x = area.x + label_width + AROUND_LABEL
    room = area.width - label_width - AROUND_LABEL
    for y, row in enumerate(rows, area.y):
        if isinstance(row, int):
            frame.draw(label_x, y, "...".center(label_width), Role.TEXT)
            more = MORE.format(n=row)
            if width(more) <= room:
                frame.write(note_x, y, more)
        elif row is panel.gone:  # it has left the tube, so its label is outside too
            if width(f"{row.label} {row.note}") <= room:
                after_label = frame.write(note_x, y, row.label, row.role)
                frame.write(after_label + 1, y, row.note)
        else:
            frame.write(label_x, y, padded(row.label, label_width), row.role, label_width)
            note = row.note if width(row.note) <= room else row.short_note
            if width(note) <= room:
                frame.write(note_x, y, note, Role.STRONG if row.role is Role.POP else Role.TEXT)


def shown_rows(panel: Panel, lines: int) -> list[Row | int]:
    """Returns the rows from the top. A number stands for so many rows that are left out."""
    if panel.gone and panel.size < lines:
        return [panel.gone, *panel.rows()]
    if panel.size <= lines:
        return list(panel.rows())
    if lines < SHORTEST_FOLD or not panel.last:
        return list(islice(panel.rows(), lines))
    at_the_top = lines - 2
    left_out = panel.size - at_the_top - 1
    return [*islice(panel.rows(), at_the_top), left_out, panel.last]
