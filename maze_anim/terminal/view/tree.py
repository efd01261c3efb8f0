"""Draws the search tree where its layout puts it."""

from collections.abc import Sequence

from maze_anim.scene.roles import Role
from maze_anim.scene.tree import NodeState, SearchTree, Sign, TreeSurvey
from maze_anim.scene.tree_form import (
    ROOMY_LINES,
    Names,
    Room,
    TreeForm,
    TreePlan,
    key_for,
    plan_for,
)
from maze_anim.scene.tree_layout import FEWEST_LIT, Spot, TreeRow, lay_out, size_text
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width, wrap

from .frame import ASCII, Frame, Rect, Size, in_lines

TITLE = Phrase("Tree")
PART = Phrase("Tree (a part)")
GROWING = Phrase("Tree (growing...)")
FEWEST_LINES_ABOVE_A_KEY = 9  # the tree itself matters more

# Each state has a sign as well as a colour, so that the tree can be read without colour.
DOT = "▪"
WALKER = "@"
TOP = "◄"
CROSS = "✗"
TICK = "✓"
TO_COME = "?"
FOLDED = "▲"
KEY_SIGNS = {
    Sign.LIT: "━",
    Sign.UNTRIED: TO_COME,
    Sign.WAITING: TO_COME,
    Sign.RULED_OUT: CROSS,
    Sign.SOLUTION: TICK,
    Sign.RESULT: "→",
    Sign.FOLDED: FOLDED,
    Sign.LEFT_OUT: "+",
    Sign.MOVES: "│2",
}
ROLES = {
    NodeState.LIT: Role.TRAIL,
    NodeState.TOP: Role.WALKER,
    NodeState.FINISHED: Role.DONE,
    NodeState.RULED_OUT: Role.CLASH,
    NodeState.UNTRIED: Role.TEXT,
    NodeState.WAITING: Role.WAITING,
    NodeState.NEXT: Role.PUSH,
    NodeState.FAILS_NEXT: Role.BAD,
    NodeState.GAP: Role.TEXT,
}

# A piece of a thin edge, by the ways in which it leaves its square: up, down, left and right.
THIN = {
    "ud": "│",
    "lr": "─",
    "dr": "┌",
    "dl": "┐",
    "ur": "└",
    "ul": "┘",
    "dlr": "┬",
    "ulr": "┴",
    "udr": "├",
    "udl": "┤",
    "udlr": "┼",
}
# In ASCII too, the lit edges must differ from the others.
ASCII_TREE = str.maketrans("━┃┏┓┗┛┯┡┩┴├┤▪✓", "=#####=##+++.*")


def draw_tree(frame: Frame, area: Rect, tree: SearchTree) -> None:
    if area.height < FEWEST_LIT or area.width <= 0:
        return
    if not tree.is_ready:
        frame.write(area.x, area.y, GROWING, Role.STRONG, area.width)
        return
    has_title = area.height > FEWEST_LIT
    below_title = area.below(1) if has_title else area
    plan, key = _plan_and_key(tree.survey, Room(below_title.width, below_title.height))
    if has_title:
        title = PART if plan.form is TreeForm.SHAPE else TITLE
        frame.write(area.x, area.y, title, Role.STRONG, area.width)

    # The tree has a frame of its own, so that nothing can spill on to its neighbours.
    canvas = Frame(Size(below_title.width, below_title.height))
    rows = lay_out(tree, plan)
    if plan.form is TreeForm.OUTLINE:
        _draw_outline(canvas, rows)
    else:
        _draw_levels(canvas, rows, plan)
    for y, line in enumerate(key, below_title.height - len(key)):
        canvas.write(0, y, line, Role.FAINT)
    _copy(canvas, frame, below_title)


def _copy(canvas: Frame, frame: Frame, area: Rect) -> None:
    for y, (chars, roles) in enumerate(zip(canvas.chars, canvas.roles, strict=True), area.y):
        if frame.is_ascii:
            chars = [char.translate(ASCII_TREE).translate(ASCII) for char in chars]
        frame.put(area.x, y, chars, bytes(roles))


# The key


def _plan_and_key(survey: TreeSurvey, room: Room) -> tuple[TreePlan, list[str]]:
    """Returns the plan that leaves just enough lines for its own key, and those lines."""
    for key_lines in range(room.height - FEWEST_LINES_ABOVE_A_KEY + 1):
        plan = plan_for(survey, room._replace(height=room.height - key_lines))
        key = _key(survey, plan)
        if len(key) <= key_lines:
            return plan, key
    return plan_for(survey, room), []


def _key(survey: TreeSurvey, plan: TreePlan) -> list[str]:
    signs = dict(KEY_SIGNS)
    if plan.names is Names.DOTS:
        signs[Sign.FINISHED] = DOT
    if not _has_moves(plan):
        del signs[Sign.MOVES]
    meanings = key_for(survey, plan.form)
    entries = [f"{signs[sign]} {words}" for sign, words in meanings.items() if sign in signs]
    if plan.names is Names.SHORT:
        entries.extend(map(str, survey.short_key))
    phrases = [line for entry in entries for line in wrap(entry, plan.room.width)]
    return in_lines(phrases, plan.room.width)


def _has_moves(plan: TreePlan) -> bool:
    return plan.level_lines == ROOMY_LINES


# Nodes


def _role(spot: Spot) -> Role:
    return Role.PATH if spot.node.is_solution else ROLES[spot.node.state]


def _sign(spot: Spot) -> str:
    """Returns the sign that follows a name, or "" if it has none."""
    if spot.node.is_solution:
        return TICK
    if spot.node.state is NodeState.TOP:
        return TOP
    if spot.node.state in (NodeState.UNTRIED, NodeState.WAITING, NodeState.NEXT):
        return TO_COME
    return ""


