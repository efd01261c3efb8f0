"""A maze's search tree at one step: its forks, its tips, and the branches that are untried."""

from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.runs.maze.timeline.tree import ROOT, Tree
from maze_anim.scene.board import GOAL_SIGN, START_SIGN
from maze_anim.scene.roles import Role
from maze_anim.scene.tree import WALKER, NodeLook, SearchTree
from maze_anim.words.language import Phrase, Text

from .board import widest_label
from .narration import Untried

FORK, DEAD_END, TO_COME = "o", "x", "?"
KEY = Phrase("o a fork"), Phrase("x a dead end")
UNTRIED, WAITS, NUMBERS = (
    Phrase("? not tried yet"),
    Phrase("? waiting"),
    Phrase("numbers count moves"),
)
STUBS = -(2**40)  # untried branches are numbered down from here


class MazeTree(SearchTree):
    def __init__(self, tree: Tree, moment: Moment, untried: Untried | None) -> None:
        self._tree, self._now, self._untried = tree, moment, untried
        self._stubs: list[Cell] = []

    @property
    def is_ready(self) -> bool:
        return self._tree.has_reached(self._now.step)

    @property
    def current(self) -> int:
        return self._tree.edge_at(self._now.step)

    @property
    def lit_role(self) -> Role:
        return Role.PATH if self._now.on_goal else Role.TRAIL

    @property
    def key(self) -> tuple[Text, ...]:
        return *KEY, UNTRIED if self._untried else WAITS, NUMBERS

    @property
    def widest(self) -> str:
        return WALKER + widest_label(self._now.maze)

    def level(self, node: int) -> int:
        return self._tree.level(node)

    def parent(self, node: int) -> int:
        return self._tree.parent(node)

    def children(self, node: int) -> list[int]:
        now, found = self._now, self._tree.children(node, self._now.step)
        if self._untried and node >= ROOT and self._tree.has_ended(node, now.step):
            tip = self._tree.node(node, now.step).cell
            fork = now.last_visit(tip)
            # A wrong stack can lose a fork while it still has a branch to try.
            may_have_more = fork == now or now.is_stacked(tip) or not now.stack_is_trail
            if fork and may_have_more and self._tree.edge_at(fork.step) == node:
                for cell in self._untried(now, fork):
                    found.append(STUBS - len(self._stubs))
                    self._stubs.append(cell)
        return found

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook:
        if node <= STUBS:
            return NodeLook(TO_COME, TO_COME + cell_name(self._stubs[STUBS - node]), Role.OPEN)
        cell, moves, is_waiting = self._tree.node(node, self._now.step)
        sign, role = self._sign(node, cell, has_children), self.lit_role if is_lit else Role.DONE
        if node == self.current:  # unless it is the walker, that is on its way back up the edge
            sign, role = (WALKER, Role.WALKER) if cell == self._now.cell else (sign, Role.DONE)
        if is_waiting:
            sign, role = sign if sign == GOAL_SIGN else TO_COME, Role.WAITING
        elif sign == GOAL_SIGN:
            role = Role.GOAL
        return NodeLook(sign, sign + cell_name(cell), role, str(moves) * (moves > 1))

    def _sign(self, node: int, cell: Cell, has_children: bool) -> str:
        if self._now.maze.is_goal(cell):
            return GOAL_SIGN
        return START_SIGN if node == ROOT else FORK if has_children else DEAD_END
