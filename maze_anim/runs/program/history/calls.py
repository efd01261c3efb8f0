"""The calls of the functions that recursed: their stack at any time, and their tree."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from maze_anim.runs.program.recorder.values import LIST, LONGEST_SHORT_LIST, LONGEST_SHORT_TEXT

from .containers import TIME, ContainerHistory, Entry, is_plain, text_of

# What can happen to a call:
CALLED = "called"
RETURNS = "returns"
RAISES = "raises"
YIELDS = "yields"
RESUMES = "resumes"
CLOSED = "closed"  # a generator that was given up
SWITCHED = "switched"  # generators left the stack, or came back to it
ENDINGS = RETURNS, RAISES, CLOSED


class CallRecord(NamedTuple):
    """One thing that happened to a thread's calls, as the log has it."""

    time: int
    kind: str
    value: Entry = None  # the arguments, or what was returned, raised or yielded
    call: int = 0
    function: int = 0
    kept: int = 0  # for a switch: so many calls stay on the stack,
    pushed: Sequence[int] = ()  # and these come on top


@dataclass(eq=False, slots=True)
class CallNode:
    number: int  # the root, above the first calls, is 0
    function: str
    arguments: Sequence[Entry]
    parent: "CallNode | None"
    time: int
    children: list["CallNode"] = field(default_factory=list)
    ending: "CallEvent | None" = None


class Link(NamedTuple):
    """A stack, as its top and the rest. Stacks share their lower parts, so keeping all is cheap."""

    node: CallNode
    below: "Link | None"


class CallEvent(NamedTuple):
    time: int
    kind: str
    node: CallNode
    value: Entry
    stack: Link | None  # after it


class CallHistory:
    def __init__(self, records: Iterable[CallRecord], names: Mapping[int, str]) -> None:
        """`names` has the functions that recursed. The calls of others are left out."""
        self.root = CallNode(0, "", (), None, 0)
        self.nodes = [self.root]
        self.events: list[CallEvent] = []
        self._names = names
        self._node_of_call: dict[int, CallNode] = {}
        self._running: list[CallNode | None] = []  # with None for a call that is left out
        self._stacks: list[Link | None] = [None]  # below and up to each of those
        for record in records:
            self._add(record)

    def _add(self, record: CallRecord) -> None:
        node: CallNode | None
        if record.kind == SWITCHED:
            del self._running[record.kept :]
            del self._stacks[record.kept + 1 :]
            for call in record.pushed:
                self._push(self._node_of_call.get(call))
            node = self.root
        elif record.kind == CALLED:
            node = self._new_node(record)
            self._push(node)
        else:
            node = self._running[-1]
        if record.kind in ENDINGS:
            self._running.pop()
            self._stacks.pop()
        if node:
            event = CallEvent(record.time, record.kind, node, record.value, self._stacks[-1])
            self.events.append(event)
            if record.kind in ENDINGS:
                node.ending = event

    def _new_node(self, record: CallRecord) -> CallNode | None:
        if record.function not in self._names:
            return None
        stack = self._stacks[-1]
        parent = stack.node if stack else self.root
        name = self._names[record.function]
        node = CallNode(len(self.nodes), name, record.value, parent, record.time)
        parent.children.append(node)
        self.nodes.append(node)
        self._node_of_call[record.call] = node
        return node

    def _push(self, node: CallNode | None) -> None:
        below = self._stacks[-1]
        self._running.append(node)
        self._stacks.append(Link(node, below) if node else below)

    @property
    def calls(self) -> list[CallNode]:
        return self.nodes[1:]

    @cached_property
    def name(self) -> str:
        """This is the function that is called most."""
        ((name, _),) = Counter(node.function for node in self.calls).most_common(1)
        return name

    @cached_property
    def inner_calls(self) -> int:
        return len(self.calls) - len(self.root.children)

    def step_times(self) -> list[int]:
        return [event.time for event in self.events if event.kind not in (SWITCHED, CLOSED)]

    def event_at(self, time: int) -> CallEvent | None:
        """Returns what happened to a call at just that time, if that is worth a step."""
        event = self._last_event(time)
        if event and event.time == time and event.kind not in (SWITCHED, CLOSED):
            return event
        return None

    def has_just_returned(self, time: int) -> bool:
        """Says whether the last thing that happened to a call was a return."""
        event = self._last_event(time)
        return event is not None and event.kind == RETURNS

    def _last_event(self, time: int) -> CallEvent | None:
        done = bisect_right(self.events, time, key=TIME)
        return self.events[done - 1] if done else None

    def running(self, time: int) -> list[CallNode]:
        """Returns the stack at that time, from its bottom."""
        event = self._last_event(time)
        link = event.stack if event else None
        nodes = []
        while link:
            nodes.append(link.node)
            link = link.below
        return nodes[::-1]

    def call_text(self, node: CallNode) -> str:
        """Returns it as in `solve(3, 5)`, without arguments that are always long."""
        return f"{node.function}({_listed(node, self._arguments[node.function].shown)})"

    def telling_text(self, node: CallNode) -> str:
        """Returns only the arguments that tell one call from another."""
        return _listed(node, self._arguments[node.function].telling)

    def telling_arguments(self, node: CallNode) -> tuple[Entry, ...]:
        return tuple(node.arguments[place] for place in self._arguments[node.function].telling)

    @cached_property
    def _arguments(self) -> dict[str, "Arguments"]:
        by_function: dict[str, list[Sequence[Entry]]] = {}
        for node in self.calls:
            by_function.setdefault(node.function, []).append(node.arguments)
        return {name: _arguments_to_show(calls) for name, calls in by_function.items()}


class Arguments(NamedTuple):
    """Each field has the places of some of a function's parameters."""

    shown: list[int]
    telling: list[int]


def _arguments_to_show(calls: list[Sequence[Entry]]) -> Arguments:
    short = []
    always_short = []
    varying = []
    lists = []
    for place, values in enumerate(zip(*calls, strict=False)):
        if not any(map(_is_short, values)):
            continue
        short.append(place)
        if all(map(_is_short, values)):
            always_short.append(place)
        first = _argument_text(values[0])
        if any(_argument_text(value) != first for value in values):
            varying.append(place)
        if any(isinstance(value, ContainerHistory) for value in values):
            lists.append(place)

    # Lists crowd out the rest, so one is shown only where it is needed to tell the calls apart.
    needed = []
    if set(varying) <= set(lists):
        needed = [place for place in varying if place in always_short] or varying or lists
    left_out = set(lists) - set(needed)
    return Arguments(
        shown=[place for place in short if place not in left_out],
        telling=[place for place in varying if place not in left_out],
    )


def _is_short(argument: Entry) -> bool:
    if isinstance(argument, ContainerHistory):
        return argument.kind == LIST and all(map(is_plain, argument.last))
    if isinstance(argument, tuple):
        return len(argument) <= LONGEST_SHORT_LIST and all(map(is_plain, argument))
    if isinstance(argument, str):
        return len(argument) <= LONGEST_SHORT_TEXT
    return is_plain(argument)


def _argument_text(argument: Entry) -> str:
    return text_of(argument, time=0) if _is_short(argument) else "..."


def _listed(node: CallNode, places: list[int]) -> str:
    return ", ".join(_argument_text(node.arguments[place]) for place in places)
