"""The search tree at one step. Its nodes are numbers, and are asked for only as they are drawn."""

from typing import NamedTuple, Protocol

from maze_anim.words.language import Text

from .roles import Role

WALKER = "@"


class NodeLook(NamedTuple):
    sign: str  # one character
    name: str  # in its place, where there is room
    role: Role
    edge: str = ""  # the label of the edge above it


class SearchTree(Protocol):
    @property
    def is_ready(self) -> bool: ...

    @property
    def current(self) -> int:
        """The branch from the root to this node is lit."""

    @property
    def lit_role(self) -> Role: ...

    @property
    def key(self) -> tuple[Text, ...]:
        """What each sign means."""

    @property
    def widest(self) -> str:
        """Of the names."""

    def level(self, node: int) -> int: ...

    def parent(self, node: int) -> int: ...

    def children(self, node: int) -> list[int]: ...

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook: ...
