"""One step of a timeline, and what can be asked about it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import PUSH, Action
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell, Move, Order, move_between

from .coverage import LINKS, coverage, link_codes
from .result import Result
from .tape import ACTIONS, CODES, NEVER, Tape

Links = tuple[Move, ...]  # the ways in which a line leaves a cell

# A cell's visit count, its moves from the start, and its links if it is on the stack.
# It is a plain tuple, since a frame makes thousands.
Visit = tuple[int, int, Links]

# How far a search has got with a cell.
UNTOUCHED = 0
WAITING = 1
VISITED = 2


class Entry(NamedTuple):
    """A cell that waits in a stack or a queue."""

    cell: Cell
    length: int  # the moves to it from the start
    is_new: bool  # this step put it there


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Moment:
    """A walk as it was at one step."""

    _tape: Tape
    step: int

    def at(self, step: int) -> "Moment":
        return Moment(self._tape, step)

    @property
    def before(self) -> "Moment":
        return self.at(self.step - 1)

    @property
    def after(self) -> "Moment":
        return self.at(self.step + 1)

    @property
    def graph(self) -> Graph:
        return self._tape.graph

    @property
    def maze(self) -> Maze:
        return self._tape.graph.maze

    @property
    def order(self) -> Order:
        return self._tape.graph.order

    @property
    def is_last(self) -> bool:
        return self._tape.is_complete and self.step == len(self._tape.cells) - 1

    @property
    def result(self) -> Result | None:
        """Returns the result at the last step of a search, and None at any other."""
        return self._tape.result if self.is_last else None

    # The step itself

    @property
    def action(self) -> Action:
        return ACTIONS[self._tape.actions[self.step]]

    @property
    def cell(self) -> Cell:
        return self._tape.graph.cell(self._tape.cells[self.step])

    @property
    def move(self) -> Move:
        """Returns the move that led here."""
        return move_between(self.before.cell, self.cell)

    @property
    def visits(self) -> int:
        return self._tape.visits[self.step]

    @property
    def depth(self) -> int:
        return self._tape.depths[self.step]

    @property
    def on_goal(self) -> bool:
        number = self._tape.cells[self.step]
        return bool(self._tape.graph.is_goal[number])

    # The way back to the start

    @property
    def length(self) -> int:
        """Returns the number of moves from the start to the walker, along the trail."""
        return self._tape.lengths[self.step]

    @property
    def top(self) -> Cell | None:
        """Returns the cell just behind the walker, or None if there is none."""
        below = self._tape.below[self.step]
        if below == NEVER:
            return None
        return self.at(below).cell

    def trail(self) -> Iterator["Moment"]:
        """Yields the last visit to each cell behind the walker, top first."""
        step = self._tape.below[self.step]
        while step != NEVER:
            yield self.at(step)
            step = self._tape.below[step]

    def trail_links(self) -> Callable[[Cell], Links]:
        """Returns a function that gives the ways in which the trail leaves a cell."""
        codes = link_codes(self._tape, self.step)
        number_of = self.graph.number
        return lambda cell: LINKS[codes[number_of(cell)]]

    def trail_blocks(self, height: int, width: int) -> bytearray:
        """Returns a flag for each block of that size, row by row: 1 if the trail runs in it."""
        return coverage(self._tape, height, width).at(self.step)

    # The stack

    @property
    def stack_is_trail(self) -> bool:
        """Returns True unless a bug pushes or pops the wrong cell."""
        return self._tape.stack is None

    def stack(self, top_first: bool = True) -> Iterator[Cell]:
        if self._tape.stack:
            return self.graph.cells(self._tape.stack.cells(self.step, top_first))
        cells = (below.cell for below in self.trail())
        if top_first:
            return cells
        return reversed(list(cells))

    # Totals so far

    @property
    def visited(self) -> int:
        """Returns how many different cells have been visited."""
        return bisect_right(self._tape.discoveries, self.step)

    def visited_cells(self) -> Iterator[Cell]:
        first_visits = self._tape.discoveries[: self.visited]
        return (self.at(step).cell for step in first_visits)

    @property
    def peak(self) -> int:
        """Returns the most that the stack or queue has held."""
        return self._latest_of(self._tape.peaks).depth

    @property
    def arrivals(self) -> int:
        """Returns how many times a goal has been reached."""
        return bisect_right(self._tape.arrivals, self.step)

    @property
    def arrival(self) -> "Moment | None":
        """Returns the latest step that reached a goal, if any has."""
        return self._latest_of(self._tape.arrivals) if self.arrivals else None

    @property
    def first_arrival(self) -> "Moment | None":
        return self.at(self._tape.arrivals[0]) if self.arrivals else None

    # Other cells

    def last_visit(self, cell: Cell) -> "Moment | None":
        step = self._tape.last_step_on(self.graph.number(cell), self.step)
        return None if step == NEVER else self.at(step)

    def is_stacked(self, cell: Cell) -> bool:
        """Returns True if the cell is on the stack."""
        if self._tape.stack:
            number = self.graph.number(cell)
            last_visit = self._tape.last_step_on(number, self.step)
            return last_visit != NEVER and self._tape.stack.holds(number, last_visit, self.step)
        visit = self.visit_to(cell)
        if visit is None:
            return False
        _, _, links = visit
        return bool(links)

    def visit_to(self, cell: Cell) -> Visit | None:
        """Returns all that a board shows of a cell, or None if the cell has not been visited."""
        tape = self._tape
        now = self.step
        row, col = cell
        # This is `graph.number`, written out because a frame asks about thousands of cells.
        number = (row + 1) * tape.graph.width + col + 1
        if tape.first[number] > now:
            return None

        step = tape.latest[number]
        if step > now:
            step = tape.last_step_on(number, now)

        # A cell is on the stack if the walker last left it by a push.
        links: Links = ()
        if step < now and tape.actions[step + 1] == CODES[PUSH]:
            way_on = tape.moves[tape.cells[step + 1] - number]
            below = tape.below[step]
            if below == NEVER:
                links = (way_on,)
            else:
                way_back = tape.moves[tape.cells[below] - number]
                links = (way_back, way_on)
        return tape.visits[step], tape.lengths[step], links

    def progress(self, cells: Iterable[Cell]) -> bytes:
        """Returns UNTOUCHED, WAITING or VISITED for each of these cells."""
        tape = self._tape
        now = self.step
        width = self.graph.width
        visited_at = tape.first
        added_at = tape.waiting.since if tape.waiting.is_used else visited_at

        states = []
        for row, col in cells:
            number = (row + 1) * width + col + 1  # `graph.number`, written out for speed
            if visited_at[number] <= now:
                states.append(VISITED)
            elif added_at[number] <= now:
                states.append(WAITING)
            else:
                states.append(UNTOUCHED)
        return bytes(states)

    def was_added(self, cell: Cell) -> bool:
        """Returns True if any step so far has put the cell on a stack or queue of waiting cells."""
        waiting = self._tape.waiting
        return waiting.is_used and waiting.since[self.graph.number(cell)] <= self.step

    @property
    def added(self) -> list[Cell]:
        """Returns the cells that this step put on a stack or queue of waiting cells."""
        waiting = self._tape.waiting
        return [self.graph.cell(waiting.cells[entry]) for entry in waiting.added_by(self.step)]

    def waiting(self, newest_first: bool = False) -> Iterator[Entry]:
        """Yields the cells that wait in the stack or queue."""
        tape = self._tape
        waiting = tape.waiting
        for entry in waiting.at(self.step, newest_first):
            cell = tape.graph.cell(waiting.cells[entry])
            added_at = waiting.added_at[entry]
            length = tape.lengths[added_at] + 1
            is_new = added_at == self.step
            yield Entry(cell, length, is_new)

    def has_changed(self, cell: Cell) -> bool:
        """Returns True if a generator has turned the cell from wall to open, or back."""
        return self._tape.changed_at[self.graph.number(cell)] <= self.step

    def _latest_of(self, steps: Sequence[int]) -> "Moment":
        """Returns the last of these sorted steps that is not in the future."""
        so_far = bisect_right(steps, self.step)
        return self.at(steps[so_far - 1])
