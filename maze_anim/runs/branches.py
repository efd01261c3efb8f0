"""Pushes and pops, kept as the tree that they trace, so that any step can be looked up."""

from array import array
from collections.abc import Iterator

ROOT, NOT_YET = 0, 2**31 - 1


class Branches:
    """A node is a push. They are numbered as they are made, so a node's first child is the next."""

    def __init__(self) -> None:
        self.node_at = array("i", [ROOT])  # the top of the stack, at each step
        # For each node:
        self.parent = array("i", [ROOT])
        self.pushed_at, self.popped_at = array("i", [0]), array("i", [NOT_YET])

    def push(self) -> None:
        self.parent.append(self.node_at[-1])
        self.pushed_at.append(len(self.node_at))
        self.popped_at.append(NOT_YET)
        self.node_at.append(len(self.parent) - 1)

    def pop(self) -> None:
        self.popped_at[self.node_at[-1]] = len(self.node_at)
        self.node_at.append(self.parent[self.node_at[-1]])

    def is_push(self, step: int) -> bool:
        return self.node_at[step] > self.node_at[step - 1]

    def branch(self, node: int) -> list[int]:
        """From the bottom of the stack up to this node."""
        nodes = []
        while node != ROOT:
            nodes.append(node)
            node = self.parent[node]
        return nodes[::-1]

    def children(self, node: int, step: int) -> Iterator[int]:
        """Those that have been pushed by this step."""
        then = self.pushed_at[node] + 1
        while then <= step and self.is_push(then):
            yield self.node_at[then]
            then = self.popped_at[self.node_at[then]] + 1
