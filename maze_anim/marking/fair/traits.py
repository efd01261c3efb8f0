"""What a walk tests: each trait is a place where some common bug would take another step."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from maze_anim.algorithms.generators.rooms import pick
from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell, Move, Order, move_between, moved
from maze_anim.runs.maze.search import Search

DEAD_END, TWO_POPS, LOOP, BRANCH_AT_START = "dead end", "two pops", "loop", "branch at the start"
WIDE, TALL = "past the last row's number", "past the last column's number"
BEYOND, CORNERED = "the goal has a way on", "the goal has none"  # of the last cell alone
# The others: (move, later move) where both were open; and ("edge", move) for a look off the board.
Trait = str | tuple[Move, Move] | tuple[str, Move]


def pairs_of(order: Order) -> set[Trait]:
    """A walk that shows each move to come before the next is unlike that of any other order."""
    return set(pairwise(order))


def with_a_goal(
    board: Maze, order: Order, wanted: Collection[Trait], steps: range, rng: Random
) -> Maze | None:
    """A start at random, and a goal reached in so many steps, with those traits on the way."""
    index = pick(rng, [n for n, tile in enumerate(board.tiles) if tile])
    board = replace(board, start=divmod(index, board.cols))
    goals = []
    for step, cell, traits in _arrivals(board, order):
        if step >= steps.stop:
            break
        if step >= steps.start and traits.issuperset(wanted):
            goals.append(cell)
    return board.with_goals([pick(rng, goals)]) if goals else None


def _arrivals(board: Maze, order: Order) -> Iterator[tuple[int, Cell, set[Trait]]]:
    """Each first visit in the walk of a board without a goal, with the traits shown before it."""
    search, traits = Search(board, order=order), set[Trait]()
    stack, visited, cell_of = dict[Cell, None](), {board.start}, search.graph.cell
    for step, (before, (action, number, *_)) in enumerate(pairwise(search.records()), 1):
        here, there = cell_of(before[1]), cell_of(number)
        ways = [m for m in order if board.is_open(c := moved(here, m)) and c not in visited]
        top = next(reversed(stack), None)
        for move in order[: order.index(ways[0])] if ways else order:
            seen = moved(here, move)
            wrapped = seen[0] % board.rows, seen[1] % board.cols
            traits |= {LOOP} if seen in stack and seen != top else set()
            if seen not in board and board.is_open(wrapped) and wrapped not in visited:
                traits.add(("edge", move))
        if action is POP:
            stack.popitem()
            traits.add(TWO_POPS if before[0] is POP else DEAD_END)
            continue
        assert action is PUSH
        traits |= {(move_between(here, there), later) for later in ways[1:]}
        traits |= {BRANCH_AT_START} if here == board.start and step > 1 else set()
        traits |= {WIDE} if there[1] >= board.rows else {TALL} if there[0] >= board.cols else set()
        stack[here] = None
        visited.add(there)
        has_way_on = any(cell not in visited for cell in board.neighbours(there, order))
        yield step, there, traits | {BEYOND if has_way_on else CORNERED}
