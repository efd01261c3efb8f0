"""The search tree: the start, forks, goals and tips, with each corridor folded into an edge."""

from array import array
from bisect import bisect_left, bisect_right
from math import inf
from time import monotonic
from typing import NamedTuple

from maze_anim.algorithms.steps import MOVE, POP
from maze_anim.mazes.moves import Cell
from maze_anim.scene.tree import ROOT, Contents

from .tape import CODES, NEVER, Tape

BATCH = 256  # steps between two looks at the clock


class End(NamedTuple):
    """The lower end of an edge."""

    cell: Cell
    moves: int  # along the edge
    step: int | None  # that reached the cell, or None if the cell only waits


class Tree:
    """The tree of a walk, which can be asked about any step.

    An edge and the node at its lower end share a number. A cell that only waits has no edge yet.
    Its number is `~entry`, where `entry` is its number in the waiting list. That is always
    negative, and `~` turns it back.

    The tree is grown on demand, so that a walk costs nothing extra while nobody looks at it.
    """

    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._edge_at = array("i", [ROOT])  # for each step

        # For each edge:
        self._parent = array("i", [NEVER])
        self._level = array("i", [0])
        self._first_step = array("i", [0])  # the first step that went along it
        self._last_step = array("i", [0])  # the step that went furthest along it
        self._newest_child = array("i", [NEVER])
        self._older_sibling = array("i", [NEVER])
        self._is_closed = bytearray([True])  # it has reached a fork or a goal

    def grow(self, step: int, deadline: float = inf) -> int:
        """Grows up to `step`, or until the deadline. Returns the nearest step that is ready."""
        while not self.has_reached(step):
            start = len(self._edge_at)
            stop = min(step + 1, start + BATCH)
            for new_step in range(start, stop):
                self._edge_at.append(self._add(new_step))
            if monotonic() > deadline:
                break
        return min(step, len(self._edge_at) - 1)

    def has_reached(self, step: int) -> bool:
        return step < len(self._edge_at)

    def edge_at(self, step: int) -> int:
        """Returns the edge that the walker is on at this step."""
        return self._edge_at[step]

    def parent(self, edge: int) -> int:
        return self._parent[edge]

    def level(self, edge: int) -> int:
        return self._level[edge]

    def children(self, edge: int, now: int) -> list[int]:
        """Returns the edges below this one, oldest first, and then the cells that wait below it."""
        if edge < ROOT:  # a waiting cell
            return []
        children = []
        child = self._newest_child[edge]
        while child != NEVER:
            if self._first_step[child] <= now:
                children.append(child)
            child = self._older_sibling[child]
        children.reverse()
        if self._tape.waiting.is_used and not self._is_paused(edge, now):
            children += self._waiting_below(self._tip(edge, now), now)
        return children

    def end(self, edge: int, now: int) -> End:
        tape = self._tape
        if edge < ROOT:  # a waiting cell
            entry = ~edge
            cell = tape.graph.cell(tape.waiting.cells[entry])
            return End(cell, moves=1, step=None)

        tip = self._tip(edge, now)
        moves = tape.lengths[tip] - tape.lengths[self._first_step[edge]] + 1
        if self._is_paused(edge, now):
            # The corridor goes one move further, to the cell that waits.
            ahead = self._waiting_below(tip, now)
            if ahead:
                return self.end(ahead[0], now)._replace(moves=moves + 1)
        return End(tape.graph.cell(tape.cells[tip]), moves, tip)

    def contents(self, edge: int, now: int) -> Contents:
        """Returns what is below a finished edge whose parent is on the stack.

        A stack finishes one branch before it begins the next, so those edges are numbered in a row.
        """
        later = [each for each in self.children(self._parent[edge], now) if each > edge]
        end = self._first_step[later[0]] - 1 if later else now
        edges_by_then = bisect_right(self._first_step, end)
        arrivals = self._tape.arrivals
        goals = bisect_right(arrivals, end) - bisect_left(arrivals, self._first_step[edge])
        return Contents(size=edges_by_then - edge - 1, has_solution=goals > 0)

    def has_ended(self, edge: int, now: int) -> bool:
        """Returns True if the edge has reached a fork or a goal."""
        return bool(self._is_closed[edge]) and self._last_step[edge] <= now

    def _is_paused(self, edge: int, now: int) -> bool:
        """Returns True if the edge has not ended, and the walker is somewhere else."""
        return not self.has_ended(edge, now) and edge != self._edge_at[now]

    def _tip(self, edge: int, now: int) -> int:
        """Returns the step that has gone furthest along this edge so far."""
        step = self._last_step[edge]
        if step > now and self._edge_at[now] == edge:
            return now
        while step > now:
            step = self._tape.below[step]
        return step

    def _waiting_below(self, step: int, now: int) -> list[int]:
        """Returns a node for each cell that this step added, and that still waits."""
        waiting = self._tape.waiting
        return [~entry for entry in waiting.added_by(step) if waiting.removed_at[entry] > now]

    def _add(self, step: int) -> int:
        """Adds a step to the tree, and returns the edge that it is on."""
        tape = self._tape
        action = tape.actions[step]

        # A step that goes back is on an edge that exists already.
        if action == CODES[POP]:
            last_visit = tape.earlier[step] if tape.stack else tape.below[step - 1]
            return self._edge_at[last_visit]
        if action == CODES[MOVE] and tape.visits[step] > 1:
            return self._edge_at[tape.earlier[step]]

        cell = tape.cells[step]
        below = tape.below[step]
        neighbours = tape.graph.neighbours(cell)
        ways_on = len(neighbours)
        if tape.cells[below] in neighbours:  # that one is the way back
            ways_on -= 1

        edge = self._edge_at[below]
        if self._is_closed[edge]:
            edge = self._new_edge(edge, step)
        self._last_step[edge] = step
        self._is_closed[edge] = ways_on > 1 or tape.graph.is_goal[cell]
        return edge

    def _new_edge(self, parent: int, step: int) -> int:
        """Begins an edge below the parent, and returns its number."""
        edge = len(self._parent)
        self._parent.append(parent)
        self._level.append(self._level[parent] + 1)
        self._first_step.append(step)
        self._last_step.append(step)
        self._is_closed.append(False)
        self._newest_child.append(NEVER)
        self._older_sibling.append(self._newest_child[parent])
        self._newest_child[parent] = edge
        return edge
