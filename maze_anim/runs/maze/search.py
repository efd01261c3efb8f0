"""The table of solvers, and a search: one of them, with its options, on one maze."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from maze_anim.algorithms.graph import Graph
from maze_anim.algorithms.solvers.all_paths import all_paths
from maze_anim.algorithms.solvers.astar import astar
from maze_anim.algorithms.solvers.backtrack import backtrack
from maze_anim.algorithms.solvers.bfs import bfs
from maze_anim.algorithms.solvers.dfs import dfs
from maze_anim.algorithms.solvers.recursive import recursive
from maze_anim.algorithms.solvers.shortest import shortest
from maze_anim.algorithms.solvers.unmark import unmark
from maze_anim.algorithms.solvers.wall import wall
from maze_anim.algorithms.steps import Walk
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import STRAIGHT, Cell, Order, has_diagonals
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase, say
from maze_anim.words.wording import PAUSE, listed

from . import limits
from .bugs.table import BUGS
from .route import route
from .timeline.recorder import Records, record
from .timeline.result import Result, totals
from .timeline.state import states


class Solver(NamedTuple):
    """Its words are in the file of its function's name, in `narration/`."""

    walk: Callable[[Graph], Walk]
    title: Phrase
    is_backtracker: bool = False  # it takes the steps that `backtrack` takes
    straight_only: bool = False
    is_exponential: bool = False
    counts_paths: bool = False


SOLVERS = {
    "backtrack": Solver(backtrack, Phrase("backtrack", "solver"), is_backtracker=True),
    "recursive": Solver(recursive, Phrase("recursive", "solver"), is_backtracker=True),
    "unmark": Solver(unmark, Phrase("unmark", "solver"), is_exponential=True),
    "all-paths": Solver(
        all_paths, Phrase("all-paths", "solver"), is_exponential=True, counts_paths=True
    ),
    "dfs": Solver(dfs, Phrase("dfs", "solver")),
    "bfs": Solver(bfs, Phrase("bfs", "solver")),
    "shortest": Solver(shortest, Phrase("shortest", "solver")),
    "astar": Solver(astar, Phrase("astar", "solver")),
    "wall": Solver(wall, Phrase("wall", "solver"), straight_only=True),
}
ROUTE = "shortest path"  # not a choice for --solver

_graph = lru_cache(maxsize=4)(Graph)  # the searches of one maze share it


@dataclass(frozen=True)
class Search:
    maze: Maze
    name: str = "backtrack"
    order: Order = STRAIGHT
    bug: str | None = None  # a name in BUGS, for backtrack
    stack_limit: int | None = None
    variant: int = 0  # which of the bug's walks

    @property
    def solver(self) -> Solver:
        return (
            Solver(route, Phrase("shortest path", "solver"))
            if self.name == ROUTE
            else SOLVERS[self.name]
        )

    @property
    def title(self) -> str:
        title = str(self.solver.title)
        if self.stack_limit:
            return say("{solver}, limit {limit}", solver=title, limit=self.stack_limit)
        return f"{title}{PAUSE}{BUGS[self.bug].title}" if self.bug else title

    @property
    def can_quiz(self) -> bool:
        """Each of its steps follows the rule that the quiz explains, and has an arrow key."""
        follows_it = self.solver.is_backtracker and self.bug in (None, "no-pop", "die-on-return")
        return follows_it and not has_diagonals(self.order)

    @property
    def graph(self) -> Graph:
        return _graph(self.maze, self.order)

    def as_bfs(self) -> "Search":
        return Search(self.maze, "bfs", self.order)

    def walk(self) -> Walk:
        walker = BUGS[self.bug].walks[self.variant] if self.bug else self.solver.walk
        walk = walker(self.graph)
        if walker is wall:
            return limits.until_it_circles(walk)
        if self.stack_limit:
            return limits.obeying(limits.stack_limit(self.stack_limit), walk)
        return limits.obeying(limits.step_limit(), walk) if self.solver.is_exponential else walk

    def records(self) -> Records:
        return record(self.graph, self.walk())

    def paths(self) -> Iterator[list[Cell]]:
        """The stack at each arrival at a goal."""
        walk = states(self.graph, self.records())
        return ([*state.stack, state.cell] for state in walk if self.maze.is_goal(state.cell))

    def result(self) -> Result:
        return totals(self.graph, self.walk(), self.solver.counts_paths)


def plan(
    maze: Maze, names: Sequence[str], order: Order, bug: str | None, stack_limit: int | None
) -> list[Search]:
    """A search for each solver. An option goes to the solver it is for, which must be there."""
    for name in names:
        if name not in SOLVERS:
            raise MazeError(f"'{name}' is not a solver; choose {listed([*SOLVERS], 'or')}")
        if SOLVERS[name].straight_only:
            require_straight(order, f"--solver {name}")
    if bug and "backtrack" not in names:
        option = "--die-on-return" if bug == "die-on-return" else "--bug"
        raise MazeError(f"{option} is for the backtrack solver, not {listed(names, 'or')}")
    if stack_limit is not None and "recursive" not in names:
        raise MazeError(f"--stack-limit is for the recursive solver, not {listed(names, 'or')}")
    if stack_limit is not None and stack_limit < 1:
        raise MazeError("--stack-limit must be 1 or more")
    return [
        Search(
            maze,
            name,
            order,
            bug if name == "backtrack" else None,
            stack_limit if name == "recursive" else None,
        )
        for name in names
    ]


def require_straight(order: Order, who: str) -> None:
    if set(order) != set(STRAIGHT):
        raise MazeError(f"{who} needs an --order of the four straight moves, such as ruld")