def _size(spot: Spot, room: int) -> str:
    """Returns the size of a folded branch, with a tick if it held a solution."""
    if not spot.size:
        return ""
    number = size_text(spot.size)
    if not spot.node.is_solution:
        return FOLDED + number
    both = FOLDED + number + TICK
    return both if len(both) <= room else TICK + number


def _dot(spot: Spot) -> str:
    """Returns the one character that stands for a node of a queue's tree, or for a bare root."""
    if spot.node.name and spot.node.state is NodeState.TOP:
        return WALKER
    if spot.node.name:
        return _size(spot, room=1) or _sign(spot) or DOT
    return DOT


def _draw_node(canvas: Frame, spot: Spot, y: int, plan: TreePlan) -> None:
    state = spot.node.state
    if state in (NodeState.RULED_OUT, NodeState.FAILS_NEXT):
        canvas.draw(spot.x, y, CROSS, _role(spot))
        return
    if not spot.text:
        canvas.draw(spot.x, y, _dot(spot), _role(spot))
        return

    text_width = width(spot.text)
    x = max(0, min(spot.x - (text_width - 1) // 2, canvas.size.width - text_width))
    end = canvas.write(x, y, spot.text, _role(spot))
    if not spot.size:
        canvas.draw(end, y, _sign(spot), Role.TEXT)
    elif plan.has_sizes_beside:
        canvas.draw(end, y, _size(spot, plan.pitch - plan.name_width), Role.TEXT)
    else:  # it hangs below the name, clear of the edges' corners if it is short enough
        size = _size(spot, plan.pitch)
        canvas.draw(spot.x + 1 if len(size) < plan.pitch else spot.x, y + 1, size, Role.TEXT)


# A row for each level


def _draw_levels(canvas: Frame, rows: Sequence[TreeRow], plan: TreePlan) -> None:
    for row in rows:
        families: dict[int, list[Spot]] = {}
        for spot in row.spots:
            if spot.parent_x is not None:
                families.setdefault(spot.parent_x, []).append(spot)
        for parent_x, children in families.items():
            _draw_edges(canvas, parent_x, children, row.y, plan)

    for row in rows:
        for spot in row.spots:
            _draw_node(canvas, spot, row.y, plan)
            is_on_the_stack = spot.node.state in (NodeState.LIT, NodeState.TOP)
            if is_on_the_stack and plan.margin:
                canvas.write(0, row.y, spot.node.name, _role(spot), plan.margin - 1)


def _draw_edges(canvas: Frame, parent_x: int, children: list[Spot], y: int, plan: TreePlan) -> None:
    """Draws the edges from a parent to its children, which are on line `y`."""
    bar_y = y - 2 if _has_moves(plan) else y - 1
    child_xs = [child.x for child in children]
    _draw_thin_bar(canvas, parent_x, child_xs, bar_y)
    for child in children:
        if child.is_lit:
            _draw_lit_bar(canvas, parent_x, child.x, child_xs, bar_y)

    if _has_moves(plan):
        for child in children:
            _draw_stem(canvas, child.x, y - 1, child.is_lit)
            if child.node.moves > 1:
                canvas.draw(child.x + 1, y - 1, str(child.node.moves), Role.FAINT)


def _draw_stem(canvas: Frame, x: int, y: int, is_lit: bool) -> None:
    if is_lit:
        canvas.draw(x, y, "┃", Role.STRONG)
    else:
        canvas.draw(x, y, "│", Role.FAINT)


def _draw_thin_bar(canvas: Frame, parent_x: int, child_xs: list[int], y: int) -> None:
    left = min(parent_x, child_xs[0])
    right = max(parent_x, child_xs[-1])
    canvas.draw(left, y, "─" * (right - left), Role.FAINT)
    for x in (parent_x, *child_xs):
        leaves = {"u": x == parent_x, "d": x in child_xs, "l": x > left, "r": x < right}
        ways = "".join(way for way in leaves if leaves[way])
        canvas.draw(x, y, THIN[ways], Role.FAINT)


def _draw_lit_bar(canvas: Frame, parent_x: int, lit_x: int, child_xs: list[int], y: int) -> None:
    if lit_x == parent_x:
        _draw_stem(canvas, lit_x, y, is_lit=True)
        return
    left, right = sorted((parent_x, lit_x))
    middle = "".join("┯" if x in child_xs else "━" for x in range(left + 1, right))
    is_over_a_child = parent_x in child_xs
    if lit_x > parent_x:
        bar = ("┡" if is_over_a_child else "┗") + middle + "┓"
    else:
        bar = "┏" + middle + ("┩" if is_over_a_child else "┛")
    canvas.draw(left, y, bar, Role.STRONG)


# A line for each node


def _draw_outline(canvas: Frame, rows: Sequence[TreeRow]) -> None:
    for row in rows:
        (spot,) = row.spots
        if spot.is_lit:
            canvas.draw(spot.x, row.y, "┗━", Role.STRONG)
        else:
            canvas.draw(spot.x, row.y, "├─", Role.FAINT)
        x = canvas.write(spot.x + 2, row.y, spot.text, _role(spot))
        for note in _notes(spot, canvas.size.width):
            if x + 1 + width(note) <= canvas.size.width:
                x = canvas.write(x + 1, row.y, note)


def _notes(spot: Spot, room: int) -> list[str]:
    """Returns what follows a name in an outline, with what matters most first."""
    notes = []
    if spot.node.result:
        notes.append(f"→ {spot.node.result}")
    notes.append(_size(spot, room) or _sign(spot))
    if spot.left_out:
        notes.append(f"+{spot.left_out}")
    return [note for note in notes if note]
