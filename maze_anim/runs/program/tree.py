"""A function's calls as a tree, with what each returned."""

from bisect import bisect_right

from maze_anim.scene.roles import Role
from maze_anim.scene.tree import NodeLook, SearchTree
from maze_anim.words.language import Phrase
from maze_anim.words.wording import clipped

from .history.calls import CallHistory, CallNode
from .history.containers import TIME, text_of

KEY = Phrase("arguments → result"), Phrase("o running"), Phrase("x returned"), "T True", "F False"
SIGNS = {"True": "T", "False": "F"}
RUNNING = "o"
RETURNED = "x"
TOP = "▪"
WIDEST = 14  # columns of a name


class CallTree(SearchTree):
    is_ready = True
    lit_role = Role.TRAIL
    key = KEY

    def __init__(self, calls: CallHistory, time: int, widest: str) -> None:
        self._calls = calls
        self._time = time
        self._widest = widest
        running = calls.running(time)
        self._current = running[-1].number if running else 0

    @property
    def current(self) -> int:
        return self._current

    @property
    def widest(self) -> str:
        return self._widest

    def level(self, node: int) -> int:
        level = 0
        while node:
            node = self.parent(node)
            level += 1
        return level

    def parent(self, node: int) -> int:
        parent = self._calls.nodes[node].parent
        return parent.number if parent else 0

    def children(self, node: int) -> list[int]:
        children = self._calls.nodes[node].children
        return [child.number for child in children[: bisect_right(children, self._time, key=TIME)]]

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook:
        lit_role = Role.WALKER if node == self.current else Role.TRAIL
        if not node:
            return NodeLook(TOP, TOP, lit_role)
        call = self._calls.nodes[node]
        name = node_name(self._calls, call, self._time)
        if is_lit:
            return NodeLook(RUNNING, name, lit_role)
        result = _result(call, self._time)
        role = Role.PATH if result == "True" else Role.DONE
        return NodeLook(SIGNS.get(result, RETURNED), name, role)


def node_name(calls: CallHistory, node: CallNode, time: int) -> str:
    """Returns its arguments, with what it has returned by that time."""
    name = calls.telling_text(node).replace(", ", ",")
    result = _result(node, time)
    if result != "None":
        name += f"→{SIGNS.get(result, result)}"
    return clipped(name, WIDEST) or RUNNING


def _result(node: CallNode, time: int) -> str:
    if node.ending and node.ending.time <= time:
        return text_of(node.ending.value, time)
    return "None"
