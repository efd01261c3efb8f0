"""A puzzle's search tree.

A choice that was pushed is a node on the tape. Any other choice is a stub: a leaf that exists
only in this drawing, and has a negative number.
"""

from bisect import bisect_right
from functools import cached_property, lru_cache

from maze_anim.algorithms.puzzles.search import Choice, Stack, allowed
from maze_anim.scene.tree import (
    NOT_TRIED_YET,
    ON_THE_STACK,
    ROOT,
    TRIED,
    Contents,
    Node,
    NodeState,
    SearchTree,
    Sign,
    TreeSurvey,
)
from maze_anim.scene.tree_form import slots_of
from maze_anim.words.language import Phrase, Text
from maze_anim.words.wording import width

from .narration.narration import CHOSEN
from .position import Position, position_at
from .problem import Problem
from .tape import PuzzleTape

SURVEYED_STEPS = 130  # enough for the orders of four items, and few enough to take no time
REMEMBERED_NODES = 256  # more than the lit branches of a few steps in a row

RULED_OUT = Phrase("ruled out", "tree")
SOLUTION = Phrase("a solution", "tree")


class PuzzleTrees:
    """Gives the tree of a puzzle at any step."""

    def __init__(self, tape: PuzzleTape, problem: Problem) -> None:
        self.tape = tape
        self.problem = problem
        # One step draws nearly the same nodes as the next.
        self.choices_below = lru_cache(REMEMBERED_NODES)(self._choices_below)
        self.pushed_node = lru_cache(REMEMBERED_NODES)(self._pushed_node)

    def at(self, now: Position) -> SearchTree:
        return PuzzleTree(self, now)

    @cached_property
    def survey(self) -> TreeSurvey:
        # It looks ahead on a tape of its own, so that the run does not end before its time.
        return PuzzleTrees(PuzzleTape(self.problem), self.problem)._look_ahead()

    def _look_ahead(self) -> TreeSurvey:
        narration = self.problem.narration
        end = self.tape.reach(SURVEYED_STEPS)
        nodes = set(self.tape.node_at[: end + 1])
        slots = None
        if self.tape.is_last(end):
            last = self.at(position_at(self.tape, self.problem.puzzle, end))
            slots = slots_of(last, lambda step: last)  # a node always has the same choices
        return TreeSurvey(
            key=self._key(),
            name_width=width(narration.widest_label),
            short_width=width(narration.widest_short_label),
            choices=max(len(self._choices(self.tape.stack_of(node))) for node in nodes),
            slots=slots,
            short_key=narration.tree_key,
        )

    def _key(self) -> dict[Sign, Text]:
        key: dict[Sign, Text] = {
            Sign.LIT: ON_THE_STACK,
            Sign.FINISHED: TRIED,
            Sign.UNTRIED: NOT_TRIED_YET,
        }
        if self.problem.narration.draws_ruled_out:
            key[Sign.RULED_OUT] = RULED_OUT
        key[Sign.SOLUTION] = SOLUTION
        return key

    def _choices(self, stack: Stack) -> list[Choice]:
        puzzle = self.problem.puzzle
        is_solved = puzzle.is_solved(stack)
        if is_solved and not self.problem.wants_all:
            return []  # the search stops here
        if self.problem.narration.draws_ruled_out and not is_solved:
            return list(puzzle.choices(stack))
        return list(allowed(puzzle, stack))

    def _choices_below(self, node: int) -> list[tuple[Choice, Node]]:
        """Returns each choice below a node, with the look that it has before it is tried."""
        stack = self.tape.stack_of(node)
        return [(choice, self._untried_node(stack, choice)) for choice in self._choices(stack)]

    def _untried_node(self, stack: Stack, choice: Choice) -> Node:
        narration = self.problem.narration
        name = narration.label(stack, choice)
        short_name = narration.short_label(stack, choice)
        return Node(name, NodeState.UNTRIED, short_name, cell=narration.cell(stack, choice))

    def _pushed_node(self, node: int) -> Node:
        step = self.tape.pushed_at[node]
        untried = Node("", NodeState.UNTRIED)
        if node != ROOT:
            *below, choice = self.tape.stack_of(node)
            untried = self._untried_node(below, choice)
        is_solution = self.tape.is_solution(step)
        return untried._replace(state=NodeState.FINISHED, is_solution=is_solution, step=step)


class PuzzleTree(SearchTree):
    def __init__(self, trees: PuzzleTrees, now: Position) -> None:
        self._trees = trees
        self._tape = trees.tape
        self._now = now
        self._stubs: list[Node] = []
        self._children: dict[int, list[int]] = {}

    @property
    def survey(self) -> TreeSurvey:
        return self._trees.survey

    @property
    def current(self) -> int:
        return self._tape.node_at[self._now.step]

    def level(self, node: int) -> int:
        return len(self._tape.branch(node))

    def parent(self, node: int) -> int:
        return self._tape.parent[node]

    def children(self, node: int) -> list[int]:
        """Returns a child for each choice: its node if it has been pushed, or else a stub."""
        if node < ROOT:
            return []
        if node not in self._children:
            self._children[node] = self._new_children(node)
        return self._children[node]

    def node(self, node: int) -> Node:
        if node < ROOT:
            return self._stubs[~node]
        return self._trees.pushed_node(node)

    def contents(self, node: int) -> Contents:
        tape = self._tape
        popped_at = tape.popped_at[node]
        nodes_by_then = bisect_right(tape.pushed_at, popped_at)
        has_solution = tape.solutions(popped_at) > tape.solutions(tape.pushed_at[node] - 1)
        return Contents(nodes_by_then - node - 1, has_solution)

    def _new_children(self, node: int) -> list[int]:
        tape = self._tape
        pushed = list(tape.children(node, self._now.step))
        is_popped = tape.popped_at[node] <= self._now.step
        children = []
        for choice, stub in self._trees.choices_below(node):
            if pushed and tape.choice[pushed[0]] == choice:
                children.append(pushed.pop(0))
                continue
            # The search has gone past this choice if it pushed a later one, or left the node.
            if pushed or is_popped:
                stub = stub._replace(state=NodeState.RULED_OUT)
            elif node == self.current:
                stub = stub._replace(state=self._state_under_the_top(choice))
            children.append(~len(self._stubs))
            self._stubs.append(stub)
        return children

    def _state_under_the_top(self, choice: Choice) -> NodeState:
        """Returns what the next step makes of a choice."""
        for considered in self._now.considered:
            if considered.choice == choice:
                return NodeState.NEXT if considered.standing is CHOSEN else NodeState.FAILS_NEXT
        return NodeState.UNTRIED
