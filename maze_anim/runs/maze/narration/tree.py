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

FORK = "o"
DEAD_END = "x"
TO_COME = "?"

KEY = Phrase("o a fork"), Phrase("x a dead end")
UNTRIED = Phrase("? not tried yet")
WAITS = Phrase("? waiting")
NUMBERS = Phrase("numbers count moves")

# A stub is an untried branch. The recorded tree has no node for it, so stubs are numbered
# down from here, far below any real node.
FIRST_STUB = -(2**40)


class MazeTree(SearchTree):
    def __init__(self, tree: Tree, moment: Moment, untried: Untried | None) -> None:
        self._tree = tree
        self._now = moment
        self._untried = untried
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
        to_come = UNTRIED if self._untried else WAITS
        return (*KEY, to_come, NUMBERS)

    @property
    def widest(self) -> str:
        return WALKER + widest_label(self._now.maze)

    def level(self, node: int) -> int:
        return self._tree.level(node)

    def parent(self, node: int) -> int:
        return self._tree.parent(node)

    def children(self, node: int) -> list[int]:
        children = self._tree.children(node, self._now.step)
        for cell in self._untried_branches(node):
            children.append(FIRST_STUB - len(self._stubs))
            self._stubs.append(cell)
        return children

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook:
        if node <= FIRST_STUB:
            stub = self._stubs[FIRST_STUB - node]
            return NodeLook(TO_COME, TO_COME + cell_name(stub), Role.OPEN)

        cell, moves, is_waiting = self._tree.node(node, self._now.step)
        sign = self._sign(node, cell, has_children)
        role = self.lit_role if is_lit else Role.DONE
        if node == self.current:
            if cell == self._now.cell:
                sign = WALKER
                role = Role.WALKER
            else:  # the walker has left this node, and is on its way back up
                role = Role.DONE
        if is_waiting:
            role = Role.WAITING
            if sign != GOAL_SIGN:
                sign = TO_COME
        elif sign == GOAL_SIGN:
            role = Role.GOAL
        number = str(moves) if moves > 1 else ""
        return NodeLook(sign, sign + cell_name(cell), role, number)

    def _untried_branches(self, node: int) -> list[Cell]:
        now = self._now
        if not self._untried or node < ROOT or not self._tree.has_ended(node, now.step):
            return []
        tip = self._tree.node(node, now.step).cell
        fork = now.last_visit(tip)
        if not fork or self._tree.edge_at(fork.step) != node:
            return []
        # A wrong stack can lose a fork while it still has a branch to try.
        may_have_more = fork == now or now.is_stacked(tip) or not now.stack_is_trail
        return self._untried(now, fork) if may_have_more else []

    def _sign(self, node: int, cell: Cell, has_children: bool) -> str:
        if self._now.maze.is_goal(cell):
            return GOAL_SIGN
        if node == ROOT:
            return START_SIGN
        return FORK if has_children else DEAD_END
