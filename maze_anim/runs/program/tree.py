"""A function's calls as a tree, with what each returned."""

from maze_anim.runs.branches import ROOT
from maze_anim.scene.roles import Role
from maze_anim.scene.tree import NodeLook, SearchTree
from maze_anim.words.language import Phrase
from maze_anim.words.wording import clipped

from .histories import CallHistory

KEY = Phrase("arguments → result"), Phrase("o running"), Phrase("x returned"), "T True", "F False"
SIGNS = {"True": "T", "False": "F"}
RUNNING, RETURNED, TOP = "o", "x", "▪"
WIDEST = 14


class CallTree(SearchTree):
    is_ready, lit_role, key = True, Role.TRAIL, KEY

    def __init__(self, calls: CallHistory, time: int, widest: str) -> None:
        self._calls, self._branches, self._step = calls, calls.branches, calls.done(time)
        self._widest = widest

    @property
    def current(self) -> int:
        return self._branches.node_at[self._step]

    @property
    def widest(self) -> str:
        return self._widest

    def level(self, node: int) -> int:
        return len(self._branches.branch(node))

    def parent(self, node: int) -> int:
        return self._branches.parent[node]

    def children(self, node: int) -> list[int]:
        return [*self._branches.children(node, self._step)]

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook:
        if node == ROOT:
            return NodeLook(TOP, TOP, Role.WALKER if node == self.current else Role.TRAIL)
        name, value = node_name(self._calls, node, self._step)
        if is_lit:
            return NodeLook(RUNNING, name, Role.WALKER if node == self.current else Role.TRAIL)
        return NodeLook(
            SIGNS.get(value, RETURNED), name, Role.PATH if value == "True" else Role.DONE
        )


def node_name(calls: CallHistory, node: int, step: int) -> tuple[str, str]:
    """With what it has returned by this step."""
    ended, arguments = calls.branches.popped_at[node], calls.short(calls.calls[node - 1])
    value = calls.candidate.changes[ended - 1].what[1] if ended <= step else "None"
    result = "" if value == "None" else f"→{SIGNS.get(value, value)}"
    return clipped(arguments.replace(", ", ",") + result, WIDEST) or RUNNING, value
