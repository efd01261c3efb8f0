"""What other programs call."""

import os
from collections.abc import Iterable, Iterator

from maze_anim.mazes.catalog import DEFAULT_MAP
from maze_anim.mazes.formats.meaning.guess import Choices, End
from maze_anim.mazes.formats.reader import read, read_source
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import STRAIGHT, Order, parse_order
from maze_anim.mazes.source import Source
from maze_anim.runs.maze.search import Search, plan
from maze_anim.runs.maze.timeline.result import Result
from maze_anim.runs.maze.timeline.state import State, states
from maze_anim.system.errors import MazeError


def parse(
    text: str,
    *,
    start: End | None = None,
    goals: Iterable[End] = (),
    walls: str = "",
    board: int = 1,
    order: Order | str = STRAIGHT,
) -> Maze:
    """The maze drawn in a text, in any notation."""
    choices = Choices(walls or None, start, [*goals], _moves(order))
    try:
        return read(text, choices, board).maze
    except MazeError as error:
        raise error.in_file("text") from None


def load(
    source: str | os.PathLike[str] = DEFAULT_MAP,
    *,
    start: End | None = None,
    goals: Iterable[End] = (),
    walls: str = "",
    board: int = 1,
    order: Order | str = STRAIGHT,
) -> Maze:
    """The maze in a file, or the built-in map of that name."""
    choices = Choices(walls or None, start, [*goals], _moves(order))
    return read_source(Source.fetch(os.fspath(source)), choices, board).maze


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
    bug = "die-on-return" if die_on_return else None
    result = plan(maze, [solver], _moves(order), bug, stack_limit)[0].result()
    return result._replace(path=result.path and list(result.path))


def _moves(order: Order | str) -> Order:
    return parse_order(order) if isinstance(order, str) else order
