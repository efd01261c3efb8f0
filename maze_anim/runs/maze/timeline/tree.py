"""The search tree: the start, forks, goals and tips, with each corridor folded into an edge."""

from array import array
from math import inf
from time import monotonic
from typing import NamedTuple

from maze_anim.algorithms.steps import MOVE, POP
from maze_anim.mazes.moves import Cell

from .tape import CODES, NEVER, Tape

ROOT = 0
BATCH = 256  # steps between two looks at the clock


class Node(NamedTuple):
    cell: Cell
    moves: int  # along the edge above it
    is_waiting: bool


class Tree:
    """An edge and the node at its lower end share a number. A cell that only waits is ~entry.

    It is grown on demand, so that a walk costs nothing extra while nobody looks at its tree.
    """

    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._edge_at = array("i", [ROOT])  # for each step
        # For each edge:
        self._parent, self._level = array("i", [NEVER]), array("i", [0])
        self._first, self._last = array("i", [0]), array("i", [0])  # steps that went along it
        self._child, self._sibling = array("i", [NEVER]), array("i", [NEVER])  # newest first
        self._is_closed = bytearray([True])  # it has reached a fork or a goal

    def grow(self, step: int, deadline: float = inf) -> int:
        """Up to `step`, or until the deadline. Returns the nearest step that is ready."""
        while (done := len(self._edge_at)) <= step:
            for new in range(done, min(step + 1, done + BATCH)):
                self._edge_at.append(self._add(new))
            if monotonic() > deadline:
                break
        return min(step, len(self._edge_at) - 1)

    def has_reached(self, step: int) -> bool:
        return step < len(self._edge_at)

    def edge_at(self, step: int) -> int:
        """The one that the walker is on."""
        return self._edge_at[step]

    def parent(self, edge: int) -> int:
        return self._parent[edge]

    def level(self, edge: int) -> int:
        return self._level[edge]

    def children(self, edge: int, now: int) -> list[int]:
        if edge < ROOT:
            return []
        found, child = [], self._child[edge]
        while child != NEVER:
            if self._first[child] <= now:
                found.append(child)
            child = self._sibling[child]
        found.reverse()
        if self._tape.waiting.is_used and not self._is_on_its_way(edge, now):
            found += self._waiting_below(self._tip(edge, now), now)
        return found

    def node(self, edge: int, now: int) -> Node:
        tape = self._tape
        if edge < ROOT:
            return Node(tape.graph.cell(tape.waiting.cells[~edge]), 1, True)
        tip = self._tip(edge, now)
        moves = tape.lengths[tip] - tape.lengths[self._first[edge]] + 1
        if self._is_on_its_way(edge, now) and (ahead := self._waiting_below(tip, now)):
            return self.node(ahead[0], now)._replace(moves=moves + 1)
        return Node(tape.graph.cell(tape.cells[tip]), moves, False)

    def has_ended(self, edge: int, now: int) -> bool:
        """Whether it has reached a fork or a goal."""
        return bool(self._is_closed[edge]) and self._last[edge] <= now

    def _is_on_its_way(self, edge: int, now: int) -> bool:
        """A corridor that is still being followed ends in the cell that waits."""
        return not self.has_ended(edge, now) and edge != self._edge_at[now]

    def _tip(self, edge: int, now: int) -> int:
        """The furthest step along this edge so far."""
        step = self._last[edge]
        if step > now and self._edge_at[now] == edge:
            return now
        while step > now:
            step = self._tape.below[step]
        return step

    def _waiting_below(self, step: int, now: int) -> list[int]:
        waiting = self._tape.waiting
        return [~entry for entry in waiting.added_by(step) if waiting.went[entry] > now]

    def _add(self, step: int) -> int:
        tape = self._tape
        action, cell, below = tape.actions[step], tape.cells[step], tape.below[step]
        if action == CODES[POP]:
            last_visit = tape.earlier[step] if tape.stack else tape.below[step - 1]
            return self._edge_at[last_visit]
        if action == CODES[MOVE] and tape.visits[step] > 1:
            return self._edge_at[tape.earlier[step]]
        ways_on = tape.graph.neighbours(cell)
        is_closed = len(ways_on) - (tape.cells[below] in ways_on) > 1 or tape.graph.is_goal[cell]
        edge = self._edge_at[below]
        if not self._is_closed[edge]:
            self._last[edge], self._is_closed[edge] = step, is_closed
            return edge
        self._parent.append(edge)
        self._level.append(self._level[edge] + 1)
        self._first.append(step)
        self._last.append(step)
        self._is_closed.append(is_closed)
        self._sibling.append(self._child[edge])
        self._child.append(NEVER)
        self._child[edge] = len(self._parent) - 1
        return self._child[edge]
