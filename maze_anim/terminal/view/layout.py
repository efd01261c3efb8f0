"""Where the board and the panes beside it go.

It is the same at every step, so that nothing jumps, unless words would otherwise be cut off.
"""

from collections.abc import Callable
from typing import NamedTuple

from maze_anim.scene.code import answer_width
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import Emphasis, Scene
from maze_anim.words.wording import width, wrap

from .code import height_of
from .frame import Rect, Size
from .panel import panel_width
from .viewport import FOLLOWING, Camera, Viewport, fit

MOST_LINES = 4  # for a sentence
GAP = 2
WIDE = 140  # from here on, there is room for every pane at once
SHORTEST_PANE = 6
NARROWEST_TREE = 35  # five columns of names
SMALLEST_BOARD = 21  # columns that the code leaves for it


class Layout(NamedTuple):
    view: Viewport
    text: Rect  # what the walker sees, and the sentence
    panel: Rect | None = None
    code: Rect | None = None
    tree: Rect | None = None
    solutions: Rect | None = None


def layout(size: Size, scene: Scene, camera: Camera = FOLLOWING) -> Layout:
    def merit(choice: Layout) -> tuple[int, ...]:
        view = choice.view
        code_lines = (
            min(choice.code.height, len(scene.code.lines)) if choice.code and scene.code else 0
        )
        return view.whole, min(view.cell.width, 3), code_lines, view.cell.height, view.cell.width

    arrangements = _arrangements_for(scene, is_wide=size.width >= WIDE)
    lines = (2,) if size.width >= WIDE or size.height < 20 else (3, 2)
    needed = len(wrap(scene.sentence, size.width - 2, MOST_LINES)) if _is_roomy(size) else 0
    plans = (Plan(size, scene, camera, max(n, needed)) for n in lines)
    return max((arrange(plan) for plan in plans for arrange in arrangements), key=merit)


def notice_lines(size: Size, text: str, role: Role) -> list[str]:
    """A plain one is the maze's description, which may be of any length."""
    if role is Role.TEXT or not _is_roomy(size):
        return [text]
    return wrap(text, size.width - 3, 2) or [""]


def _is_roomy(size: Size) -> bool:
    return size.height >= 20 and size.width >= 40


