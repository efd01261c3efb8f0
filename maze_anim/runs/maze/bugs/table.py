"""The classic bugs. Each one here runs `backtrack` itself, with one of its lines spoiled.

So the walk that a teacher shows is the very one that `check` compares a student's with.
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

ROUNDS = 3  # A loop counts as endless after this many rounds.
MOST_NAMED = 6  # A sentence names this many cells of a loop, and counts the rest.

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
            raise Stopped(looping(list(graph.cells(_last_round(cells)))))
        cells.append(cell)
        visits[cell] += 1

    forgetful = _changed(graph, flags=lambda: _LosesEveryMark(graph.size))
    return obeying(rule, backtrack(forgetful))


def start_unmarked(graph: Graph) -> Walk:
    return backtrack(_changed(graph, flags=lambda: _LosesFirstMark(graph.size)))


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
            raise Stopped(_why_it_died(graph, cell))
        if action is POP:
            back_on = cell

    return obeying(rule, backtrack(graph))


def shared_rows(graph: Graph) -> Walk:
    return backtrack(_changed(graph, flags=lambda: _OneRow(graph.width)))


class Bug(NamedTuple):
    """A bug's sentences and faulty lines are in `narration.py`."""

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
    """Returns the words for a walker that goes round these cells for ever."""
    names = [cell_name(cell) for cell in cells[:MOST_NAMED]]
    if len(cells) > MOST_NAMED:
        names.append(MORE.format(n=len(cells) - MOST_NAMED))
    if len(cells) == 1:
        return STAYS.format(cells=all_of(names))
    if len(cells) == 2:
        return BOUNCES.format(cells=all_of(names))
    return CIRCLES.format(cells=all_of(names))


def _last_round(cells: list[int]) -> list[int]:
    """Returns the cells that the walker has passed since it last stood where it stands now."""
    *earlier, here = cells
    start = len(earlier) - 1
    while earlier[start] != here:
        start -= 1
    return earlier[start:]


class _LosesEveryMark(bytearray):
    """These visited flags stay False, whatever is written to them."""

    def __setitem__(self, cell: Any, mark: Any) -> None:
        pass


class _LosesFirstMark(bytearray):
    """These visited flags ignore the first mark, which is the one on the start."""

    _has_lost_one = False

    def __setitem__(self, cell: Any, mark: Any) -> None:
        if self._has_lost_one:
            super().__setitem__(cell, mark)
        self._has_lost_one = True


class _OneRow(bytearray):
    """In these visited flags, every row is the same row, as in `[[False] * cols] * rows`."""

    def __getitem__(self, cell: Any) -> Any:
        return super().__getitem__(cell % len(self))

    def __setitem__(self, cell: Any, mark: Any) -> None:
        super().__setitem__(cell % len(self), mark)


def _changed(graph: Graph, **parts: object) -> Graph:
    """Returns a copy of the graph, with these attributes replaced."""
    other = copy(graph)
    vars(other).update(parts)
    return other


def _why_it_died(graph: Graph, cell: int) -> str:
    way = DIRECTIONS[move_between(graph.maze.start, graph.cell(cell))]
    return DIED.format(way=way, cell=cell_name(graph.cell(cell)))
