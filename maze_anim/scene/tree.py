"""The search tree at one step. Its nodes are numbers, and are asked for only as they are drawn."""

from typing import NamedTuple, Protocol

from maze_anim.words.language import Text

from .roles import Role

WALKER = "@"


class NodeLook(NamedTuple):
    """How one node of the tree is to be drawn."""

    sign: str  # one character
    name: str  # drawn instead of the sign, where there is room
    role: Role
    edge: str = ""  # the label of the edge above it


class SearchTree(Protocol):
    """What a view needs to know in order to draw a tree."""

    @property
    def is_ready(self) -> bool:
        """Returns True if the tree has been worked out as far as this step."""

    @property
    def current(self) -> int:
        """Returns the node that the search is at. The branch from the root to it is lit."""

    @property
    def lit_role(self) -> Role:
        """Returns the role in which the lit branch is drawn."""

    @property
    def key(self) -> tuple[Text, ...]:
        """Returns the texts that say what each sign means."""

    @property
    def widest(self) -> str:
        """Returns a name that is as wide as that of any node."""

    def level(self, node: int) -> int:
        """Returns the number of edges between the root and this node."""

    def parent(self, node: int) -> int: ...

    def children(self, node: int) -> list[int]: ...

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook: ...
