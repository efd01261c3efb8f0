"""The functions that other Python programs call, to read a maze and to solve it."""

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
    """Returns the maze that is drawn in a text, in any notation."""
    choices = Choices(walls or None, start, list(goals), _as_order(order))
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
    """Returns the maze in a file, or the built-in map of that name."""
    choices = Choices(walls or None, start, list(goals), _as_order(order))
    fetched = Source.fetch(os.fspath(source))
    return read_source(fetched, choices, board).maze


def backtrack(maze: Maze, order: Order = STRAIGHT) -> Iterator[State]:
    """Walks the maze, and yields the state at the start and after each push and each pop."""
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
    """Runs a solver to its end, and returns the result."""
    bug = "die-on-return" if die_on_return else None
    (search,) = plan(maze, [solver], _as_order(order), bug, stack_limit)
    result = search.result()
    if result.path:
        # Inside, a path is packed to save memory. A caller gets an ordinary list.
        return result._replace(path=list(result.path))
    return result


def _as_order(order: Order | str) -> Order:
    """Returns the order of moves, which may be given as a text such as "ruld"."""
    return parse_order(order) if isinstance(order, str) else order
