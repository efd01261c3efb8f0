"""Says where each node of a tree goes. The terminal, the pictures and the page only draw this."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from maze_anim.words.wording import clipped, width

from .panel import MORE
from .tree import ROOT, TO_COME, Node, NodeState, SearchTree, Slot
from .tree_form import Names, TreeForm, TreePlan, count_tips

UNCOUNTED = -1  # the size of a folded branch that is still growing
FEWEST_LIT = 3  # the bottom of the stack, a gap, and the top
WIDE_INDENT = 2  # characters
AFTER_AN_OUTLINE_NAME = 3  # characters, for a line to its parent and a sign


class Spot(NamedTuple):
    """A node in its place."""

    node: Node
    text: str  # what stands for it: one of its names, or "" for a dot
    x: int  # of the middle of the text; in an outline, of its start
    parent_x: int | None = None  # the parent is in the row above; an outline has no edges
    is_lit: bool = False
    size: int = 0  # the number of nodes that are folded below it
    left_out: int = 0  # the number of its children that an outline has no lines for


class TreeRow(NamedTuple):
    y: int
    spots: list[Spot]


@dataclass(slots=True)
class Twig:
    """A node that will be drawn, with those of its children that will be."""

    number: int  # a gap has that of the last node that it hides
    node: Node
    is_lit: bool = False
    size: int = 0
    children: list["Twig"] = field(default_factory=list)
    column: float = 0


def lay_out(tree: SearchTree, plan: TreePlan) -> list[TreeRow]:
    """Returns the rows of the tree, from the top."""
    if plan.form is TreeForm.OUTLINE:
        return _outline(tree, plan)
    if plan.form is TreeForm.WHOLE:
        root = _whole(tree)
    elif plan.form is TreeForm.BRANCH:
        root = _open_branch(tree, plan)
    else:
        root = _shape(tree, plan)
    return _rows(root, plan)


def size_text(size: int) -> str:
    """Returns the size of a folded branch in three characters at most, rounded down."""
    if size == UNCOUNTED:
        return ""
    if size < 1000:
        return str(size)
    if size < 100_000:
        return f"{size // 1000}k"
    if size < 1_000_000:
        return f".{size // 100_000}M"
    return f"{size // 1_000_000}M"


# The lit branch


def _lit_branch(tree: SearchTree, most: int) -> list[Twig]:
    """Returns the lit branch from the root, with each twig as the only child of the one before."""
    lit = _lit_twigs(tree, most)
    for parent, child in pairwise(lit):
        parent.children = [child]
    return lit


def _lit_twigs(tree: SearchTree, most: int) -> list[Twig]:
    """Returns at most so many twigs. If the branch is longer, a gap hides its middle."""
    length = tree.level(tree.current) + 1
    if length <= most:
        return _lit_end(tree, tree.current, length)

    head = [_lit_twig(tree, ROOT)]
    if not head[0].node.name:  # the bottom of the stack is the root's child
        bottom = tree.current
        while tree.parent(bottom) != ROOT:
            bottom = tree.parent(bottom)
        head.append(_lit_twig(tree, bottom))
    tail = _lit_end(tree, tree.current, most - len(head) - 1)
    gap = _gap(length - len(head) - len(tail))
    return [*head, Twig(tree.parent(tail[0].number), gap, is_lit=True), *tail]


def _lit_end(tree: SearchTree, last: int, length: int) -> list[Twig]:
    numbers = [last]
    while len(numbers) < length:
        numbers.append(tree.parent(numbers[-1]))
    return [_lit_twig(tree, number) for number in reversed(numbers)]


def _lit_twig(tree: SearchTree, number: int) -> Twig:
    state = NodeState.TOP if number == tree.current else NodeState.LIT
    return Twig(number, tree.node(number)._replace(state=state), is_lit=True)


def _lit_levels(tree: SearchTree, plan: TreePlan) -> list[Twig]:
    """Returns the lit branch of a form that has a row for each level."""
    most = plan.levels - 1  # the last level is for the choices below the top
    if tree.node(tree.current).is_solution and not tree.children(tree.current):
        most = plan.levels
    return _lit_branch(tree, most)


def _gap(count: int) -> Node:
    return Node(MORE.format(n=count), NodeState.GAP)


def _is_above_gap(twig: Twig) -> bool:
    return any(child.is_lit and child.node.state is NodeState.GAP for child in twig.children)


def _open(tree: SearchTree, twig: Twig, numbers: Sequence[int]) -> None:
    """Gives the twig these children. It keeps the lit child that it has."""
    lit = {child.number: child for child in twig.children}
    twig.children = [lit.get(number) or Twig(number, tree.node(number)) for number in numbers]


def _fold(tree: SearchTree, twig: Twig) -> None:
    """Makes a finished twig stand for all that is below it."""
    if twig.node.state is not NodeState.FINISHED:
        return
    if tree.survey.keeps_shape:
        twig.size = UNCOUNTED if tree.children(twig.number) else 0
        return
    contents = tree.contents(twig.number)
    twig.size = contents.size
    if contents.has_solution:
        twig.node = twig.node._replace(is_solution=True)


# The whole tree


def _whole(tree: SearchTree) -> Twig:
    branch = _lit_end(tree, tree.current, tree.level(tree.current) + 1)
    lit = {twig.number: twig for twig in branch}

    def twig_in(slot: Slot, number: int, first_column: int) -> Twig:
        twig = lit.get(number) or Twig(number, tree.node(number))
        twig.column = _middle_of(slot, first_column)
        for child, child_slot in zip(tree.children(number), slot.children, strict=False):
            twig.children.append(twig_in(child_slot, child, first_column))
            first_column += count_tips(child_slot)
        return twig

    assert tree.survey.slots is not None
    return twig_in(tree.survey.slots, ROOT, 0)


def _middle_of(slot: Slot, first_column: int) -> float:
    return first_column + (count_tips(slot) - 1) / 2


# Only the lit branch open


def _open_branch(tree: SearchTree, plan: TreePlan) -> Twig:
    lit = _lit_levels(tree, plan)
    for twig in lit:
        if _is_above_gap(twig):
            continue
        _open(tree, twig, tree.children(twig.number))
        twig.children = _in_columns(twig.children, plan.columns)
        for column, child in enumerate(twig.children):
            child.column = column
            _fold(tree, child)
    for twig in lit:
        if twig is lit[0] or twig.node.state is NodeState.GAP:
            twig.column = (plan.columns - 1) / 2
    return lit[0]


def _in_columns(twigs: list[Twig], columns: int) -> list[Twig]:
    """Returns the twigs. If they are too many, gaps stand for those far from the latest."""
    if len(twigs) <= columns:
        return twigs
    pushed = [index for index, twig in enumerate(twigs) if twig.node.step is not None]
    room = max(1, columns - 2)  # a gap on each side takes a column
    start = max(pushed, default=0) // room * room
    shown = twigs[start : start + room]
    after = len(twigs) - start - len(shown)
    if start and len(shown) < columns:
        shown.insert(0, Twig(ROOT, Node(f"+{start}", NodeState.GAP)))
    if after and len(shown) < columns:
        shown.append(Twig(ROOT, Node(f"+{after}", NodeState.GAP)))
    return shown


# The shape of a queue's tree


def _shape(tree: SearchTree, plan: TreePlan) -> Twig:
    """Opens nodes while there are columns to spare: up the lit branch, and then down the others."""
    lit = _lit_levels(tree, plan)
    waiting = deque(reversed(list(enumerate(lit))))
    spare_columns = plan.columns - 1
    while waiting:
        level, twig = waiting.popleft()
        if _is_above_gap(twig) or twig.node.state in TO_COME:
            continue
        children = tree.children(twig.number)
        if not children:
            continue
        needed_columns = len(children) - 1
        if needed_columns <= spare_columns and level + 1 < plan.levels:
            spare_columns -= needed_columns
            _open(tree, twig, children)
            waiting.extend((level + 1, child) for child in twig.children if not child.is_lit)
        elif not twig.is_lit:
            twig.size = UNCOUNTED
    _give_columns(lit[0], 0)
    return lit[0]


def _give_columns(twig: Twig, first_column: int) -> int:
    """Gives each tip a column, and puts parents over their children. Returns the next column."""
    if not twig.children:
        twig.column = first_column
        return first_column + 1
    next_column = first_column
    for child in twig.children:
        next_column = _give_columns(child, next_column)
    twig.column = (twig.children[0].column + twig.children[-1].column) / 2
    return next_column


# From twigs to rows


def _rows(root: Twig, plan: TreePlan) -> list[TreeRow]:
    rows = [TreeRow(0, [_spot(root, None, plan)])]
    parents = [root]
    while any(parent.children for parent in parents):
        spots = []
        for parent in parents:
            for child in parent.children:
                spots.append(_spot(child, plan.x_of(parent.column), plan))
        rows.append(TreeRow(len(rows) * plan.level_lines, spots))
        parents = [child for parent in parents for child in parent.children]
    return rows


def _spot(twig: Twig, parent_x: int | None, plan: TreePlan) -> Spot:
    node = twig.node
    if node.state is NodeState.GAP:
        text = node.name
    elif plan.names is Names.DOTS:
        text = ""
    elif plan.names is Names.SHORT:
        text = clipped(node.with_result(node.short_name), plan.name_width)
    else:
        text = clipped(node.with_result(node.name), plan.name_width)
    return Spot(node, text, plan.x_of(twig.column), parent_x, twig.is_lit, twig.size)


# An outline


def _outline(tree: SearchTree, plan: TreePlan) -> list[TreeRow]:
    """Gives a line to each lit node, and the spare lines to the latest of the finished ones."""
    height = plan.room.height
    room_to_indent = max(0, plan.room.width - plan.name_width - AFTER_AN_OUTLINE_NAME)
    indent = WIDE_INDENT if room_to_indent >= WIDE_INDENT * height else 1
    most = max(FEWEST_LIT, min(height, room_to_indent + 1))
    has_root = bool(tree.node(ROOT).name)
    lit = _lit_branch(tree, most if has_root else most + 1)
    spare_lines = height - len(lit) if has_root else height - len(lit) + 1

    spots: list[Spot] = []  # from the bottom up
    for level in reversed(range(len(lit))):
        twig = lit[level]
        x = indent * (level if has_root else level - 1)
        numbers = _finished_children(tree, twig)
        shown = numbers[-spare_lines:] if spare_lines > 0 else []
        spare_lines -= len(shown)
        for number in reversed(shown):
            child = Twig(number, tree.node(number))
            _fold(tree, child)
            spots.append(Spot(child.node, child.node.name, x + indent, size=child.size))
        if twig.node.name:
            left_out = len(numbers) - len(shown)
            # A name that is longer than was expected gives up its indent, not its end.
            x = max(0, min(x, plan.room.width - AFTER_AN_OUTLINE_NAME - width(twig.node.name)))
            spots.append(Spot(twig.node, twig.node.name, x, is_lit=True, left_out=left_out))
    return [TreeRow(y, [spot]) for y, spot in enumerate(reversed(spots))]


def _finished_children(tree: SearchTree, twig: Twig) -> list[int]:
    """Returns the children of a lit twig that have been pushed, apart from the lit one."""
    if _is_above_gap(twig):
        return []
    pushed = [number for number in tree.children(twig.number) if number > ROOT]
    for lit_child in twig.children:
        pushed.remove(lit_child.number)
    return pushed
