"""One step of a timeline, and what can be asked about it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.steps import PUSH, Action
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import Cell, Move, Order, move_between

from .coverage import LINKS, coverage, links_to
from .result import Result
from .tape import ACTIONS, CODES, NEVER, Tape

Links = tuple[Move, ...]  # the ways in which a line leaves a cell
# A cell's visit count, its moves from the start, and its links if it is on the stack.
Visit = tuple[int, int, Links]
UNTOUCHED, WAITING, VISITED = range(3)


class Entry(NamedTuple):
    """A cell that waits in a stack or a queue."""

    cell: Cell
    length: int  # the moves to it from the start
    is_new: bool  # this step put it there


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Moment:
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
        """Only the last step of a search has one."""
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
        """The move that led here."""
        return move_between(self.before.cell, self.cell)

    @property
    def visits(self) -> int:
        return self._tape.visits[self.step]

    @property
    def depth(self) -> int:
        return self._tape.depths[self.step]

    @property
    def on_goal(self) -> bool:
        return bool(self._tape.graph.is_goal[self._tape.cells[self.step]])

    # The way back to the start

    @property
    def length(self) -> int:
        """In moves."""
        return self._tape.lengths[self.step]

    @property
    def top(self) -> Cell | None:
        """The cell just behind the walker."""
        return next((below.cell for below in self.trail()), None)

    def trail(self) -> Iterator["Moment"]:
        """The last visit to each cell behind the walker, top first."""
        step = self.step
        while (step := self._tape.below[step]) != NEVER:
            yield self.at(step)

    def trail_links(self) -> Callable[[Cell], Links]:
        links, number = links_to(self._tape, self.step), self.graph.number
        return lambda cell: LINKS[links[number(cell)]]

    def trail_blocks(self, height: int, width: int) -> bytearray:
        """For each block of that many cells, row by row: whether the trail runs through it."""
        return coverage(self._tape, height, width).of(self.step)

    # The stack

    @property
    def stack_is_trail(self) -> bool:
        """It is, unless a bug pushes or pops the wrong cell."""
        return self._tape.stack is None

    def stack(self, top_first: bool = True) -> Iterator[Cell]:
        if self._tape.stack:
            return self.graph.cells(self._tape.stack.cells(self.step, top_first))
        cells = (below.cell for below in self.trail())
        return cells if top_first else reversed(list(cells))

    # Totals so far

    @property
    def visited(self) -> int:
        return bisect_right(self._tape.discoveries, self.step)

    def visited_cells(self) -> Iterator[Cell]:
        return (self.at(step).cell for step in self._tape.discoveries[: self.visited])

    @property
    def peak(self) -> int:
        return self._latest_of(self._tape.peaks).depth

    @property
    def arrivals(self) -> int:
        """How often a goal was reached."""
        return bisect_right(self._tape.arrivals, self.step)

    @property
    def arrival(self) -> "Moment | None":
        """The latest of those times."""
        return self._latest_of(self._tape.arrivals) if self.arrivals else None

    @property
    def first_arrival(self) -> "Moment | None":
        return self.at(self._tape.arrivals[0]) if self.arrivals else None

    # Other cells

    def last_visit(self, cell: Cell) -> "Moment | None":
        step = self._tape.last_step_on(self.graph.number(cell), self.step)
        return None if step == NEVER else self.at(step)

    def is_stacked(self, cell: Cell) -> bool:
        if self._tape.stack:
            number = self.graph.number(cell)
            last_visit = self._tape.last_step_on(number, self.step)
            return last_visit != NEVER and self._tape.stack.holds(number, last_visit, self.step)
        visit = self.visit_to(cell)
        return bool(visit and visit[2])

    def visit_to(self, cell: Cell) -> Visit | None:
        """All that a board shows of a cell, in one call, since a frame asks about thousands."""
        tape, now = self._tape, self.step
        number = (cell[0] + 1) * tape.graph.width + cell[1] + 1
        if tape.first[number] > now:
            return None
        if (step := tape.latest[number]) > now:
            step = tape.last_step_on(number, now)
        links: Links = ()
        if step < now and tape.actions[step + 1] == CODES[PUSH]:
            links = (tape.moves[tape.cells[step + 1] - number],)
            if (below := tape.below[step]) != NEVER:
                links = (tape.moves[tape.cells[below] - number], *links)
        return tape.visits[step], tape.lengths[step], links

    def progress(self, cells: Iterable[Cell]) -> bytes:
        """UNTOUCHED, WAITING or VISITED for each."""
        tape, now, width = self._tape, self.step, self.graph.width
        first, since = tape.first, tape.waiting.since if tape.waiting.is_used else tape.first
        numbers = [(row + 1) * width + col + 1 for row, col in cells]
        return bytes([VISITED if first[n] <= now else since[n] <= now for n in numbers])

    def was_added(self, cell: Cell) -> bool:
        """To a stack or queue of waiting cells, at any step so far."""
        waiting = self._tape.waiting
        return waiting.is_used and waiting.since[self.graph.number(cell)] <= self.step

    @property
    def added(self) -> list[Cell]:
        waiting = self._tape.waiting
        return [self.graph.cell(waiting.cells[entry]) for entry in waiting.added_by(self.step)]

    def waiting(self, newest_first: bool = False) -> Iterator[Entry]:
        tape, waiting = self._tape, self._tape.waiting
        for entry in waiting.at(self.step, newest_first):
            cell, came = tape.graph.cell(waiting.cells[entry]), waiting.came[entry]
            yield Entry(cell, tape.lengths[came] + 1, came == self.step)

    def has_changed(self, cell: Cell) -> bool:
        """Whether a generator has turned it from wall to open, or back."""
        return self._tape.changed_at[self.graph.number(cell)] <= self.step

    def _latest_of(self, steps: Sequence[int]) -> "Moment":
        return self.at(steps[bisect_right(steps, self.step) - 1])