class Plan:
    def __init__(self, size: Size, scene: Scene, camera: Camera, text_lines: int) -> None:
        self.scene, self.camera, self.width = scene, camera, size.width
        self.top = 1 + len(notice_lines(size, *scene.notice))
        self.height = size.height - self.top - text_lines - 1
        self.text = Rect(1, self.top + self.height, size.width - 2, text_lines)
        self.panel_width = min(panel_width(scene), size.width // 2) if scene.panel else 0
        self.tree_width = min(NARROWEST_TREE, size.width // 2) if scene.tree else 0
        self.code_width = 0
        if scene.code:
            most = max(size.width // 2, size.width - SMALLEST_BOARD - GAP - 1)
            lines, asked, answer = scene.code.lines, scene.code.conditions, answer_width()
            widths = (width(line) + answer * (n in asked) for n, line in enumerate(lines))
            own = min(size.width * 11 // 20, max(44, size.width * 2 // 5))  # of a user's source
            self.code_width = own if scene.code.file else min(max(widths) + 2, most)

    def board(self, side: int, height: int) -> tuple[Viewport, Rect]:
        """The board and what is left beside it, centred unless a tree can use the room."""
        board, room = self.scene.board, self.width - 1 - (side + GAP if side else 0)
        area = Rect(1, self.top, room, height)
        view = fit(board, area, self.camera.origin)
        if not self.scene.tree:
            view = view.shifted((room - view.area.width) // 2)
        x = view.area.x + view.area.width + GAP
        return view, Rect(x, self.top, self.width - x, self.height)

    def code_above(self, area: Rect, needs_rest: bool) -> tuple[Rect | None, Rect]:
        if not self.scene.code:
            return None, area
        room = area.height - SHORTEST_PANE - 1 if needs_rest else area.height
        lines = min(height_of(self.scene.code), max(room, area.height // 2))
        return area._replace(height=lines), _below(area, lines + 1)

    def ending_in(self, view: Viewport, code: Rect | None, rest: Rect) -> Layout:
        """The tree takes the panel's place."""
        if self.scene.tree:
            return Layout(view, self.text, code=code, tree=rest)
        return Layout(view, self.text, code=code, panel=rest)


def _arrangements_for(scene: Scene, is_wide: bool) -> list[Callable[[Plan], Layout]]:
    """Returns the ways to share the room that are worth trying."""
    if scene.emphasis is Emphasis.SOURCE:
        return [_little_board]
    if scene.emphasis is Emphasis.TREE and (is_wide or not scene.code):
        return [_tree_first]
    if is_wide or not (scene.code or scene.tree):
        return [_side_by_side]
    if not scene.code:
        return [_one_column]
    if scene.emphasis is Emphasis.BOARD_AND_SOURCE:
        return [_code_alone]
    return [_one_column, _code_alone]


def _side_by_side(plan: Plan) -> Layout:
    """The board, the panel, and then the code above the tree."""
    extra = max(plan.code_width, plan.tree_width * 2)
    view, side = plan.board(plan.panel_width + (extra and extra + GAP), plan.height)
    if not extra:
        return Layout(view, plan.text, panel=side)
    used = plan.panel_width + GAP
    last = side._replace(x=side.x + used, width=side.width - used)
    code, rest = plan.code_above(last, needs_rest=bool(plan.scene.tree))
    panel = side._replace(width=plan.panel_width)
    return Layout(view, plan.text, panel, code, rest if plan.scene.tree else None)


def _one_column(plan: Plan) -> Layout:
    """The board, and then the code above the panel."""
    view, side = plan.board(max(plan.code_width, plan.tree_width or plan.panel_width), plan.height)
    return plan.ending_in(view, *plan.code_above(side, needs_rest=True))


def _code_alone(plan: Plan) -> Layout:
    """The board above the panel, and then the code."""
    view, side = plan.board(plan.code_width, max(3, plan.height - SHORTEST_PANE - 1))
    left = Rect(1, plan.top, side.x - GAP - 1, plan.height)
    return plan.ending_in(view, side, _below(left, view.area.height + 1))


def _tree_first(plan: Plan) -> Layout:
    """A row of items. Below it are the panel, and then the tree above the solutions."""
    scene, whole = plan.scene, Rect(1, plan.top, plan.width - 1, plan.height)
    view = fit(scene.board, whole._replace(y=plan.top - 1, height=4 if plan.height > 24 else 2))
    view = view.shifted((whole.width - view.area.width) // 2, 1)
    rest = _below(whole, view.area.y + view.area.height + 1 - plan.top)
    used = plan.panel_width + GAP
    panel, side = rest._replace(width=plan.panel_width), rest._replace(x=1 + used)
    side = side._replace(width=rest.width - used - (plan.code_width and plan.code_width + GAP))
    code = Rect(side.x + side.width + GAP, side.y, plan.code_width, side.height)
    lines = side.height - max(2, side.height // 5) if scene.tree else 0
    return Layout(view, plan.text, panel, code, side._replace(height=lines), _below(side, lines))


def _little_board(plan: Plan) -> Layout:
    """One row of cells or none, so the panel and the tree take the room beside the code."""
    room = plan.width - 1 - (plan.code_width and plan.code_width + GAP)
    left, code = (
        Rect(1, plan.top, room, plan.height),
        Rect(1 + room + GAP, plan.top, plan.code_width, plan.height),
    )
    view = fit(plan.scene.board, left._replace(height=3), plan.camera.origin)
    rest = _below(left, view.area.height and view.area.height + 1)
    if not plan.scene.tree:
        return Layout(view, plan.text, rest, code)
    if room >= plan.panel_width + NARROWEST_TREE:
        used = plan.panel_width + GAP
        tree = rest._replace(x=1 + used, width=room - used)
        return Layout(view, plan.text, rest._replace(width=plan.panel_width), code, tree)
    lines = rest.height - SHORTEST_PANE
    return Layout(view, plan.text, _below(rest, lines), code, rest._replace(height=lines))


def _below(area: Rect, lines: int) -> Rect:
    return area._replace(y=area.y + lines, height=area.height - lines)
