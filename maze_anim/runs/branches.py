"""Pushes and pops, kept as the tree that they trace, so that any step can be looked up."""

from array import array
from collections.abc import Iterator

from maze_anim.scene.tree import ROOT

NOT_YET = 2**31 - 1  # later than any step: the largest number that an array("i") holds


class Branches:
    """A tree with a node for each push.

    Nodes are numbered in the order of their pushes, so a child has a higher number than its parent.
    The root is the node of the empty stack.
    """

    def __init__(self) -> None:
        self.node_at = array("i", [ROOT])  # the top of the stack, at each step

        # For each node:
        self.parent = array("i", [ROOT])
        self.pushed_at = array("i", [0])  # a step
        self.popped_at = array("i", [NOT_YET])  # a step

    def push(self) -> None:
        step = len(self.node_at)
        top = self.node_at[-1]
        new_node = len(self.parent)
        self.parent.append(top)
        self.pushed_at.append(step)
        self.popped_at.append(NOT_YET)
        self.node_at.append(new_node)

    def pop(self) -> None:
        step = len(self.node_at)
        top = self.node_at[-1]
        self.popped_at[top] = step
        self.node_at.append(self.parent[top])

    def is_push(self, step: int) -> bool:
        return self.node_at[step] > self.node_at[step - 1]

    def branch(self, node: int) -> list[int]:
        """Returns the nodes from the bottom of the stack up to this one."""
        nodes = []
        while node != ROOT:
            nodes.append(node)
            node = self.parent[node]
        nodes.reverse()
        return nodes

    def children(self, node: int, step: int) -> Iterator[int]:
        """Yields the node's children that have been pushed by this step."""
        # The first child is pushed right after the node, and each other one right after a pop.
        next_step = self.pushed_at[node] + 1
        while next_step <= step and self.is_push(next_step):
            child = self.node_at[next_step]
            yield child
            next_step = self.popped_at[child] + 1
