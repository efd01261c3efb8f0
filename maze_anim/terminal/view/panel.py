"""Draws a stack as a tube that is closed at the bottom, and a queue as one open at both ends."""

import re
from itertools import islice

from maze_anim.scene.panel import JUST_POPPED, MORE, Panel, Row
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Scene
from maze_anim.words.language import Text
from maze_anim.words.wording import padded, width, wrap

from .frame import Frame, Rect


def panel_width(scene: Scene) -> int:
    gone = f"{scene.widest_label} {JUST_POPPED}" * scene.shows_popped
    rows = width(scene.widest_label) + 3 + max(map(width, (gone, *scene.row_notes)))
    # With three digits, so that its room is the same at every step.
    title = re.sub(r"\d+", "000", scene.panel.title) if scene.panel else ""
    return max(rows, *(1 + width(line) for line in (title, *scene.panel_notes)))


def draw_panel(frame: Frame, area: Rect, scene: Scene) -> None:
    panel, name_width = scene.panel or Panel(""), width(scene.widest_label)
    room = area.width - name_width - 3  # for a note, which is left out if it would be cut
    if area.height <= 0:
        return
    x, bottom = area.x + 1, area.y + area.height
    top = area.y
    for index, text in enumerate((panel.title, *panel.notes)):
        for line in (wrap(text, max(1, area.width - 1)) or [""])[: bottom - top]:
            frame.write(x, top, line, Role.TEXT if index else Role.STRONG, area.width - 1)
            top += 1
    if not (panel.is_stack or panel.gone or panel.size) or top >= bottom:
        return
    if panel.is_stack and bottom - top > 3 and panel.size != bottom - top:
        bottom -= 1
        frame.draw(area.x, bottom, f"└{'─' * name_width}┘", Role.FAINT)
    for y in range(top, bottom):
        frame.draw(area.x, y, f"│{' ' * name_width}│", Role.FAINT)

    rows = shown_rows(panel, bottom - top)
    for y, row in enumerate(rows, bottom - len(rows) if panel.is_stack else top):
        if isinstance(row, int):
            frame.draw(x, y, "...".center(name_width), Role.TEXT)
            note: Text = MORE.format(n=row)
        elif row is panel.gone:
            if width(f"{row.label} {row.note}") <= room:
                frame.write(
                    frame.write(x + name_width + 2, y, row.label, row.role) + 1, y, row.note
                )
            continue
        else:
            frame.write(x, y, padded(row.label, name_width), row.role, name_width)
            note = row.note if width(row.note) <= room else row.short_note
        if width(note) <= room:
            is_next = isinstance(row, Row) and row.role is Role.POP
            frame.write(x + name_width + 2, y, note, Role.STRONG if is_next else Role.TEXT)


def shown_rows(panel: Panel, lines: int) -> list[Row | int]:
    """From the top. A number stands for that many entries that are left out."""
    if panel.size <= lines:
        return [panel.gone, *panel.rows()] if panel.gone and panel.size < lines else [*panel.rows()]
    if lines < 3 or not panel.last:
        return list(islice(panel.rows(), lines))
    return [*islice(panel.rows(), lines - 2), panel.size - lines + 1, panel.last]
