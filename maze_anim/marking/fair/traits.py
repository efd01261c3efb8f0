"""What a walk tests: each trait is a place where some common bug would take another step."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from maze_anim.algorithms.generators.rooms import pick
from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.mazes.maze import WALL, Maze
from maze_anim.mazes.moves import Cell, Move, Order, moved
from maze_anim.runs.maze.search import Search

DEAD_END = "dead end"
TWO_POPS = "two pops"  # one straight after the other
LOOP = "loop"  # the walker looks at a cell that is deep in the stack
BRANCH_AT_START = "branch at the start"

# These expose a program that mixes up rows and columns.
WIDE = "past the last row's number"
TALL = "past the last column's number"

# These describe only the last cell of the walk.
BEYOND = "the goal has a way on"
CORNERED = "the goal has none"

# A trait is one of those names, or it comes from `pairs_of` or `off_the_edge`.
Trait = str | tuple[Move, Move] | tuple[str, Move]


def pairs_of(order: Order) -> set[Trait]:
    """Returns the traits that tell this order of moves from every other.

    A walk has the trait (move, later move) if it makes the first where both are open.
    """
    return set(pairwise(order))


def off_the_edge(move: Move) -> Trait:
    """Returns the trait of a walk that looks off the board in this direction.

    It counts only where a program that wraps round to the far side would find a way on there.
    """
    return ("edge", move)


def with_a_goal(
    board: Maze, order: Order, wanted: Collection[Trait], steps: range, rng: Random
) -> Maze | None:
    """Returns the board with a random start and a fitting goal, or None if no goal fits.

    A goal fits if the walk reaches it in so many steps, and shows the wanted traits on the way.
    """
    open_tiles = [index for index, tile in enumerate(board.tiles) if tile != WALL]
    start = divmod(pick(rng, open_tiles), board.cols)
    board = replace(board, start=start)

    goals = []
    for step, cell, traits in _first_visits(board, order):
        if step >= steps.stop:
            break
        if step >= steps.start and traits.issuperset(wanted):
            goals.append(cell)
    if not goals:
        return None
    return board.with_goals([pick(rng, goals)])


def _first_visits(board: Maze, order: Order) -> Iterator[tuple[int, Cell, set[Trait]]]:
    """Walks a board without a goal. Yields the step, cell and traits so far at each new cell."""
    search = Search(board, order=order)
    records = search.records()
    next(records)  # step 0 only stands on the start

    observer = _Observer(board, order)
    for step, (action, number, *_) in enumerate(records, 1):
        if action is POP:
            observer.pop()
        else:
            assert action is PUSH
            cell = search.graph.cell(number)
            observer.push(cell)
            yield step, cell, observer.traits_if_goal_is_here()


class _Observer:
    """Follows a backtracker's walk, and collects the traits that it shows."""

    def __init__(self, board: Maze, order: Order) -> None:
        self._board = board
        self._order = order
        self._here = board.start
        self._stack: list[Cell] = []
        self._on_stack: set[Cell] = set()  # the same cells, for a quick look-up
        self._visited = {board.start}
        self._has_just_popped = False
        self._traits: set[Trait] = set()

    def pop(self) -> None:
        for move in self._order:
            self._note_refused(move)
        self._traits.add(TWO_POPS if self._has_just_popped else DEAD_END)

        self._here = self._stack.pop()
        self._on_stack.remove(self._here)
        self._has_just_popped = True

    def push(self, cell: Cell) -> None:
        chosen, *passed_over = self._ways_on()
        for move in self._order[: self._order.index(chosen)]:
            self._note_refused(move)
        for later in passed_over:
            self._traits.add((chosen, later))
        if self._here == self._board.start and self._has_just_popped:
            self._traits.add(BRANCH_AT_START)

        row, col = cell
        if col >= self._board.rows:
            self._traits.add(WIDE)
        elif row >= self._board.cols:
            self._traits.add(TALL)

        self._stack.append(self._here)
        self._on_stack.add(self._here)
        self._here = cell
        self._visited.add(cell)
        self._has_just_popped = False

    def traits_if_goal_is_here(self) -> set[Trait]:
        last_trait = BEYOND if self._ways_on() else CORNERED
        return self._traits | {last_trait}

    def _ways_on(self) -> list[Move]:
        return [move for move in self._order if self._can_enter(moved(self._here, move))]

    def _can_enter(self, cell: Cell) -> bool:
        return cell not in self._visited and self._board.is_open(cell)

    def _note_refused(self, move: Move) -> None:
        """Notes what is tested when the walker looks this way, and does not go."""
        cell = moved(self._here, move)
        if cell in self._on_stack and cell != self._stack[-1]:
            self._traits.add(LOOP)
        if cell not in self._board:
            row, col = cell
            far_side = (row % self._board.rows, col % self._board.cols)
            if self._can_enter(far_side):
                self._traits.add(off_the_edge(move))
