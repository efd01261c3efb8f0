"""Chooses how a run's tree is drawn in a room of some size. It is the same at every step.

Lengths are in the characters and lines of a terminal. The web page stretches them.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from maze_anim.words.language import Phrase, Text

from .tree import ROOT, SearchTree, Sign, Slot, TreeSurvey

MOST_NODES = 160  # of a whole tree; no screen has room for more
MOST_COLUMNS = 40  # of a tree that keeps its shape, so that drawing stays quick
MOST_LEVELS = 30  # for the same reason
FEWEST_LEVELS = 5  # the root, the bottom of the stack, a gap, the top, and its choices
FEWEST_COLUMNS = 4  # in which a shape can be seen
AFTER_A_NAME = 2  # characters: a sign, such as "?", and a space
AFTER_A_FOLDED_NAME = 4  # characters: a triangle, two digits and a space
MOST_AFTER_A_NAME = 7  # characters; columns that are further apart are hard to follow
DOT_PITCH = 2  # characters: a dot and a space

# The lines that one level takes.
DOT_LINES = 1  # edges run beside the dots
NAME_LINES = 2  # the names, and the edges below them
ROOMY_LINES = 3  # with a line for the moves along an edge too

NODES_BELOW = Phrase("nodes below it", "tree")
MORE_BELOW = Phrase("more below it", "tree")
NOT_SHOWN = Phrase("earlier branches", "tree")


class Room(NamedTuple):
    width: int
    height: int


class TreeForm(StrEnum):
    WHOLE = "whole"  # each parent stands over its children
    BRANCH = "branch"  # only the lit branch is open, and each choice has a column
    SHAPE = "shape"  # as much of a queue's tree as fits
    OUTLINE = "outline"  # each node has a line


class Names(StrEnum):
    """What stands for a node. Unless names are full, a margin names the lit branch."""

    FULL = "full"
    SHORT = "short"
    DOTS = "dots"


class TreePlan(NamedTuple):
    form: TreeForm
    room: Room
    names: Names
    name_width: int
    margin: int = 0
    columns: int = 1
    pitch: int = 0  # from one column to the next
    level_lines: int = 1

    @property
    def levels(self) -> int:
        """Returns how many levels fit. The last needs no lines for edges."""
        return min(MOST_LEVELS, 1 + (self.room.height - 1) // self.level_lines)

    @property
    def has_sizes_beside(self) -> bool:
        """Returns True if the size of a folded branch fits beside its name."""
        return self.pitch >= self.name_width + AFTER_A_FOLDED_NAME

    def x_of(self, column: float) -> int:
        """Returns where the middle of a name in that column is."""
        return self.margin + (self.name_width - 1) // 2 + int(column * self.pitch)


def plan_for(survey: TreeSurvey, room: Room) -> TreePlan:
    """Returns the first form that fits, with the longest names that fit in it."""
    outline = TreePlan(TreeForm.OUTLINE, room, Names.FULL, survey.name_width)
    return next(_plans_that_fit(survey, room), outline)


def _plans_that_fit(survey: TreeSurvey, room: Room) -> Iterator[TreePlan]:
    margin = survey.name_width + 1
    named = [TreePlan(TreeForm.WHOLE, room, Names.FULL, survey.name_width)]
    if survey.short_width:
        named.append(TreePlan(TreeForm.WHOLE, room, Names.SHORT, survey.short_width, margin))
    dots = TreePlan(
        TreeForm.WHOLE, room, Names.DOTS, 1, margin + 1, pitch=DOT_PITCH, level_lines=DOT_LINES
    )
    dot_columns = min(MOST_COLUMNS, (room.width - dots.margin + 1) // DOT_PITCH)

    if survey.slots is not None:
        tips = count_tips(survey.slots)
        levels = _count_levels(survey.slots)
        for plan in named:
            for lines in (ROOMY_LINES, NAME_LINES):
                whole = _with_columns(plan, tips)._replace(level_lines=lines)
                if _names_fit(whole) and levels <= whole.levels:
                    yield whole
        if survey.keeps_shape and tips <= dot_columns and levels <= dots.levels:
            yield dots._replace(columns=tips)

    if survey.keeps_shape:
        if dot_columns >= FEWEST_COLUMNS and dots.levels >= FEWEST_LEVELS:
            yield dots._replace(form=TreeForm.SHAPE, columns=dot_columns)
    elif survey.choices:
        for plan in named:
            branch = _with_columns(plan, survey.choices)._replace(form=TreeForm.BRANCH)
            branch = branch._replace(level_lines=NAME_LINES)
            if not branch.has_sizes_beside:  # those of the last level need a line below it
                branch = branch._replace(room=Room(room.width, room.height - 1))
            if _names_fit(branch) and branch.levels >= FEWEST_LEVELS:
                yield branch


def _with_columns(plan: TreePlan, columns: int) -> TreePlan:
    # The last column needs no space after it.
    pitch = (plan.room.width - plan.margin + 1) // columns
    return plan._replace(columns=columns, pitch=min(pitch, plan.name_width + MOST_AFTER_A_NAME))


def _names_fit(plan: TreePlan) -> bool:
    return plan.pitch >= plan.name_width + AFTER_A_NAME


def key_for(survey: TreeSurvey, form: TreeForm) -> dict[Sign, Text]:
    """Returns the signs that this form uses, each with its meaning."""
    key = dict(survey.key)
    if form is TreeForm.OUTLINE:
        for sign in (Sign.UNTRIED, Sign.WAITING, Sign.RULED_OUT):
            key.pop(sign, None)
    if form in (TreeForm.OUTLINE, TreeForm.SHAPE):
        key.pop(Sign.MOVES, None)
    if form is not TreeForm.WHOLE:
        key[Sign.FOLDED] = MORE_BELOW if survey.keeps_shape else NODES_BELOW
    if form is TreeForm.OUTLINE:
        key[Sign.LEFT_OUT] = NOT_SHOWN
    return key


def slots_of(last: SearchTree, tree_at: Callable[[int], SearchTree]) -> Slot | None:
    """Returns the slots that a run needs, given its last tree, or None if they are too many."""
    count = 0

    def slot_of(number: int) -> Slot:
        nonlocal count
        count += 1
        step = last.node(number).step
        if step is None or count > MOST_NODES:
            return Slot()
        children = [slot_of(child) for child in last.children(number)[:MOST_NODES]]
        # A branch that was untried at first is gone in the end, if a loop led into it.
        at_first = tree_at(step).children(number)
        children += [Slot()] * (len(at_first) - len(children))
        return Slot(tuple(children))

    slots = slot_of(ROOT)
    return slots if count <= MOST_NODES else None


def count_tips(slot: Slot) -> int:
    return sum(map(count_tips, slot.children)) or 1


def _count_levels(slot: Slot) -> int:
    return 1 + max(map(_count_levels, slot.children), default=0)
