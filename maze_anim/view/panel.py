"""Draws a stack as a tube that is closed at the bottom, and a queue as one open at both ends."""

from itertools import islice

from ..moves import cell_name
from ..scene.panel import Panel, Row
from ..scene.roles import Role
from ..scene.scene import Scene
from .frame import Frame, Rect
from .tiles import SIGNS

MORE = "{number} more"


def panel_width(scene: Scene) -> int:
    return name_width(scene) + 3 + max(scene.note_width, name_width(scene) + len("@ popped"))


def name_width(scene: Scene) -> int:
    maze = scene.board.maze
    return len(cell_name((maze.rows - 1, maze.cols - 1)))


def draw_panel(frame: Frame, area: Rect, panel: Panel, name_width: int) -> None:
    if area.height <= 0:
        return
    x, bottom = area.x + 1, area.y + area.height
    for y, line in enumerate((panel.title, *panel.notes)[: area.height], area.y):
        frame.write(x, y, line, Role.STRONG if y == area.y else Role.TEXT, area.width - 1)
    top = area.y + 1 + len(panel.notes)
    if not (panel.is_stack or panel.gone) or top >= bottom:
        return
    if panel.is_stack and bottom - top > 3:
        bottom -= 1
        frame.draw(area.x, bottom, f"└{'─' * name_width}┘", Role.FAINT)
    for y in range(top, bottom):
        frame.draw(area.x, y, f"│{' ' * name_width}│", Role.FAINT)

    rows = shown_rows(panel, bottom - top)
    for y, row in enumerate(rows, bottom - len(rows) if panel.is_stack else top):
        if isinstance(row, int):
            frame.draw(x, y, "...".center(name_width), Role.TEXT)
            note = MORE.format(number=row)
        elif row is panel.gone:
            name = SIGNS[Role.WALKER] * (row.role is Role.WALKER) + cell_name(row.cell)
            end = frame.write(x + name_width + 2, y, name, row.role, area.width - name_width - 3)
            frame.write(end + 1, y, row.note, Role.TEXT, area.x + area.width - end - 1)
            continue
        else:
            frame.draw(x, y, cell_name(row.cell).ljust(name_width), row.role)
            note = row.note
        frame.write(x + name_width + 2, y, note, Role.TEXT, area.width - name_width - 3)


def shown_rows(panel: Panel, lines: int) -> list[Row | int]:
    """From the top. A number stands for that many entries that are left out."""
    gone = [panel.gone] if panel.gone and lines > 3 else []
    if panel.size < lines or (panel.size == lines and not gone):
        return [*gone, *panel.rows()]
    if lines < 3 or not panel.last:
        return list(islice(panel.rows(), lines))
    shown = room = lines - 2 - (lines > 3)
    if panel.is_stack:  # it folds half a pane at a time, so that most pushes move nothing
        stride = (room + 1) // 2
        shown = room - (room - panel.size + 1) % stride
    return [*gone, *islice(panel.rows(), shown), panel.size - shown - 1, panel.last]
