"""A maze's search tree: its forks, its tips, and the branches that are untried."""

from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.runs.maze.timeline.timeline import Timeline
from maze_anim.scene.tree import (
    NOT_TRIED_YET,
    ON_THE_STACK,
    ROOT,
    TRIED,
    Contents,
    Node,
    NodeState,
    SearchTree,
    Sign,
    TreeSurvey,
)
from maze_anim.scene.tree_form import slots_of
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import width

from .board import widest_label
from .narration import Untried

LONGEST_WHOLE = 600  # steps; a longer walk is not run to its end to see if its tree fits

TO_THE_WALKER = Phrase("to the walker", "tree")
VISITED = Phrase("visited", "tree")
WAITING = Phrase("waiting", "tree")
GOAL = Phrase("a goal", "tree")
MOVES = Phrase("moves", "tree")

# A stub is an untried branch. The recorded tree has no node for it, so stubs are numbered
# down from here, far below any real node.
FIRST_STUB = -(2**40)


class MazeTrees:
    """Gives the tree of a walk at any step."""

    def __init__(self, timeline: Timeline, untried: Untried | None) -> None:
        self.timeline = timeline
        self.untried = untried
        start = timeline.at(0)
        # Only a stack that retraces its pushes finishes one branch before it begins the next.
        has_stack = untried is not None and start.stack_is_trail
        self.survey = TreeSurvey(
            key=self._key(has_stack),
            name_width=width(widest_label(start.maze)),
            choices=_most_ways_on(start),
            keeps_shape=not has_stack,
        )
        end = timeline.at(LONGEST_WHOLE)
        if end.is_last:
            timeline.tree.grow(end.step)
            self.survey = self.survey._replace(slots=slots_of(self.at(end.step), self.at))

    def at(self, step: int) -> SearchTree:
        return MazeTree(self, self.timeline.at(step))

    def _key(self, has_stack: bool) -> dict[Sign, Text]:
        key: dict[Sign, Text] = {Sign.LIT: TO_THE_WALKER, Sign.FINISHED: VISITED}
        if has_stack:
            key = {Sign.LIT: ON_THE_STACK, Sign.FINISHED: TRIED}
        if self.untried:
            key[Sign.UNTRIED] = NOT_TRIED_YET
        elif self.timeline.at(0).added:
            key[Sign.WAITING] = WAITING
        key[Sign.SOLUTION] = GOAL
        key[Sign.MOVES] = MOVES
        return key


def _most_ways_on(start: Moment) -> int:
    """Returns the most branches that a fork can have. Only the start has no way back."""
    from_start = start.maze.neighbours(start.cell, start.order)
    return max(len(start.order) - 1, len(from_start))


class MazeTree(SearchTree):
    def __init__(self, trees: MazeTrees, now: Moment) -> None:
        self._trees = trees
        self._tree = trees.timeline.tree
        self._now = now
        self._stubs: list[Cell] = []
        # The page lays a tree out in several sizes, so these are worked out only once.
        self._children: dict[int, list[int]] = {}
        self._nodes: dict[int, Node] = {}

    @property
    def survey(self) -> TreeSurvey:
        return self._trees.survey

    @property
    def is_ready(self) -> bool:
        return self._tree.has_reached(self._now.step)

    @property
    def current(self) -> int:
        return self._tree.edge_at(self._now.step)

    def level(self, node: int) -> int:
        return self._tree.level(node)

    def parent(self, node: int) -> int:
        return self._tree.parent(node)

    def children(self, node: int) -> list[int]:
        if node not in self._children:
            children = self._tree.children(node, self._now.step)
            for cell in self._untried_branches(node):
                children.append(FIRST_STUB - len(self._stubs))
                self._stubs.append(cell)
            self._children[node] = children
        return self._children[node]

    def node(self, node: int) -> Node:
        if node not in self._nodes:
            self._nodes[node] = self._new_node(node)
        return self._nodes[node]

    def contents(self, node: int) -> Contents:
        return self._tree.contents(node, self._now.step)

    def _new_node(self, node: int) -> Node:
        if node <= FIRST_STUB:
            cell = self._stubs[FIRST_STUB - node]
            return Node(cell_name(cell), NodeState.UNTRIED, cell=cell)

        now = self._now
        cell, moves, step = self._tree.end(node, now.step)
        if node == self.current and cell != now.cell:  # the walker is on its way back up
            cell = now.cell
            moves = 0
            step = now.step
        if step is None:
            return Node(cell_name(cell), NodeState.WAITING, cell=cell, moves=moves)
        is_goal = now.maze.is_goal(cell)
        return Node(
            cell_name(cell),
            NodeState.FINISHED,
            is_solution=is_goal,
            step=step,
            cell=cell,
            moves=moves,
        )

    def _untried_branches(self, node: int) -> list[Cell]:
        now = self._now
        untried = self._trees.untried
        if not untried or node < ROOT or not self._tree.has_ended(node, now.step):
            return []
        tip = self._tree.end(node, now.step).cell
        fork = now.last_visit(tip)
        if not fork or self._tree.edge_at(fork.step) != node:
            return []
        # A wrong stack can lose a fork while it still has a branch to try.
        may_have_more = fork == now or now.is_stacked(tip) or not now.stack_is_trail
        return untried(now, fork) if may_have_more else []
