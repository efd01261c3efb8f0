"""Records the layouts of a run's tree for the web page, which stretches one to fill its pane.

A step changes few rows of a tree, so each node and each row is stored once, and a step lists the
numbers of its rows. The page's scripts read each tuple by position.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from maze_anim.mazes.moves import Cell
from maze_anim.scene.tree import NodeState, QuizTree, SearchTree, Sign
from maze_anim.scene.tree_form import Names, Room, TreeForm, TreePlan, key_for, plan_for
from maze_anim.scene.tree_layout import Spot, lay_out, size_text
from maze_anim.words.language import Phrase
from maze_anim.words.wording import width

LARGE_ROOM = Room(80, 25)
SMALL_ROOM = Room(41, 16)  # its text can still be read on a phone
PLACES_IN_A_COLUMN = 4  # so that a parent can stand between two columns

# The page tells these by their colours alone, so its key explains those that a tree uses.
COLOURS = {
    Sign.TOP: Phrase("the search is here", "tree"),
    Sign.NEXT: Phrase("the next push", "tree"),
    Sign.FOLDED_SOLUTION: Phrase("a solution at or below it", "tree"),
}


@dataclass
class PageLayout:
    """One way to draw the tree, with the room that its largest step needs."""

    plan: TreePlan
    is_for_quiz: bool = False
    rows: int = 1
    right: int = 0  # the last place that is used; in an outline, the last character
    colours: set[Sign] = field(default_factory=set)  # those that some step uses


class TreeRecorder:
    def __init__(self, first: SearchTree, has_quiz: bool) -> None:
        self._survey = first.survey
        self._layouts = [PageLayout(plan) for plan in _plans(first)]
        # Under Predict the page leaves out the nodes to come. A whole tree would still tell.
        if has_quiz and self._layouts[-1].plan.form is TreeForm.WHOLE:
            self._layouts.append(PageLayout(_plans(QuizTree(first))[-1], is_for_quiz=True))
        self._nodes: dict[Hashable, int] = {}
        self._rows: dict[Hashable, int] = {}
        self._cells: dict[str, Cell] = {}

    def step_values(self, tree: SearchTree) -> dict[int | str, Hashable]:
        """Returns the numbers of the rows that each layout has at this step."""
        values: dict[int | str, Hashable] = {}
        for index, layout in enumerate(self._layouts):
            rows = lay_out(QuizTree(tree) if layout.is_for_quiz else tree, layout.plan)
            layout.rows = max(layout.rows, len(rows))
            numbers = []
            for row in rows:
                for spot in row.spots:
                    layout.colours.update(_colours_of(spot, layout.plan))
                value = tuple(self._spot_value(spot, layout) for spot in row.spots)
                numbers.append(self._rows.setdefault(value, len(self._rows)))
            values[f"tree{index}"] = tuple(numbers)
        return values

    def tables(self) -> dict[str, Any]:
        """Returns what the steps' numbers refer to. Call it after the last step."""
        return {
            "layouts": [self._layout_value(layout) for layout in self._layouts],
            "nodes": list(self._nodes),
            "rows": list(self._rows),
            "cells": list(self._cells.items()),
        }

    def _spot_value(self, spot: Spot, layout: PageLayout) -> Hashable:
        node = spot.node
        if node.cell:
            self._cells[node.name] = node.cell
        size = size_text(spot.size) if spot.size else None
        step = node.step
        look = (node.name, spot.text, node.state, node.is_solution, step, node.moves, size)
        number = self._nodes.setdefault(look, len(self._nodes))

        if layout.plan.form is TreeForm.OUTLINE:
            notes = (node.result, size or "", spot.left_out or "")
            end = spot.x + width(spot.text) + sum(width(f"→ {note} ") for note in notes if note)
            layout.right = max(layout.right, end)
            return number, spot.x, None, spot.is_lit, node.result, spot.left_out

        first_x = layout.plan.x_of(0)
        parent_x = None if spot.parent_x is None else spot.parent_x - first_x
        if node.state is not NodeState.GAP or not spot.is_lit:
            layout.right = max(layout.right, spot.x - first_x)
        return number, spot.x - first_x, parent_x, spot.is_lit

    def _layout_value(self, layout: PageLayout) -> dict[str, Any]:
        plan = layout.plan
        key = key_for(self._survey, plan.form)
        for sign in layout.colours:
            key[sign] = COLOURS[sign]
        short_key = self._survey.short_key if plan.names is Names.SHORT else ()
        return {
            "form": plan.form,
            "hasDots": plan.names is Names.DOTS,
            "isForQuiz": layout.is_for_quiz,
            "margin": plan.margin,
            "nameWidth": plan.name_width,
            "placesInAColumn": PLACES_IN_A_COLUMN,
            "right": layout.right,
            "rows": layout.rows,
            "key": [(sign, str(key[sign])) for sign in Sign if sign in key],
            "shortKey": [str(words) for words in short_key],
        }


def _colours_of(spot: Spot, plan: TreePlan) -> list[Sign]:
    colours = []
    if spot.node.state is NodeState.TOP:
        colours.append(Sign.TOP)
    if spot.node.state is NodeState.NEXT:
        colours.append(Sign.NEXT)
    has_triangle = spot.size and plan.form is not TreeForm.OUTLINE
    if has_triangle and spot.node.is_solution:
        colours.append(Sign.FOLDED_SOLUTION)
    return colours


def _plans(tree: SearchTree) -> list[TreePlan]:
    """Returns the plans for a large pane and for a small one, or one plan that suits both."""
    large = plan_for(tree.survey, LARGE_ROOM)._replace(pitch=PLACES_IN_A_COLUMN)
    small = plan_for(tree.survey, SMALL_ROOM)._replace(pitch=PLACES_IN_A_COLUMN)
    if small.form is TreeForm.WHOLE and small.names is large.names:
        return [small]
    return [large, small]
