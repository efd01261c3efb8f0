"""A puzzle's search tree at one step. A choice that is ruled out is a stub."""

from functools import cache

from maze_anim.runs.branches import ROOT
from maze_anim.scene.roles import Role
from maze_anim.scene.tree import NodeLook, SearchTree
from maze_anim.words.language import Phrase, Text

from .narration.narration import CHOSEN
from .position import Position
from .problem import Problem
from .tape import PuzzleTape

STUB, TO_COME, TOP = "✗", "?", "▪"
KEY = Phrase("✗ ruled out"), Phrase("? not tried yet")
FIRST_STUB = -2  # they are numbered down from here


class PuzzleTree(SearchTree):
    is_ready = True

    def __init__(self, tape: PuzzleTape, problem: Problem, now: Position) -> None:
        self._tape, self._problem, self._now = tape, problem, now
        self._lit = {ROOT, *tape.branch(self.current)}
        self._stubs: list[NodeLook] = []
        self._stack = cache(tape.stack)

    @property
    def current(self) -> int:
        return self._tape.node_at[self._now.step]

    @property
    def lit_role(self) -> Role:
        return Role.PATH if self._now.is_solution else Role.TRAIL

    @property
    def key(self) -> tuple[Text, ...]:
        return *self._problem.narration.tree_key, *KEY

    @property
    def widest(self) -> str:
        return self._problem.narration.widest_node

    def level(self, node: int) -> int:
        return len(self._stack(node))

    def parent(self, node: int) -> int:
        return self._tape.parent[node]

    def children(self, node: int) -> list[int]:
        if node < ROOT or self._problem.puzzle.is_solved(stack := self._stack(node)):
            return []
        pushed = {self._tape.choice[n]: n for n in self._tape.children(node, self._now.step)}
        seen = {c.choice: c.standing for c in self._now.considered if node == self.current}
        children = []
        for choice in self._problem.puzzle.choices(stack):
            if choice in pushed:
                children.append(pushed.pop(choice))
                continue
            if pushed or node not in self._lit:  # the search has gone past it
                stub = NodeLook(STUB, STUB, Role.CLASH)
            elif seen.get(choice) is CHOSEN:
                stub = NodeLook(*self._problem.narration.node(stack, choice), Role.PUSH)
            elif choice in seen:
                stub = NodeLook(STUB, STUB, Role.BAD)
            else:
                stub = NodeLook(TO_COME, TO_COME, Role.OPEN)
            children.append(FIRST_STUB - len(self._stubs))
            self._stubs.append(stub)
        return children

    def look(self, node: int, is_lit: bool, has_children: bool) -> NodeLook:
        if node < ROOT:
            return self._stubs[FIRST_STUB - node]
        stack = self._stack(node)
        sign, name = self._problem.narration.node(stack[:-1], stack[-1]) if stack else (TOP, TOP)
        if node == self.current:
            return NodeLook(sign, name, Role.WALKER)
        is_solution = not has_children and self._problem.puzzle.is_solved(stack)
        return NodeLook(
            sign, name, self.lit_role if is_lit else Role.PATH if is_solution else Role.DONE
        )
