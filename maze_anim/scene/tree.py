"""The search tree at one step. Its nodes are numbers, and are asked for only as they are drawn."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from maze_anim.mazes.moves import Cell
from maze_anim.words.language import Phrase, Text

ROOT = 0


class NodeState(StrEnum):
    """How far the search has got with a node."""

    LIT = "lit"  # it is on the way from the root to the top
    TOP = "top"  # the search is here
    FINISHED = "finished"
    RULED_OUT = "ruledOut"
    UNTRIED = "untried"
    WAITING = "waiting"  # in a queue
    NEXT = "next"  # the next step pushes it
    FAILS_NEXT = "failsNext"  # the next step rules it out
    GAP = "gap"  # it stands for nodes that there is no room for


TO_COME = frozenset({NodeState.UNTRIED, NodeState.WAITING, NodeState.NEXT, NodeState.FAILS_NEXT})


class Sign(StrEnum):
    """What the key under a tree can explain."""

    LIT = "lit"
    TOP = "top"
    FINISHED = "finished"
    UNTRIED = "untried"
    NEXT = "next"
    WAITING = "waiting"
    RULED_OUT = "ruledOut"
    SOLUTION = "solution"
    RESULT = "result"
    FOLDED = "folded"
    FOLDED_SOLUTION = "foldedSolution"
    LEFT_OUT = "leftOut"
    MOVES = "moves"


ON_THE_STACK = Phrase("on the stack", "tree")
TRIED = Phrase("tried", "tree")
NOT_TRIED_YET = Phrase("not tried yet", "tree")


class Node(NamedTuple):
    name: str  # as the stack has it; a root that is not on the stack has none
    state: NodeState
    short_name: str = ""  # what tells it from its siblings
    is_solution: bool = False
    step: int | None = None  # that pushed it
    cell: Cell | None = None  # where it is on the board
    moves: int = 0  # along the edge above it
    result: str = ""  # what a call has returned

    def with_result(self, name: str) -> str:
        return f"{name}→{self.result}" if self.result else name


class Contents(NamedTuple):
    """What is below a finished node."""

    size: int
    has_solution: bool


class Slot(NamedTuple):
    """The room that a node needs in a whole tree: a slot for each child that it will ever have."""

    children: tuple["Slot", ...] = ()


class TreeSurvey(NamedTuple):
    """What is true of a run's tree at every step. A form is chosen from this, so nothing jumps."""

    key: Mapping[Sign, Text]  # the signs that it can have, and what they mean
    name_width: int
    short_width: int = 0  # or 0, if its nodes have no short names
    choices: int = 0  # the most children of a node, or 0 if children are not choices
    slots: Slot | None = None  # those of the root, if the tree is small enough to be drawn whole
    keeps_shape: bool = False  # it grows in many places by turns, as a queue's does
    short_key: Sequence[Text] = ()  # what the short names mean


class SearchTree(Protocol):
    """What a layout needs. The root is 0, and a node that was never pushed is negative."""

    @property
    def survey(self) -> TreeSurvey: ...

    @property
    def is_ready(self) -> bool:
        """Returns True if the tree has been worked out as far as this step."""
        return True

    @property
    def current(self) -> int:
        """Returns the node that the search is at. The branch from the root to it is lit."""

    def level(self, node: int) -> int:
        """Returns the number of edges between the root and this node."""

    def parent(self, node: int) -> int: ...

    def children(self, node: int) -> Sequence[int]:
        """Returns the children from left to right. Those that are still to come are the last."""

    def node(self, node: int) -> Node:
        """Returns the node. One that has been pushed is FINISHED: the layout lights the branch."""

    def contents(self, node: int) -> Contents:
        """Returns what is below a finished child of a lit node."""


class QuizTree(SearchTree):
    """A tree without anything that is still to come, since that would tell the answer."""

    def __init__(self, tree: SearchTree, keeps_form: bool = False) -> None:
        """A lesson sets `keeps_form`, since its tree must not jump when the answer is played."""
        self._tree = tree
        self._keeps_form = keeps_form

    @property
    def survey(self) -> TreeSurvey:
        survey = self._tree.survey
        if self._keeps_form:
            return survey
        key = dict(survey.key)
        key.pop(Sign.UNTRIED, None)
        # A whole tree keeps room for the nodes to come, and even that room would tell.
        return survey._replace(key=key, slots=None)

    @property
    def is_ready(self) -> bool:
        return self._tree.is_ready

    @property
    def current(self) -> int:
        return self._tree.current

    def level(self, node: int) -> int:
        return self._tree.level(node)

    def parent(self, node: int) -> int:
        return self._tree.parent(node)

    def children(self, node: int) -> list[int]:
        children = self._tree.children(node)
        return [child for child in children if self.node(child).state not in TO_COME]

    def node(self, node: int) -> Node:
        return self._tree.node(node)

    def contents(self, node: int) -> Contents:
        return self._tree.contents(node)
