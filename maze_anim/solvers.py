"""The table of solvers, and a search: one of them, with its options, on one maze."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .errors import MazeError
from .lessons.calls import CALLS
from .lessons.hand import HAND
from .lessons.lesson import Lesson
from .lessons.pruning import PRUNING
from .lessons.stack import STACK
from .lessons.waiting import PRIORITY_QUEUE, QUEUE, WAITING_STACK
from .maze import Maze
from .moves import STRAIGHT, Order, order_name, parse_order
from .search import astar, backtrack, die_on_return, frontier, recursive, shortest, wall
from .search.result import Result, finish
from .search.state import Pseudocode, Walk
from .timeline.tape import Timeline
from .wording import listed


class Solver(NamedTuple):
    walk: Callable[[Maze, Order], Walk]
    pseudocode: Pseudocode
    lesson: Lesson
    gradable: bool = False  # quiz and check can explain its steps
    straight_only: bool = False


SOLVERS = {
    "backtrack": Solver(backtrack.backtrack, backtrack.PSEUDOCODE, STACK, gradable=True),
    "recursive": Solver(recursive.recursive, recursive.PSEUDOCODE, CALLS, gradable=True),
    "dfs": Solver(frontier.dfs, frontier.pseudocode("stack", "newest cell"), WAITING_STACK),
    "bfs": Solver(frontier.bfs, frontier.pseudocode("queue", "oldest cell"), QUEUE),
    "shortest": Solver(shortest.shortest, shortest.PSEUDOCODE, PRUNING),
    "astar": Solver(astar.astar, frontier.pseudocode("queue", "lowest g+h"), PRIORITY_QUEUE),
    "wall": Solver(wall.wall, wall.PSEUDOCODE, HAND, straight_only=True),
}


@dataclass(frozen=True)
class Search:
    maze: Maze
    name: str = "backtrack"
    order: Order = STRAIGHT
    die_on_return: bool = False
    stack_limit: int | None = None

    @property
    def solver(self) -> Solver:
        solver = SOLVERS[self.name]
        return (
            solver._replace(pseudocode=die_on_return.PSEUDOCODE) if self.die_on_return else solver
        )

    @property
    def title(self) -> str:
        if self.stack_limit:
            return f"{self.name}, limit {self.stack_limit}"
        return f"{self.name}, dies on return" if self.die_on_return else self.name

    @property
    def rule(self) -> str:
        return f"{self.title}: {order_name(self.order)}"

    def walk(self) -> Walk:
        if self.stack_limit:
            return recursive.recursive(self.maze, self.order, self.stack_limit)
        states = self.solver.walk(self.maze, self.order)
        return die_on_return.die_on_return(states) if self.die_on_return else states

    def timeline(self) -> Timeline:
        return Timeline(self.maze, self.order, self.walk())

    def result(self) -> Result:
        return finish(self.walk())


def plan(
    maze: Maze, names: Sequence[str], order: Order, die_on_return: bool, stack_limit: int | None
) -> list[Search]:
    """A search for each solver. An option goes to the solver it is for, which must be there."""
    for name in names:
        if name not in SOLVERS:
            raise MazeError(f"'{name}' is not a solver; choose {listed([*SOLVERS], 'or')}")
        if SOLVERS[name].straight_only:
            require_straight(order, f"the {name} solver")
    if die_on_return and "backtrack" not in names:
        raise MazeError(f"--die-on-return is for the backtrack solver, not {listed(names, 'or')}")
    if stack_limit is not None and "recursive" not in names:
        raise MazeError(f"--stack-limit is for the recursive solver, not {listed(names, 'or')}")
    if stack_limit is not None and stack_limit < 1:
        raise MazeError("--stack-limit must be 1 or more")
    return [
        Search(
            maze,
            name,
            order,
            die_on_return and name == "backtrack",
            stack_limit if name == "recursive" else None,
        )
        for name in names
    ]


def require_straight(order: Order, who: str) -> None:
    if set(order) != set(STRAIGHT):
        raise MazeError(f"{who} needs an --order of the four straight moves, such as ruld")


def solve(
    maze: Maze,
    solver: str = "backtrack",
    order: Order | str = STRAIGHT,
    *,
    die_on_return: bool = False,
    stack_limit: int | None = None,
) -> Result:
    """Run a solver to its end."""
    moves = parse_order(order) if isinstance(order, str) else order
    return plan(maze, [solver], moves, die_on_return, stack_limit)[0].result()
