"""Where the board and the panes beside it go.

It is the same at every step, so that nothing jumps, unless words would otherwise be cut off.
"""

from collections.abc import Callable
from typing import NamedTuple

from maze_anim.scene.board import Board
from maze_anim.scene.code import Code, answer_width
from maze_anim.scene.roles import Role
from maze_anim.scene.scene import FOUND, Emphasis, Scene
from maze_anim.words.wording import width, wrap

from .code import MARGIN, height_of
from .frame import Rect, Size
from .panel import panel_width
from .variables import variables_height
from .viewport import FOLLOWING, Camera, Viewport, fit

MOST_LINES = 4  # for a sentence
GAP = 2  # columns between two panes
WIDE = 140  # from here on, there is room for every pane at once
ROOMY = Size(40, 20)  # from here on, a long sentence or notice may take more lines
TALL = 24  # lines; in more than these, a row of items may have taller cells
LINES_FOR_A_SCALE = 18  # each time that the room has so many, the items' letters grow
AROUND_ITEM = 3  # columns: a border, and a margin on each side
AROUND_STACK = 2  # lines: its title and its floor
SHORTEST_PANE = 6
SHORTEST_SOLUTIONS = 4  # lines, where they are below the stack
TALL_SOLUTIONS = 10  # lines, which hold two rows of large ones
LINES_FOR_A_LEVEL = 3  # of a tree that has plenty of room
AROUND_TREE = 4  # lines: its title and its key
SHORTEST_TREE = 11  # lines, below a board that can spare them
SHORTEST_BOARD = 3  # lines
NARROWEST_TREE = 35  # five columns of names
NARROWEST_BOARD = 21  # columns that the code leaves for it
USUAL_SOURCE = 44  # columns that show most lines of a student's program
READABLE_CELL = 3  # columns; wider cells matter less than seeing all the code


class Layout(NamedTuple):
    view: Viewport
    text: Rect  # what the walker sees, and the sentence
    panel: Rect | None = None
    code: Rect | None = None
    tree: Rect | None = None
    solutions: Rect | None = None
    variables: Rect | None = None


def layout(size: Size, scene: Scene, camera: Camera = FOLLOWING) -> Layout:
    """Returns the best of the arrangements that suit the scene."""
    arrangements = _arrangements_for(scene, is_wide=size.width >= WIDE)
    choices = []
    for text_lines in _text_heights(size, scene):
        plan = Plan(size, scene, camera, text_lines)
        for arrange in arrangements:
            choices.append(arrange(plan)._replace(variables=plan.variables))
    return max(choices, key=lambda choice: _merit(choice, scene))


def _merit(choice: Layout, scene: Scene) -> tuple[int, ...]:
    """Returns how much a layout shows, with what matters most first."""
    cell = choice.view.cell
    code_lines = 0
    if choice.code and scene.code:
        code_lines = min(choice.code.height, len(scene.code.lines))
    return choice.view.whole, min(cell.width, READABLE_CELL), code_lines, cell.height, cell.width


def _text_heights(size: Size, scene: Scene) -> list[int]:
    """Returns the numbers of lines that are worth trying for the words below the board."""
    needed = scene.text_lines
    if _is_roomy(size):
        needed = max(needed, len(wrap(scene.sentence, size.width - 2, MOST_LINES)))
    if size.width >= WIDE or size.height < ROOMY.height:
        return [max(2, needed)]
    return [max(3, needed), max(2, needed)]


def notice_lines(size: Size, text: str, role: Role) -> list[str]:
    """Returns the one or two lines of a notice."""
    # A plain notice is the maze's description, which may be of any length, so it is not wrapped.
    if role is Role.TEXT or not _is_roomy(size):
        return [text]
    return wrap(text, size.width - 3, 2) or [""]


def _is_roomy(size: Size) -> bool:
    return size.height >= ROOMY.height and size.width >= ROOMY.width


def _with_gap(pane_width: int) -> int:
    """Returns the columns that a pane takes from its neighbour, which is 0 if it is not shown."""
    return pane_width + GAP if pane_width else 0


