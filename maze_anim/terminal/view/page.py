"""The page that every screen fills in: a header, the board, panes beside it, and a sentence."""

from collections.abc import Iterator, Sequence

from maze_anim.scene.board import Board, Pointer
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Header, Reason, Scene
from maze_anim.words.wording import padded, width, wrap

from .board import draw_board
from .code import draw_code
from .frame import Frame, Rect, Size, in_lines
from .layout import WIDE, layout, notice_lines
from .panel import draw_panel, panel_width
from .variables import draw_variables
from .viewport import FOLLOWING, Camera, Viewport, fit

MORE = "..."
GAP = 2  # columns between two things on a line
LARGEST_PRINTED_BOARD = Size(54, 22)
SHORTEST_PRINTED_PANEL = 8  # lines
STATUS_WIDTH = 14  # it is fixed, so that the counter does not jump when the status changes
NARROWEST_WITH_STATUS = 60  # columns; a narrower header keeps its room for the name
MOST_REASON_LINES = 3
NARROWEST_SENTENCE = 5  # columns


def draw_scene(frame: Frame, scene: Scene, camera: Camera = FOLLOWING) -> Viewport:
    """Draws the scene, and returns the part of its board that is in view."""
    places = layout(frame.size, scene, camera)
    rules = draw_header(frame, scene.header)
    notice, notice_role = scene.notice
    if notice != rules:  # a puzzle's rule is its notice too, in case the header is too narrow
        draw_notice(frame, notice, notice_role)
    draw_through(frame, places.view, scene.board, camera)
    if places.panel and scene.panel:
        draw_panel(frame, places.panel, scene)
    if places.code and scene.code:
        draw_code(frame, places.code, scene.code)
    if places.tree and scene.tree:
        from .tree import draw_tree  # only now, so that the first frame comes sooner

        draw_tree(frame, places.tree, scene.tree)
    if places.solutions and scene.solutions is not None:
        from .solutions import draw_solutions  # only now, so that a maze starts sooner

        draw_solutions(frame, places.solutions, scene.solutions)
    if places.variables:
        draw_variables(frame, places.variables, scene.variables)
    is_wide = frame.size.width >= WIDE
    draw_reasons(frame, places.text, scene.reasons, scene.sentence, centred=is_wide)
    return places.view


def as_text(scene: Scene) -> str:
    """Returns the board and the panel in ASCII, to be printed."""
    board_height = min(LARGEST_PRINTED_BOARD.height, scene.board.rows + 1)
    view = fit(scene.board, Rect(0, 0, LARGEST_PRINTED_BOARD.width, board_height))
    height = max(view.area.height + 1, SHORTEST_PRINTED_PANEL)
    panel = Rect(view.area.width + GAP, 0, panel_width(scene), height)
    frame = Frame(Size(panel.x + panel.width, height), is_ascii=True)
    draw_board(frame, view, scene.board)
    draw_panel(frame, panel, scene)
    return str(frame).rstrip()


def draw_through(frame: Frame, view: Viewport, board: Board, camera: Camera) -> None:
    """Draws the board as the camera sees it: cell by cell, or as an overview."""
    if not view.whole and camera.is_zoomed_out(board.finished):
        from .overview import draw_overview  # only now, so that a small maze starts sooner

        draw_overview(frame, view.area, board)
    else:
        draw_board(frame, view, board)


def draw_header(frame: Frame, header: Header) -> str:
    """Draws the counters on the right, and then the name and the rules in the room that is left.

    Returns the rules as they were drawn, or "" if none fit.
    """
    status = ""
    if header.status and frame.size.width >= NARROWEST_WITH_STATUS:
        status = " " * GAP + padded(header.status, STATUS_WIDTH)
    counters_x = frame.size.width - 1 - width(status) - width(header.counter)
    status_x = frame.write(counters_x, 0, header.counter, Role.STRONG)
    frame.write(status_x, 0, status)
    if header.tally:
        counters_x -= width(header.tally) + GAP
        frame.write(counters_x, 0, header.tally)

    end = counters_x - GAP
    rules_x = frame.write(1, 0, header.name, Role.STRONG, end - 1) + GAP
    for rules in header.rules:
        if rules_x + width(rules) <= end:
            frame.write(rules_x, 0, rules)
            return rules
    return ""


def draw_notice(frame: Frame, text: str, role: Role) -> None:
    for y, line in enumerate(notice_lines(frame.size, text, role), 1):
        if role is not Role.TEXT:
            line = f" {line} "  # its colour shows on each side
        x = max(1, (frame.size.width - width(line)) // 2)
        frame.write(x, y, line, role)


def draw_reasons(
    frame: Frame, area: Rect, reasons: Sequence[Reason], sentence: str, centred: bool = False
) -> None:
    """Draws what the walker sees, unless the sentence needs every line, and then the sentence."""
    for y in range(area.y, area.y + area.height):  # a mark below the board may have landed here
        frame.draw(area.x, y, " " * area.width, Role.TEXT)
    spare_lines = area.height - len(wrapped(sentence, area))
    if spare_lines > 0:
        above = area._replace(height=min(MOST_REASON_LINES, spare_lines))
        used = _draw_in_lines(frame, above, reasons, centred)
        area = area.below(used)
    draw_sentence(frame, area, sentence, centred)


def _draw_in_lines(frame: Frame, area: Rect, reasons: Sequence[Reason], centred: bool) -> int:
    """Draws the reasons in the longest form that fits. Returns the number of lines used."""
    for texts in _ever_shorter_forms(reasons):
        lines = in_lines(texts, area.width)
        if len(lines) <= area.height:
            break

    for index, line in enumerate(lines[: area.height]):
        y = area.y + index
        indent = max(0, area.width - width(line)) // 2 if centred else 0
        end = frame.write(area.x + indent, y, line, Role.TEXT, area.width)
        ends_with_push = index == len(lines) - 1 and reasons[-1].pointer is Pointer.PUSH
        if ends_with_push and width(line) <= area.width:
            frame.write(end - width(texts[-1]), y, texts[-1], Role.STRONG)
    return max(1, min(len(lines), area.height))


def _ever_shorter_forms(reasons: Sequence[Reason]) -> Iterator[tuple[str, ...]]:
    """Yields the reasons in fewer and fewer words, and then with dots for the first ones."""
    shortest: tuple[str, ...] = ()
    if not reasons:
        yield shortest
    for form in zip(*(reason.words for reason in reasons), strict=False):
        shortest = tuple(text for text in form if text)
        yield shortest
    for left_out in range(2, len(shortest)):
        yield (MORE, *shortest[left_out:])


def wrapped(text: str, area: Rect) -> list[str]:
    if area.height <= 0 or area.width < NARROWEST_SENTENCE:
        return []
    return wrap(text, area.width, area.height)


def draw_sentence(frame: Frame, area: Rect, text: str, centred: bool = False) -> None:
    for y, line in enumerate(wrapped(text, area), area.y):
        indent = (area.width - width(line)) // 2 if centred else 0
        frame.write(area.x + indent, y, line, Role.TEXT, area.width)
