"""A puzzle's search tree at one step.

A choice that was pushed is a node on the tape. Any other choice is a stub: a leaf that exists
only in this drawing, and has a negative number.
"""

from functools import cache

from maze_anim.algorithms.puzzles.search import Choice, Stack
from maze_anim.runs.branches import ROOT
from maze_anim.scene.roles import Role
from maze_anim.scene.tree import NodeLook, SearchTree
from maze_anim.words.language import Phrase, Text

from .narration.narration import CHOSEN, NodeName
from .position import Position
from .problem import Problem
from .tape import PuzzleTape

ROOT_NAME = NodeName("▪", "▪")
RULED_OUT_EARLIER = NodeLook("✗", "✗", Role.CLASH)
RULED_OUT_NOW = NodeLook("✗", "✗", Role.BAD)
NOT_TRIED_YET = NodeLook("?", "?", Role.OPEN)
KEY = (Phrase("✗ ruled out"), Phrase("? not tried yet"))
FIRST_STUB = -2  # stubs are numbered down from here, since -1 means no node


class PuzzleTree(SearchTree):
    is_ready = True

    def __init__(self, tape: PuzzleTape, problem: Problem, now: Position) -> None:
        self._tape = tape
        self._problem = problem
        self._now = now
        self._on_the_stack = {ROOT, *tape.branch(self.current)}
        self._stubs: list[NodeLook] = []
        self._stack_of = cache(tape.stack_of)

    @property
    def current(self) -> int:
        return self._tape.node_at[self._now.step]

    @property
    def lit_role(self) -> Role:
        return Role.PATH if self._now.is_solution else Role.TRAIL

    @property
    def key(self) -> tuple[Text, ...]:
        return self._problem.narration.tree_key + KEY

    @property
    def widest(self) -> str:
        return self._problem.narration.widest_node

    def level(self, node: int) -> int:
        return len(self._stack_of(node))

    def parent(self, node: int) -> int:
        return self._tape.parent[node]

    def children(self, node: int) -> list[int]:
        """Returns a child for each choice: its node if it has been pushed, or else a stub."""
        if node <= FIRST_STUB:
            return []
        stack = self._stack_of(node)
        if self._problem.puzzle.is_solved(stack):
            return []
        tape = self._tape
        pushed = {tape.choice[child]: child for child in tape.children(node, self._now.step)}
        children = []
        for choice in self._problem.puzzle.choices(stack):
            if choice in pushed:
                children.append(pushed.pop(choice))
                continue
            # The search has gone past this choice if it pushed a later one, or left the node.
            if pushed or node not in self._on_the_stack:
                stub = RULED_OUT_EARLIER
            elif node == self.current:
                stub = self._stub_under_the_top(stack, choice)
            else:
                stub = NOT_TRIED_YET
            children.append(FIRST_STUB - len(self._stubs))
            self._stubs.append(stub)
        return children

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook:
        if node <= FIRST_STUB:
            return self._stubs[FIRST_STUB - node]
        stack = self._stack_of(node)
        if node == self.current:
            role = Role.WALKER
        elif is_lit:
            role = self.lit_role
        elif not has_children and self._problem.puzzle.is_solved(stack):
            role = Role.PATH
        else:
            role = Role.DONE
        name = self._problem.narration.node_name(stack[:-1], stack[-1]) if stack else ROOT_NAME
        return NodeLook(name.short, name.full, role)

    def _stub_under_the_top(self, stack: Stack, choice: Choice) -> NodeLook:
        """Returns the look of a choice that the next step may reach."""
        for considered in self._now.considered:
            if considered.choice != choice:
                continue
            if considered.standing is not CHOSEN:
                return RULED_OUT_NOW
            name = self._problem.narration.node_name(stack, choice)
            return NodeLook(name.short, name.full, Role.PUSH)
        return NOT_TRIED_YET
