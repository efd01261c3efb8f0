"""The two searches that other programs call."""

from collections.abc import Iterator

from .maze import Maze
from .moves import STRAIGHT, Order, parse_order
from .solvers.table import Search, plan
from .timeline.result import Result
from .timeline.state import State, states


def backtrack(maze: Maze, order: Order = STRAIGHT) -> Iterator[State]:
    """Walk the maze, and yield the state at the start and after each push and each pop."""
    search = Search(maze, order=order)
    return states(search.graph, search.records())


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
    result = plan(maze, [solver], moves, die_on_return, stack_limit)[0].result()
    return result._replace(path=result.path and list(result.path))
