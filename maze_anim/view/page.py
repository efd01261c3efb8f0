"""The page that every screen fills in: a header, the board, panes beside it, and a sentence."""

from collections.abc import Sequence

from ..moves import NAMES, SHORT_NAMES
from ..scene.board import Board
from ..scene.code import Code
from ..scene.decision import Finding, Sight
from ..scene.roles import Role
from ..scene.scene import Header, Scene
from .board import draw_board
from .frame import Frame, Rect, columns, wrap
from .layout import WIDE, layout
from .overview import draw_overview
from .panel import draw_panel, name_width
from .tiles import ORDINALS
from .tree import draw_tree
from .viewport import FOLLOWING, Camera, Viewport

SIGHT_FORMS = ("{turn} {way}: {finding}", "{way}: {finding}", "{initial}: {finding}")


def draw_scene(frame: Frame, scene: Scene, camera: Camera = FOLLOWING) -> None:
    view, text, panel, code, tree = layout(frame.size, scene, camera)
    draw_header(frame, scene.header)
    draw_notice(frame, *scene.notice)
    draw_through(frame, view, scene.board, camera)
    if panel and scene.panel:
        draw_panel(frame, panel, scene.panel, name_width(scene))
    if code and scene.code:
        draw_code(frame, code, scene.code)
    if tree and scene.tree:
        draw_tree(frame, tree, scene.tree, name_width(scene))
    draw_reasons(frame, text, scene.board.sights, scene.sentence, frame.size.width >= WIDE)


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
    if header.rules:
        rule = next((rule for rule in header.rules if len(rule) <= room), header.rules[-1])
        frame.write(x, 0, rule, Role.TEXT, room)


def draw_notice(frame: Frame, text: str, role: Role) -> None:
    if role is not Role.TEXT:
        text = f" {text} "
    frame.write(max(1, (frame.size.width - len(columns(text))) // 2), 1, text, role)


def draw_code(frame: Frame, area: Rect, code: Code) -> None:
    """Code that is too long shows its end, unless the current line is further up."""
    first = max(0, len(code.lines) - area.height)
    if code.current is not None:
        first = min(first, max(0, code.current - area.height // 3))
    for y, line in enumerate(code.lines[first : first + area.height], area.y):
        is_current = first + y - area.y == code.current
        text, role = (f"> {line}", Role.MARKED) if is_current else (f"  {line}", Role.TEXT)
        role = Role.BAD if first + y - area.y in code.faulty else role
        frame.write(area.x, y, text, role, area.width)


def draw_reasons(
    frame: Frame, area: Rect, sights: Sequence[Sight], sentence: str, centred: bool = False
) -> None:
    """A line of what the walker sees, unless the sentence needs it, and then the sentence."""
    for y in range(area.y, area.y + area.height):  # a mark below the board may have landed here
        frame.draw(area.x, y, " " * area.width, Role.TEXT)
    if len(wrapped(sentence, area)) < area.height:
        _draw_sights(frame, area, [sight for sight in sights if sight.turn and sight.move], centred)
        area = area._replace(y=area.y + 1, height=area.height - 1)
    draw_sentence(frame, area, sentence, centred)


def _draw_sights(frame: Frame, area: Rect, sights: Sequence[Sight], centred: bool) -> None:
    for form in SIGHT_FORMS:
        texts = [
            form.format(
                turn=ORDINALS[s.turn],
                way=NAMES[s.move],
                initial=SHORT_NAMES[s.move],
                finding=s.finding,
            )
            for s in sights
            if s.move
        ]
        if (width := len("  ".join(texts))) <= area.width:
            x = area.x + ((area.width - width) // 2 if centred else 0)
            for sight, text in zip(sights, texts, strict=True):
                role = Role.STRONG if sight.finding is Finding.CHOSEN else Role.TEXT
                x = frame.write(x, area.y, text, role) + 2
            return


def wrapped(text: str, area: Rect) -> list[str]:
    if area.height <= 0 or area.width <= 4:
        return []
    return wrap(text, area.width, area.height)


def draw_sentence(frame: Frame, area: Rect, text: str, centred: bool = False) -> None:
    for y, line in enumerate(wrapped(text, area), area.y):
        indent = (area.width - len(columns(line))) // 2 if centred else 0
        frame.write(area.x + indent, y, line, Role.TEXT, area.width)
