"""The page that every screen fills in: a header, the board, panes beside it, and a sentence."""

from collections.abc import Sequence
from itertools import chain

from maze_anim.scene.board import Board, Pointer
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Header, Reason, Scene
from maze_anim.words.language import Phrase
from maze_anim.words.wording import padded, width, wrap

from .board import draw_board
from .code import draw_code
from .frame import Frame, Rect, Size, in_lines
from .layout import WIDE, layout, notice_lines
from .overview import draw_overview
from .panel import draw_panel, panel_width
from .tree import draw_tree
from .viewport import FOLLOWING, Camera, Viewport, fit

FOUND, MORE = Phrase("Found so far"), "..."
STILL = Size(54, 22)  # the most that a printed board takes up


def draw_scene(frame: Frame, scene: Scene, camera: Camera = FOLLOWING) -> None:
    view, text, panel, code, tree, solutions = layout(frame.size, scene, camera)
    draw_header(frame, scene.header)
    draw_notice(frame, *scene.notice)
    draw_through(frame, view, scene.board, camera)
    if panel and scene.panel:
        draw_panel(frame, panel, scene)
    if code and scene.code:
        draw_code(frame, code, scene.code)
    if tree and scene.tree:
        draw_tree(frame, tree, scene.tree)
    if solutions and scene.solutions is not None:
        draw_solutions(frame, solutions, scene.solutions)
    draw_reasons(frame, text, scene.reasons, scene.sentence, frame.size.width >= WIDE)


def as_text(scene: Scene) -> str:
    """Its board and its panel, in ASCII, to be printed."""
    view = fit(scene.board, Rect(0, 0, STILL.width, min(STILL.height, scene.board.rows + 1)))
    side = Rect(view.area.width + 2, 0, panel_width(scene), max(view.area.height + 1, 8))
    frame = Frame(Size(side.x + side.width, side.height), is_ascii=True)
    draw_board(frame, view, scene.board)
    draw_panel(frame, side, scene)
    return str(frame).rstrip()


def draw_through(frame: Frame, view: Viewport, board: Board, camera: Camera) -> None:
    if not view.whole and camera.is_zoomed_out(board.finished):
        draw_overview(frame, view.area, board)
    else:
        draw_board(frame, view, board)


def draw_header(frame: Frame, header: Header) -> None:
    # The status has a fixed width, so that the counter does not jump when it changes.
    status = f"  {padded(header.status, 14)}" if header.status and frame.size.width >= 60 else ""
    counter_x = frame.size.width - 1 - width(status) - width(header.counter)
    frame.write(frame.write(counter_x, 0, header.counter, Role.STRONG), 0, status)
    if header.tally:
        counter_x -= width(header.tally) + 2
        frame.write(counter_x, 0, header.tally)
    x = frame.write(1, 0, header.name, Role.STRONG, counter_x - 3) + 2
    room = counter_x - 2 - x
    frame.write(x, 0, next((rule for rule in header.rules if width(rule) <= room), ""))


def draw_notice(frame: Frame, text: str, role: Role) -> None:
    for y, line in enumerate(notice_lines(frame.size, text, role), 1):
        line = line if role is Role.TEXT else f" {line} "
        frame.write(max(1, (frame.size.width - width(line)) // 2), y, line, role)


def draw_solutions(frame: Frame, area: Rect, solutions: Sequence[str]) -> None:
    """In columns. The oldest give way to dots."""
    frame.write(area.x, area.y, FOUND, Role.STRONG, area.width)
    across = min(area.width, max(map(width, solutions), default=0) + 2)
    columns = max(1, (area.width + 2) // max(1, across))
    if len(solutions) > (room := columns * (area.height - 1)):
        solutions = [MORE, *solutions[len(solutions) - room + 1 :]][:room]
    for index, text in enumerate(solutions):
        y, x = divmod(index, columns)
        role = Role.TEXT if text == MORE else Role.PATH
        frame.write(area.x + x * across, area.y + 1 + y, text, role, area.width - x * across)


def draw_reasons(
    frame: Frame, area: Rect, reasons: Sequence[Reason], sentence: str, centred: bool = False
) -> None:
    """What the walker sees, unless the sentence needs its lines, and then the sentence."""
    for y in range(area.y, area.y + area.height):  # a mark below the board may have landed here
        frame.draw(area.x, y, " " * area.width, Role.TEXT)
    if (spare := area.height - len(wrapped(sentence, area))) > 0:
        used = _draw_in_lines(frame, area._replace(height=min(3, spare)), reasons, centred)
        area = area._replace(y=area.y + used, height=area.height - used)
    draw_sentence(frame, area, sentence, centred)


def _draw_in_lines(frame: Frame, area: Rect, reasons: Sequence[Reason], centred: bool) -> int:
    """In the longest form that fits, or else without the first ones. Returns the lines used."""
    forms = [*zip(*(reason.words for reason in reasons), strict=False)] or [()]
    cut = ((MORE, *forms[-1][n:]) for n in range(2, len(reasons)))
    for texts in chain(forms, cut):
        if len(lines := in_lines(texts, area.width)) <= area.height:
            break
    for y, line in enumerate(lines[: area.height], area.y):
        x = area.x + (max(0, area.width - width(line)) // 2 if centred else 0)
        end = frame.write(x, y, line, Role.TEXT, area.width)
        if line is lines[-1] and reasons[-1].pointer is Pointer.PUSH and width(line) <= area.width:
            frame.write(end - width(texts[-1]), y, texts[-1], Role.STRONG)
    return max(1, min(len(lines), area.height))


def wrapped(text: str, area: Rect) -> list[str]:
    if area.height <= 0 or area.width <= 4:
        return []
    return wrap(text, area.width, area.height)


def draw_sentence(frame: Frame, area: Rect, text: str, centred: bool = False) -> None:
    for y, line in enumerate(wrapped(text, area), area.y):
        indent = (area.width - width(line)) // 2 if centred else 0
        frame.write(area.x + indent, y, line, Role.TEXT, area.width)
