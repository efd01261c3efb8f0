"""The search tree at one step: what each node is, and which branch is lit."""

from typing import NamedTuple

from ..moves import Cell
from ..timeline.moment import Moment
from ..timeline.tree import ROOT, Tree
from .roles import GOAL_SIGN, START_SIGN, Role

WALKER, FORK, DEAD_END, WAITING = "@", "o", "x", "?"
KEY = "o fork  x end  number: moves"


class NodeLook(NamedTuple):
    cell: Cell
    sign: str
    role: Role
    moves: int  # along the edge above it


class SearchTree(NamedTuple):
    tree: Tree
    moment: Moment

    @property
    def is_ready(self) -> bool:
        return self.tree.has_reached(self.moment.step)

    @property
    def current(self) -> int:
        return self.tree.edge_at(self.moment.step)

    @property
    def lit_role(self) -> Role:
        """Of the branch from the start to the walker."""
        return Role.PATH if self.moment.on_goal else Role.TRAIL

    def children(self, node: int) -> list[int]:
        return self.tree.children(node, self.moment.step)

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook:
        cell, moves, is_waiting = self.tree.node(node, self.moment.step)
        is_goal = self.moment.maze.is_goal(cell)
        if node == self.current:
            if cell == self.moment.cell:
                return NodeLook(cell, WALKER, Role.WALKER, moves)
            is_lit = False  # the walker has left it, and is on its way back up the edge
        if is_waiting:
            return NodeLook(cell, GOAL_SIGN if is_goal else WAITING, Role.WAITING, moves)
        if is_goal:
            return NodeLook(cell, GOAL_SIGN, Role.GOAL, moves)
        sign = START_SIGN if node == ROOT else FORK if has_children else DEAD_END
        return NodeLook(cell, sign, self.lit_role if is_lit else Role.DONE, moves)
