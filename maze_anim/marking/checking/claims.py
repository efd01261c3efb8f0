"""What an output says about one step, and three ways to work out where that step goes."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from maze_anim.algorithms.steps import POP, PUSH, Action
from maze_anim.mazes.moves import Cell, moved

from .lines import Content
from .output import NOT_GIVEN, Kind

UNKNOWN_CELL = (NOT_GIVEN, NOT_GIVEN)  # where a push went, if it named only the cell that it left
WITH_MOVES = (Content.BARE_MOVES, Content.MOVES, Content.DIRECTION, Content.POP)
WITH_SEVERAL_CELLS = (Content.PAIR, Content.LIST)


class Claim(NamedTuple):
    """One cell or move in an output, with all that is printed beside it."""

    cell: Cell  # for a move, the change in row and column, until the move is followed
    action: Action | None
    visits: int
    depth: int
    kind: Kind
    line: int
    entry: int  # its index among the output's entries
    origin: Cell | None = None  # the cell that it says the walker leaves


def steps_from_pairs(claims: Iterator[Claim]) -> Iterator[Claim]:
    """Yields one step for each line such as "(1,1) -> (1,2)"."""
    for claim in claims:
        if claim.kind.content is Content.PAIR:
            destination = next(claims)
            yield destination._replace(origin=claim.cell, action=claim.action)
        else:
            yield claim


def steps_along_trail(
    claims: Iterable[Claim], start: Cell, has_more_than_facts: Callable[[Kind], bool]
) -> Iterator[Claim]:
    """Yields steps with their cells, also for moves and for pops that name the cell they leave.

    It finds those cells by keeping the stack that the student's program must have had.
    """
    trail = [start]
    names_cell_left: dict[Kind, bool] = {}
    for step in claims:
        kind = step.kind
        here = trail[-1]
        behind = trail[-2] if len(trail) > 1 else here

        if kind not in names_cell_left:  # the first line of a kind decides for all of them
            if step.action:
                may_be_pop = step.action is POP
            else:  # a walk begins with a push, so the first kind is not its pops
                may_be_pop = bool(names_cell_left) and has_more_than_facts(kind)
            has_one_cell = kind.content not in WITH_MOVES + WITH_SEVERAL_CELLS
            names_cell_left[kind] = may_be_pop and has_one_cell and step.cell == here

        if kind.content is Content.POP:
            step = step._replace(cell=behind, action=POP)
        elif names_cell_left[kind]:
            step = step._replace(cell=behind, action=POP, origin=step.cell)
        elif kind.content in WITH_MOVES:
            step = step._replace(cell=moved(here, step.cell))

        if step.cell == behind and step.action is not PUSH and len(trail) > 1:
            trail.pop()
        else:
            trail.append(step.cell)
        yield step


def steps_from_cells_left(claims: Iterable[Claim], start: Cell) -> Iterator[Claim]:
    """Yields the steps of an output in which a push names the cell that it leaves.

    The screen names pushes so too. Only the next push shows where such a push went.
    """
    stack = [start]
    pops_name_cell_left = None
    for step, following in pairwise(chain(claims, [None])):
        assert step
        if step.action is PUSH:
            stack.append(step.cell)
            if following and following.action is PUSH:
                yield step._replace(cell=following.cell, origin=step.cell)
            else:
                yield step._replace(cell=UNKNOWN_CELL, origin=step.cell)
            continue

        top = stack.pop() if len(stack) > 1 else start
        if pops_name_cell_left is None:  # the first pop decides for all of them
            pops_name_cell_left = step.cell != top
        if pops_name_cell_left:
            origin = None if step.kind.content is Content.POP else step.cell
            yield step._replace(cell=top, action=POP, origin=origin)
        else:
            yield step