def _code_width(code: Code, screen_width: int) -> int:
    if code.file:  # a user's lines may be of any length, so they get a share of the screen
        at_least = screen_width * 40 // 100
        at_most = screen_width * 55 // 100
        return min(at_most, max(USUAL_SOURCE, at_least))

    room_for_answer = answer_width()
    widest = max(
        width(line) + (room_for_answer if number in code.conditions else 0)
        for number, line in enumerate(code.lines)
    )
    at_most = max(screen_width // 2, screen_width - NARROWEST_BOARD - GAP - 1)
    return min(MARGIN + widest, at_most)


class Plan:
    """The room between the notice and the sentence, and the width that each pane asks for."""

    def __init__(self, size: Size, scene: Scene, camera: Camera, text_lines: int) -> None:
        self.scene = scene
        self.camera = camera
        top = 1 + len(notice_lines(size, *scene.notice))
        variable_lines = variables_height(size, len(scene.variables))
        height = size.height - top - variable_lines - text_lines - 1
        self.room = Rect(1, top, size.width - 1, height)
        self.variables = None
        if variable_lines:
            self.variables = Rect(1, top + height, size.width - 2, variable_lines)
        self.text = Rect(1, top + height + variable_lines, size.width - 2, text_lines)
        self.panel_width = min(panel_width(scene), size.width // 2) if scene.panel else 0
        self.tree_width = min(NARROWEST_TREE, size.width // 2) if scene.tree else 0
        self.code_width = _code_width(scene.code, size.width) if scene.code else 0

    def place_board(self, side_width: int, height: int) -> tuple[Viewport, Rect]:
        """Returns the board and the room beside it. It is centred, unless a tree needs the room."""
        room = self.room
        area = Rect(room.x, room.y, room.width - _with_gap(side_width), height)
        view = fit(self.scene.board, area, self.camera.origin)
        if not self.scene.tree:
            view = view.shifted((area.width - view.area.width) // 2)
        used = view.area.x - room.x + view.area.width
        return view, room.right_of(used + GAP)

    def place_code(self, area: Rect, shares_area: bool) -> tuple[Rect | None, Rect]:
        """Returns the code at the top of the area, and the room below it."""
        if not self.scene.code:
            return None, area
        room = area.height - SHORTEST_PANE - 1 if shares_area else area.height
        lines = min(height_of(self.scene.code), max(room, area.height // 2))
        return area._replace(height=lines), area.below(lines + 1)

    def with_tree_or_panel(self, view: Viewport, code: Rect | None, rest: Rect) -> Layout:
        """Returns a layout that gives the rest to the tree if it is shown, or else to the panel."""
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
    """Returns three columns: the board, the panel, and the code above the tree."""
    last_width = max(plan.code_width, plan.tree_width * 2)
    view, side = plan.place_board(plan.panel_width + _with_gap(last_width), plan.room.height)
    if not last_width:
        return Layout(view, plan.text, panel=side)

    panel = side._replace(width=plan.panel_width)
    last_column = side.right_of(plan.panel_width + GAP)
    code, rest = plan.place_code(last_column, shares_area=bool(plan.scene.tree))
    tree = rest if plan.scene.tree else None
    return Layout(view, plan.text, panel, code, tree)


def _one_column(plan: Plan) -> Layout:
    """Returns the board, and beside it the code above the panel."""
    side_width = max(plan.code_width, plan.tree_width or plan.panel_width)
    view, side = plan.place_board(side_width, plan.room.height)
    code, rest = plan.place_code(side, shares_area=True)
    return plan.with_tree_or_panel(view, code, rest)


def _code_alone(plan: Plan) -> Layout:
    """Returns the board above the panel, and beside them the code."""
    board_height = max(SHORTEST_BOARD, plan.room.height - SHORTEST_PANE - 1)
    if plan.scene.tree:  # the board gives up its tall cells, but none of its rows
        whole_board = plan.scene.board.rows + 1
        board_height = min(board_height, max(whole_board, plan.room.height - SHORTEST_TREE - 1))
    view, code = plan.place_board(plan.code_width, board_height)
    if plan.scene.tree:  # and the code gives up what it did not ask for
        code = code.right_of(max(0, code.width - plan.code_width))
    left = plan.room._replace(width=code.x - GAP - plan.room.x)
    return plan.with_tree_or_panel(view, code, left.below(view.area.height + 1))


def _tree_first(plan: Plan) -> Layout:
    """Returns a row of items, and below it the panel, the solutions, the tree and the code."""
    room = plan.room
    board = plan.scene.board
    view = _place_items(board, room)
    rest = room.below(view.area.y - room.y + view.area.height + 1)
    rest = rest._replace(width=rest.width - _with_gap(plan.code_width))
    code = Rect(rest.x + rest.width + GAP, rest.y, plan.code_width, rest.height)

    places = Layout(view, plan.text, code=code)
    if not plan.scene.tree:
        return _solutions_below_tree(plan, places, rest, tree_lines=0)

    # A shallow tree in a tall window leaves the lower part for solutions in large letters.
    tree_lines = LINES_FOR_A_LEVEL * (board.cols + 1) + AROUND_TREE
    if tree_lines + TALL_SOLUTIONS <= rest.height:
        return _solutions_below_both(plan, places, rest, tree_lines)

    # No solution is wider than the row of items, and no stack has more entries.
    solution_width = board.cols * board.cell_width
    stack_lines = max(SHORTEST_PANE, board.cols + AROUND_STACK)
    is_narrow = solution_width <= max(plan.panel_width, rest.width // 3)
    is_short = stack_lines + SHORTEST_SOLUTIONS < rest.height
    if is_narrow and is_short:
        left_width = max(plan.panel_width, width(FOUND), solution_width)
        return _solutions_below_panel(places, rest, Size(left_width, stack_lines))

    solution_lines = max(2, rest.height // 5)
    return _solutions_below_tree(plan, places, rest, rest.height - solution_lines)


def _solutions_below_both(plan: Plan, places: Layout, area: Rect, tree_lines: int) -> Layout:
    indent = max(0, area.width - WIDE) // 2  # so that the tree is nearer to the items above it
    upper = area._replace(height=tree_lines).right_of(indent)
    return places._replace(
        panel=upper._replace(width=plan.panel_width),
        tree=upper.right_of(plan.panel_width + GAP),
        solutions=area.below(tree_lines + 1),
    )


def _solutions_below_panel(places: Layout, area: Rect, panel: Size) -> Layout:
    left = area._replace(width=panel.width)
    return places._replace(
        panel=left._replace(height=panel.height),
        tree=area.right_of(panel.width + GAP),
        solutions=left.below(panel.height + 1),
    )


def _solutions_below_tree(plan: Plan, places: Layout, area: Rect, tree_lines: int) -> Layout:
    right = area.right_of(plan.panel_width + GAP)
    return places._replace(
        panel=area._replace(width=plan.panel_width),
        tree=right._replace(height=tree_lines),
        solutions=right.below(tree_lines),
    )


def _place_items(board: Board, room: Rect) -> Viewport:
    """Returns a row of items at the top of the room, in large letters if they fit."""
    from .large import room_for  # only now, so that a maze starts sooner

    lines = 3 if room.height > TALL else 1
    for scale in range(room.height // LINES_FOR_A_SCALE, 0, -1):
        needed = room_for(board.large_labels, scale)
        if needed and board.cols * (needed.width + AROUND_ITEM) + GAP <= room.width:
            board = board._replace(cell_width=needed.width + AROUND_ITEM)
            lines = needed.height + scale - 1  # larger letters get a margin
            break

    # Items have no column numbers, so the line for those lies above the room.
    view = fit(board, Rect(room.x, room.y - 1, room.width, lines + 1))
    return view.shifted((room.width - view.area.width) // 2)


def _little_board(plan: Plan) -> Layout:
    """Returns one row of cells or none. The panel and the tree take the room beside the code."""
    left = plan.room._replace(width=plan.room.width - _with_gap(plan.code_width))
    code = Rect(left.x + left.width + GAP, left.y, plan.code_width, left.height)
    view = fit(plan.scene.board, left._replace(height=SHORTEST_BOARD), plan.camera.origin)
    rest = left.below(view.area.height + 1) if view.area.height else left

    if not plan.scene.tree:
        return Layout(view, plan.text, panel=rest, code=code)
    if rest.width >= plan.panel_width + NARROWEST_TREE:
        panel = rest._replace(width=plan.panel_width)
        tree = rest.right_of(plan.panel_width + GAP)
    else:
        tree = rest._replace(height=rest.height - SHORTEST_PANE)
        panel = rest.below(tree.height)
    return Layout(view, plan.text, panel, code, tree)
