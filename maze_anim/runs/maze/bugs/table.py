"""The classic bugs. Each one here runs `backtrack` itself, with one of its lines spoiled.

Those that push or pop the wrong cell are in `wrong_stack.py`.
"""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, NamedTuple

from maze_anim.algorithms.graph import NOWHERE, Graph
from maze_anim.algorithms.solvers.backtrack import backtrack
from maze_anim.algorithms.steps import POP, Action, Detail, Stopped, Walk
from maze_anim.mazes.directions import DIRECTIONS
from maze_anim.mazes.moves import Cell, cell_name, move_between
from maze_anim.runs.maze.limits import obeying
from maze_anim.runs.maze.timeline.stack import Pushed
from maze_anim.words.language import Phrase, Plural
from maze_anim.words.wording import all_of

from . import wrong_stack

ROUNDS = 3  # of a loop, before it counts as endless
NEVER_POPS = Phrase("it stops at the dead end on {cell}, since it never pops")
DIED = Phrase("it died on its return to the start, with the branch going {way}, to {cell}, untried")
STAYS = Phrase("the walker stays on {cells} for ever")
BOUNCES = Phrase("the walker goes between {cells} for ever")
CIRCLES = Phrase("the walker goes round {cells} for ever")
MORE = Plural("{n} more cell", "{n} more cells")


def no_marks(graph: Graph) -> Walk:
    cells: list[int] = []
    visits = graph.table()

    def rule(_action: Action | Detail, cell: int) -> None:
        if cells and visits[cells[-1]] > ROUNDS:
            length = cells[-2::-1].index(cells[-1]) + 1
            raise Stopped(looping([*graph.cells(cells[-1 - length : -1])]))
        cells.append(cell)
        visits[cell] += 1

    return obeying(rule, backtrack(_changed(graph, flags=lambda: _Forgetful(graph.size, True))))


def start_unmarked(graph: Graph) -> Walk:
    return backtrack(_changed(graph, flags=lambda: _Forgetful(graph.size, False)))


def no_pop(graph: Graph) -> Walk:
    here = NOWHERE

    def rule(action: Action | Detail, cell: int) -> None:
        nonlocal here
        if action is POP:
            raise Stopped(NEVER_POPS.format(cell=cell_name(graph.cell(here))))
        here = cell

    return obeying(rule, backtrack(graph))


def past_goal(graph: Graph) -> Walk:
    return backtrack(_changed(graph, is_goal=graph.flags()))


def die_on_return(graph: Graph) -> Walk:
    # The bug in a widely copied C program.
    back_on = NOWHERE

    def rule(action: Action | Detail, cell: int) -> None:
        nonlocal back_on
        if back_on == graph.start:
            raise Stopped(_untried(graph, cell))
        if action is POP:
            back_on = cell

    return obeying(rule, backtrack(graph))


def shared_rows(graph: Graph) -> Walk:
    return backtrack(_changed(graph, flags=lambda: _OneRow(graph.width)))


class Bug(NamedTuple):
    """Its words are in `narration/bugs.py`."""

    walk: Callable[[Graph], Walk]
    title: Phrase
    pushed: Pushed | None = None  # only if its stack is not the way back to the start
    # Other ways in which students write it. They are named in an output, but never shown.
    variants: tuple[Callable[[Graph], Walk], ...] = ()

    @property
    def walks(self) -> tuple[Callable[[Graph], Walk], ...]:
        return self.walk, *self.variants


BUGS = {
    "no-marks": Bug(no_marks, Phrase("marks nothing")),
    "start-unmarked": Bug(start_unmarked, Phrase("start unmarked")),
    "no-pop": Bug(no_pop, Phrase("never pops")),
    "past-goal": Bug(past_goal, Phrase("no goal test")),
    "die-on-return": Bug(die_on_return, Phrase("dies on return")),
    "push-new": Bug(
        wrong_stack.push_new,
        Phrase("pushes new cell"),
        Pushed.NEW_CELL,
        variants=(wrong_stack.push_new_after_the_start,),
    ),
    "pop-front": Bug(
        wrong_stack.pop_front,
        Phrase("pops the bottom"),
        Pushed.OLD_CELL,
        variants=(
            wrong_stack.pop_front_under_the_walker,
            wrong_stack.pop_front_of_new_cells,
            wrong_stack.pop_front_of_start_and_new_cells,
        ),
    ),
    "shared-rows": Bug(shared_rows, Phrase("shared rows")),
}


def looping(cells: Sequence[Cell]) -> str:
    """One round of a loop, in words."""
    names = [*map(cell_name, cells[:6]), *[MORE.format(n=len(cells) - 6)] * (len(cells) > 6)]
    return {1: STAYS, 2: BOUNCES}.get(len(cells), CIRCLES).format(cells=all_of(names))


class _Forgetful(bytearray):
    """Visited flags that lose the first mark, or every mark."""

    def __init__(self, size: int, loses_all: bool) -> None:
        super().__init__(size)
        self._loses_all, self._loses_next = loses_all, True

    def __setitem__(self, cell: Any, mark: Any) -> None:
        if not self._loses_next:
            super().__setitem__(cell, mark)
        self._loses_next = self._loses_all


class _OneRow(bytearray):
    """Visited flags in which every row is the same row, as in `[[False] * cols] * rows`."""

    def __getitem__(self, cell: Any) -> Any:
        return super().__getitem__(cell % len(self))

    def __setitem__(self, cell: Any, mark: Any) -> None:
        super().__setitem__(cell % len(self), mark)


def _changed(graph: Graph, **parts: object) -> Graph:
    other = copy(graph)
    vars(other).update(parts)
    return other


def _untried(graph: Graph, cell: int) -> str:
    way = DIRECTIONS[move_between(graph.maze.start, graph.cell(cell))]
    return DIED.format(way=way, cell=cell_name(graph.cell(cell)))
