"""What the steps of an output must follow: a solver's walk, or a path."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, partial
from itertools import islice
from typing import Self

from ..graph import Graph
from ..maze import Maze
from ..moves import NAMES, Cell, Order, cell_name, move_between, reversed_moves
from ..solvers.heuristic import FAR
from ..solvers.table import Search
from ..steps import POP, PUSH, Action
from ..timeline.moment import Moment
from ..wording import count
from .mistakes import Kind, Mistake, diagnose, illegal_move
from .shapes import Claim

AHEAD = 512  # steps recorded at a time
LONGEST_STACK = 40  # cells that a worksheet writes out in full
PAST_GOAL = "the walk ends on the goal {end}, but the trace has a further step, to {further}"
PAST_END = "the walk ends on {end}, but the trace has a further step, to {further}"
PAST_PATH = "the path ends on {end}, but the trace goes on to {further}"
TOO_LONG = "a shortest path has {moves}, and none goes on to {cell}"


class Course(ABC):
    def __init__(self, maze: Maze) -> None:
        self.maze, self.cell = maze, maze.start
        self.step = 0  # the last one that was right
        self.right = 0  # how many claims were
        self.unseen: Action | None = None  # the last step, if it named only the cell that it left

    def copy(self) -> Self:
        return copy(self)

    @abstractmethod
    def follow(self, claim: Claim, left: Action | None) -> Mistake | None:
        """With `left`, the claim names the cell that this kind of step leaves."""

    @abstractmethod
    def missing(self) -> Mistake | None:
        """If the output ends here."""

    @abstractmethod
    def trail(self) -> list[Cell]:
        """From where it began to where it is."""

    @property
    @abstractmethod
    def here_and_next(self) -> tuple[Cell, Cell | None]: ...


class WalkCourse(Course):
    def __init__(self, search: Search, skips_returns: bool, counts_walker: bool) -> None:
        super().__init__(search.maze)
        self.search, self.timeline, self._skips_returns = search, search.timeline(), skips_returns
        self._ready = 0  # the last step that is recorded
        # The recursive solver counts the walker already, so its other convention leaves it out.
        self._more_depth = (-1 if search.name == "recursive" else 1) if counts_walker else 0
        self._afterword = 0  # claims after the end

    @property
    def now(self) -> Moment:
        return self.timeline.at(self.step)

    def follow(self, claim: Claim, left: Action | None) -> Mistake | None:
        if left and claim.cell != self.cell:
            return self._left_elsewhere(claim)
        if not self._has_a_step():
            return self._after_the_end(claim, left)
        action, cell, visits, depth = self.timeline.brief(self.step + 1)
        if left is POP and action is not POP:
            return diagnose(self.now, self.now.top or cell, POP)
        if left and action is not left:
            return Mistake(Kind.ACTION, f"the step from {cell_name(self.cell)} is a {action}")
        if not left and claim.cell != cell:
            said = None if self._skips_returns else claim.action
            return diagnose(self.now, claim.cell, said, self.search.solver.is_walker)
        if claim.action not in (None, action) and action in (PUSH, POP) and not self._skips_returns:
            return Mistake(
                Kind.ACTION, f"the move to {cell_name(cell)} is a {action}, not a {claim.action}"
            )
        if claim.visits not in (None, visits) and not left:
            return Mistake(
                Kind.VISITS, f"{cell_name(cell)} has visit count {visits}, not {claim.visits}"
            )
        if claim.depth not in (None, depth := depth + self._more_depth) and not left:
            return Mistake(
                Kind.DEPTH, f"on {cell_name(cell)} the depth is {depth}, not {claim.depth}"
            )
        if (claim.origin or claim.way or claim.stack is not None) and (
            mistake := self._details(claim)
        ):
            return mistake
        self.cell, self.step, self.right = cell, self.step + 1, self.right + 1
        self.unseen = left
        return None

    def missing(self) -> Mistake | None:
        if not self._has_a_step():
            return None
        action, cell, *_ = self.timeline.brief(self.step + 1)
        detail = f"the trace ends, but the walk goes on with a {action} to {cell_name(cell)}"
        return Mistake(Kind.STOPPED, detail)

    def trail(self) -> list[Cell]:
        return [moment.cell for moment in (self.now, *self.now.trail())][::-1]

    @property
    def here_and_next(self) -> tuple[Cell, Cell | None]:
        return self.now.cell, None if self.now.is_last else self.now.after.cell

    def _has_a_step(self) -> bool:
        """Whether one is left to print. It passes over those that are not printed."""
        while True:
            if self.step >= self._ready:
                self._ready = self.timeline.reach(self.step + min(AHEAD, 2 * self.step + 1))
            if self.step == self._ready or not self._skips_returns:
                return self.step < self._ready
            action, _, visits, _ = self.timeline.brief(self.step + 1)
            if action is PUSH or (action is not POP and visits == 1):
                return True
            self.step += 1

    def _details(self, claim: Claim) -> Mistake | None:
        then = self.timeline.at(self.step + 1)
        if claim.origin and claim.origin not in (self.cell, then.top):
            return self._left_elsewhere(Claim(claim.origin))
        if claim.way and then.move in NAMES and claim.way not in _ways(then):
            way, said = NAMES[then.move], NAMES[claim.way]
            return Mistake(
                Kind.DIRECTION, f"the move to {cell_name(then.cell)} is {way}, not {said}"
            )
        return None if claim.stack is None else self._wrong_stack([*claim.stack], then)

    def _wrong_stack(self, said: list[Cell], then: Moment) -> Mistake | None:
        """It may be written from either end, and a long one may be cut short."""
        held = [row.cell for row in islice(self.search.narration.panel(then).rows(), len(said) + 2)]
        held = held[1:] if self._more_depth < 0 else [then.cell] * self._more_depth + held
        if held in (said, said[::-1]) or (len(said) >= LONGEST_STACK and held[: len(said)] == said):
            return None
        names = " ".join(map(cell_name, held[:6])) + " ..." * (len(held) > 6) or "nothing"
        return Mistake(Kind.STACK, f"on {cell_name(then.cell)} it holds {names}, from the top")

    def _left_elsewhere(self, claim: Claim) -> Mistake:
        if action := self.unseen:  # only now does it show where that step went
            self.step, self.right, self.unseen = self.step - 1, self.right - 1, None
            return diagnose(self.now, claim.cell, action, self.search.solver.is_walker)
        origin, walker = cell_name(claim.cell), cell_name(self.cell)
        return Mistake(Kind.JUMP, f"it leaves {origin}, but the walker is on {walker}")

    def _after_the_end(self, claim: Claim, left: Action | None) -> Mistake | None:
        """The final path may follow, from either end. So may a last pop, of the start."""
        end = self.now
        path, at = (end.result and end.result.path) or [], self._afterword
        self._afterword += 1
        if left is POP and not path and not at:
            return None
        if claim.is_move and at + 1 < len(path):
            if move_between(self.cell, claim.cell) == move_between(path[at], path[at + 1]):
                return None
        elif at < len(path) and not (left or claim.action) and claim.cell in (path[at], path[~at]):
            return None
        cells = {"end": cell_name(end.cell), "further": cell_name(claim.cell)}
        if end.on_goal:
            return Mistake(Kind.PAST_GOAL, PAST_GOAL.format(**cells))
        return Mistake(Kind.PAST_END, PAST_END.format(**cells))


def _ways(then: Moment) -> list[tuple[int, int]]:
    """A direction beside a cell may be the move to it, the one that a pop undoes, or the next."""
    ways = [then.move, *(reversed_moves((then.move,)) if then.action is POP else ())]
    return ways if then.is_last else [*ways, then.after.move]


class PathCourse(Course):
    """One path, any path, or any shortest one; from the start, or back from a goal."""

    def __init__(
        self, maze: Maze, order: Order, path: Sequence[Cell] | None, must_be_shortest: bool
    ) -> None:
        super().__init__(maze)
        self.order, self.path = order, path
        self._distances = cache(partial(_distances, maze)) if must_be_shortest else None
        self.cells: dict[Cell, None] = {maze.start: None}
        self.is_backwards = self._is_over = False

    def copy(self) -> Self:
        other = copy(self)
        other.cells = dict(self.cells)
        return other

    @property
    def has_arrived(self) -> bool:
        return self.cell == self.maze.start if self.is_backwards else self.maze.is_goal(self.cell)

    @property
    def here_and_next(self) -> tuple[Cell, Cell | None]:
        if not self.path or self.has_arrived:
            return self.cell, None
        return self.cell, self.path[-self.step - 2 if self.is_backwards else self.step + 1]

    def trail(self) -> list[Cell]:
        return list(self.cells)

    def follow(self, claim: Claim, left: Action | None) -> Mistake | None:
        cell, maze = claim.cell, self.maze
        is_end = cell == maze.start or maze.is_goal(cell)
        if self._is_over or (self.has_arrived and is_end):  # a further path, or this one again
            self._is_over = True
            return None
        if self.has_arrived:
            detail = PAST_PATH.format(end=cell_name(self.cell), further=cell_name(cell))
            return Mistake(Kind.PAST_GOAL, detail)
        is_first = not (self.step or self.is_backwards)
        if is_first and maze.is_goal(cell) and cell not in maze.neighbours(self.cell, self.order):
            if self.path and cell != self.path[-1]:
                return Mistake(Kind.OFF_PATH, f"the path ends on {cell_name(self.path[-1])}")
            self.cell, self.cells, self.is_backwards = cell, {cell: None}, True
            return None
        if mistake := self._wrong(cell):
            return mistake
        self.cell, self.cells[cell] = cell, None
        self.step = self.right = self.step + 1
        return None

    def missing(self) -> Mistake | None:
        detail = f"the path ends on {cell_name(self.cell)}, which is not its other end"
        return None if self.has_arrived else Mistake(Kind.STOPPED, detail)

    def _wrong(self, cell: Cell) -> Mistake | None:
        order = reversed_moves(self.order) if self.is_backwards else self.order
        if mistake := illegal_move(self.maze, self.cell, cell, order):
            return mistake
        if cell in self.cells:
            return Mistake(Kind.VISITED, f"{cell_name(cell)} is on the path already")
        if (right := self.here_and_next[1]) and right != cell:
            return Mistake(
                Kind.OFF_PATH, f"the path goes on to {cell_name(right)}, not {cell_name(cell)}"
            )
        if self._distances:
            fewest, moves_left = self._distances(self.order, self.is_backwards)
            if self.step + 1 + moves_left(cell) > fewest:
                detail = TOO_LONG.format(moves=count(fewest, "move"), cell=cell_name(cell))
                return Mistake(Kind.LONG, detail)
        return None


def _distances(maze: Maze, order: Order, to_start: bool) -> tuple[int, Callable[[Cell], int]]:
    """The moves of a shortest path, and for any cell the fewest moves to its far end."""
    graph = Graph(maze, order if to_start else reversed_moves(order))
    goals = [graph.number(goal) for goal in maze.each_goal()]
    moves, reached = graph.table(FAR), [graph.start] if to_start else goals[:]
    for cell in reached:
        moves[cell] = 0
    for cell in reached:  # it grows as it is read, and no solver spreads from several cells
        for other in graph.neighbours(cell):
            if moves[other] == FAR:
                moves[other] = moves[cell] + 1
                reached.append(other)
    fewest = min(moves[end] for end in (goals if to_start else [graph.start]))
    return fewest, lambda cell: moves[graph.number(cell)]
