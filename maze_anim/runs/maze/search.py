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
    """A way to search. Its words are in the file of its function's name, in `narration/`."""

    walk: Callable[[Graph], Walk]
    title: Phrase
    is_backtracker: bool = False  # it takes the steps that `backtrack` takes
    straight_only: bool = False  # it needs the four straight moves, and no others
    is_exponential: bool = False  # it can take so long that its steps are limited
    counts_paths: bool = False  # it goes on after a goal, to find every path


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

# This one is shown after a game, and is not a choice for --solver.
ROUTE = "shortest path"
ROUTE_SOLVER = Solver(route, Phrase("shortest path", "solver"))

# Under these bugs, each step still follows the rule that the quiz explains.
BUGS_FOR_A_QUIZ = ("no-pop", "die-on-return")

_graph = lru_cache(maxsize=4)(Graph)  # the searches of one maze share it


@dataclass(frozen=True)
class Search:
    """Says which search to do. It keeps no state, so it can be walked any number of times."""

    maze: Maze
    name: str = "backtrack"
    order: Order = STRAIGHT
    bug: str | None = None  # a name in BUGS, for backtrack
    stack_limit: int | None = None
    variant: int = 0  # which of the bug's walks

    @property
    def solver(self) -> Solver:
        if self.name == ROUTE:
            return ROUTE_SOLVER
        return SOLVERS[self.name]

    @property
    def title(self) -> str:
        title = str(self.solver.title)
        if self.stack_limit:
            return say("{solver}, limit {limit}", solver=title, limit=self.stack_limit)
        if self.bug:
            return f"{title}{PAUSE}{BUGS[self.bug].title}"
        return title

    @property
    def can_quiz(self) -> bool:
        """Returns True if each step follows the rule that the quiz explains, and has a key."""
        if self.bug and self.bug not in BUGS_FOR_A_QUIZ:
            return False
        return self.solver.is_backtracker and not has_diagonals(self.order)

    @property
    def graph(self) -> Graph:
        return _graph(self.maze, self.order)

    def as_bfs(self) -> "Search":
        return Search(self.maze, "bfs", self.order)

    def walk(self) -> Walk:
        """Returns a new walk, under whatever limit applies to it."""
        walker = BUGS[self.bug].walks[self.variant] if self.bug else self.solver.walk
        walk = walker(self.graph)
        if walker is wall:
            return limits.until_it_circles(walk)
        if self.stack_limit:
            return limits.obeying(limits.stack_limit(self.stack_limit), walk)
        if self.solver.is_exponential:
            return limits.obeying(limits.step_limit(), walk)
        return walk

    def records(self) -> Records:
        return record(self.graph, self.walk())

    def paths(self) -> Iterator[list[Cell]]:
        """Yields the path from the start at each arrival at a goal."""
        for state in states(self.graph, self.records()):
            if self.maze.is_goal(state.cell):
                yield [*state.stack, state.cell]

    def result(self) -> Result:
        return totals(self.graph, self.walk(), self.solver.counts_paths)


def plan(
    maze: Maze, names: Sequence[str], order: Order, bug: str | None, stack_limit: int | None
) -> list[Search]:
    """Returns a search for each named solver. An option goes only to the solver that it is for."""
    _check_solvers(names, order)
    _check_options(names, bug, stack_limit)
    searches = []
    for name in names:
        its_bug = bug if name == "backtrack" else None
        its_limit = stack_limit if name == "recursive" else None
        searches.append(Search(maze, name, order, its_bug, its_limit))
    return searches


def _check_solvers(names: Sequence[str], order: Order) -> None:
    for name in names:
        if name not in SOLVERS:
            raise MazeError(f"'{name}' is not a solver; choose {listed(list(SOLVERS), 'or')}")
        if SOLVERS[name].straight_only:
            require_straight(order, f"--solver {name}")


def _check_options(names: Sequence[str], bug: str | None, stack_limit: int | None) -> None:
    """Raises MazeError for an option that none of these solvers can use."""
    if bug and "backtrack" not in names:
        option = "--die-on-return" if bug == "die-on-return" else "--bug"
        raise MazeError(f"{option} is for the backtrack solver, not {listed(names, 'or')}")
    if stack_limit is None:
        return
    if "recursive" not in names:
        raise MazeError(f"--stack-limit is for the recursive solver, not {listed(names, 'or')}")
    if stack_limit < 1:
        raise MazeError("--stack-limit must be 1 or more")


def require_straight(order: Order, who: str) -> None:
    """Raises MazeError unless the order has the four straight moves, and no others."""
    if set(order) != set(STRAIGHT):
        raise MazeError(f"{who} needs an --order of the four straight moves, such as ruld")
