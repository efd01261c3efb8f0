"""One step of a timeline, and what can be asked about it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..maze import Maze
from ..moves import Cell, Move, Order, move_between
from ..search.result import Result
from ..search.state import Action
from .tape import ACTIONS, NEVER, Timeline


class Moment(NamedTuple):
    timeline: Timeline
    step: int

    def at(self, step: int) -> "Moment":
        return Moment(self.timeline, step)

    @property
    def before(self) -> "Moment":
        return self.at(self.step - 1)

    @property
    def after(self) -> "Moment":
        return self.at(self.step + 1)

    @property
    def maze(self) -> Maze:
        return self.timeline.maze

    @property
    def order(self) -> Order:
        return self.timeline.order

    @property
    def action(self) -> Action:
        return ACTIONS[self.timeline.actions[self.step]]

    @property
    def cell(self) -> Cell:
        return self.timeline.cell(self.step)

    @property
    def move(self) -> Move:
        """The move that led here."""
        return move_between(self.before.cell, self.cell)

    @property
    def visits(self) -> int:
        return self.timeline.visits[self.step]

    @property
    def depth(self) -> int:
        return self.timeline.depths[self.step]

    @property
    def length(self) -> int:
        """The moves from the start to here, along the trail."""
        return self.timeline.lengths[self.step]

    @property
    def top(self) -> Cell | None:
        """The cell just behind the walker."""
        return next((below.cell for below in self.trail()), None)

    @property
    def added(self) -> list[Cell]:
        return self.timeline.waiting.added_by(self.step)

    @property
    def visited(self) -> int:
        return bisect_right(self.timeline.discoveries, self.step)

    @property
    def peak(self) -> int:
        return self._latest_of(self.timeline.records).depth

    @property
    def arrival(self) -> "Moment | None":
        """The latest time so far that a goal was reached."""
        arrivals = self.timeline.arrivals
        return self._latest_of(arrivals) if arrivals and arrivals[0] <= self.step else None

    @property
    def result(self) -> Result | None:
        """Only the last step has one."""
        return self.timeline.result if self.step == self.timeline.last else None

    def last_step_on(self, row: int, col: int) -> int:
        """The latest step so far that stood on this cell, or NEVER."""
        timeline, now = self
        step = timeline.latest[row * timeline.maze.cols + col]
        while step > now:
            step = timeline.earlier[step]
        return step

    def last_visit(self, cell: Cell) -> "Moment | None":
        step = self.last_step_on(*cell)
        return None if step == NEVER else self.at(step)

    def trail(self) -> Iterator["Moment"]:
        """The last visit to each cell behind the walker, top first."""
        step = self.step
        while (step := self.timeline.below[step]) != NEVER:
            yield self.at(step)

    def _latest_of(self, steps: Sequence[int]) -> "Moment":
        return self.at(steps[bisect_right(steps, self.step) - 1])
