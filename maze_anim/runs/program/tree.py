"""A function's calls as a tree, with what each returned."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property

from maze_anim.scene.tree import (
    ON_THE_STACK,
    ROOT,
    Contents,
    Node,
    NodeState,
    SearchTree,
    Sign,
    TreeSurvey,
)
from maze_anim.scene.tree_form import slots_of
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import clipped, width

from .board import Cells
from .history.calls import CallHistory, CallNode
from .history.containers import TIME, text_of
from .panes import WIDEST_ENTRY, call_label

MEASURED = 500  # calls, to find the widest name; a whole tree has fewer
WIDEST_RESULT = 12  # columns
SUCCESS = "True"  # a call that returns this has found a solution

RETURNED = Phrase("returned", "tree")
RESULT = Phrase("its result", "tree")
RETURNED_TRUE = Phrase("returned True", "tree")


class CallTrees:
    """Gives the tree of the calls at any time."""

    def __init__(
        self, calls: CallHistory, cells: Cells | None, step_at: Callable[[int], int]
    ) -> None:
        """`cells` is what lights cells on the board, which may be these calls."""
        self.calls = calls
        self.step_at = step_at
        self._reading = cells.reading if cells and cells.holder is calls else None
        self._child_numbers: dict[int, list[int]] = {}

        # For each call: how many calls it led to, and the time of the last of them.
        self.sizes = [0] * len(calls.nodes)
        self.last_times = [node.time for node in calls.nodes]
        for node in reversed(calls.calls):
            parent = _parent_number(node)
            self.sizes[parent] += 1 + self.sizes[node.number]
            self.last_times[parent] = max(self.last_times[parent], self.last_times[node.number])

    def at(self, time: int) -> SearchTree:
        return CallTree(self, time)

    @cached_property
    def survey(self) -> TreeSurvey:
        end = max((event.time for event in self.calls.events[-1:]), default=0)
        last = self.at(end)
        nodes = [last.node(call.number) for call in self.calls.calls[:MEASURED]]
        key: dict[Sign, Text] = {Sign.LIT: ON_THE_STACK, Sign.FINISHED: RETURNED}
        if any(node.result for node in nodes):
            key[Sign.RESULT] = RESULT
        if any(node.is_solution for node in nodes):
            key[Sign.SOLUTION] = RETURNED_TRUE
        return TreeSurvey(
            key=key,
            name_width=max((width(node.with_result(node.name)) for node in nodes), default=0),
            short_width=max(
                (width(node.with_result(node.short_name)) for node in nodes), default=0
            ),
            slots=slots_of(last, lambda step: last),  # a call never loses a child
        )

    def child_numbers(self, call: CallNode) -> list[int]:
        if call.number not in self._child_numbers:
            self._child_numbers[call.number] = [child.number for child in call.children]
        return self._child_numbers[call.number]

    def node(self, call: CallNode, time: int) -> Node:
        name = clipped(call_label(self.calls, call), WIDEST_ENTRY)
        arguments = self.calls.telling_text(call).replace(", ", ",")
        result = _result(call, time)
        cell = None
        if self._reading:
            cell = self._reading.cell_of(self.calls.telling_arguments(call), call.time)
        return Node(
            name,
            NodeState.FINISHED,
            short_name=clipped(arguments, WIDEST_ENTRY) or name,
            is_solution=result == SUCCESS,
            step=self.step_at(call.time),
            cell=cell,
            result=clipped(result, WIDEST_RESULT),
        )


class CallTree(SearchTree):
    def __init__(self, trees: CallTrees, time: int) -> None:
        self._trees = trees
        self._nodes = trees.calls.nodes
        self._time = time
        running = trees.calls.running(time)
        self._current = running[-1].number if running else ROOT

    @property
    def survey(self) -> TreeSurvey:
        return self._trees.survey

    @property
    def current(self) -> int:
        return self._current

    def level(self, node: int) -> int:
        level = 0
        while node != ROOT:
            node = self.parent(node)
            level += 1
        return level

    def parent(self, node: int) -> int:
        return _parent_number(self._nodes[node])

    def children(self, node: int) -> list[int]:
        call = self._nodes[node]
        made = bisect_right(call.children, self._time, key=TIME)
        return self._trees.child_numbers(call)[:made]

    def node(self, node: int) -> Node:
        if node == ROOT:
            return Node("", NodeState.FINISHED, step=0)
        return self._trees.node(self._nodes[node], self._time)

    def contents(self, node: int) -> Contents:
        size = 0
        waiting = [node]
        while waiting:
            call = waiting.pop()
            if self._trees.last_times[call] <= self._time:
                size += self._trees.sizes[call]
            else:  # a generator that has paused, and will make more calls
                children = self.children(call)
                size += len(children)
                waiting.extend(children)
        return Contents(size, has_solution=_result(self._nodes[node], self._time) == SUCCESS)


def _parent_number(call: CallNode) -> int:
    return call.parent.number if call.parent else ROOT


def _result(call: CallNode, time: int) -> str:
    """Returns what the call has returned by that time, or "" if that is nothing."""
    if not call.ending or call.ending.time > time:
        return ""
    result = text_of(call.ending.value, call.ending.time)
    return "" if result == "None" else result
