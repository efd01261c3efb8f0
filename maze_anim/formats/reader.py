"""Runs the three stages on a text, a file, a pipe or a built-in map."""

import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ..errors import MazeError
from ..maze import GOAL, Maze
from ..moves import Cell, cell_name
from .catalog import DEFAULT_MAP, built_in_maps, is_built_in, nearest_map
from .digits import is_binary, refuse_if_inverted
from .ends import Ends, place_ends
from .layouts import find_cells
from .mentions import stated_wall
from .source import decode, fingerprint, read_bytes, source_name, unify_newlines
from .symbols import OWN, floor_of, interpret


class Reading(NamedTuple):
    maze: Maze
    name: str = ""
    assumed: str = ""  # in one line; empty for our own format
    path: str = ""  # of the user's file; empty for a pipe or a built-in map
    is_own: bool = False  # writing the maze in our own format would lose nothing of the file
    size_line: bool = False
    fingerprint: int | None = None  # of the file as it was read

    @property
    def opening(self) -> str:
        """What a first frame says about the maze."""
        return self.assumed or self.maze.description


def read(
    text: str, start: Cell | None = None, goals: Iterable[Cell] = (), walls: str = ""
) -> Reading:
    text = unify_newlines(text)
    options = Ends([start] if start else [], [*goals])
    grid = find_cells(text, walls)
    named = {*options.starts, *options.goals}
    meaning = interpret(grid, walls, named)
    if not walls and is_binary(meaning) and (walls := stated_wall(text)):
        meaning = interpret(grid, walls, named)
    floor = floor_of(grid, meaning.walls, meaning.opens + meaning.starts + meaning.goals)
    if not floor[0]:
        raise MazeError("there is no maze here: the board has no cells")
    if not walls:
        refuse_if_inverted(grid, meaning, floor)
    ends, by_custom = place_ends(grid, meaning, floor, options, text)
    maze = replace(Maze.of(floor, ends.starts[0], ends.goals), description=grid.title)

    looks_own = grid.plain and all(set(a) <= set(b) for a, b in zip(meaning, OWN, strict=True))
    assumed = ""
    if by_custom or grid.remarks or not looks_own:
        assumed = ", ".join((_describe(maze, meaning.walls), *grid.remarks))
    # U+FFFD stands for bytes that were not UTF-8, and saving would make their loss final.
    is_whole = not (grid.ends_line or any(options) or "\ufffd" in text)
    is_own = grid.dialect == "own" and looks_own and is_whole
    return Reading(maze, assumed=assumed, is_own=is_own, size_line=grid.has_size_line)


def read_source(
    source: str, start: Cell | None = None, goals: Iterable[Cell] = (), walls: str = ""
) -> Reading:
    """Read a file, `-` for standard input, or a built-in map. A file wins over a map."""
    path = source
    if source != "-" and (os.path.isdir(source) or not os.path.exists(source)):
        path = str(built_in_maps().get(source, source))
        if not os.path.exists(path):
            raise MazeError(f"{source}: no such file or built-in map; {nearest_map(source)}")
    try:
        reading = read(decode(data := read_bytes(path)), start, goals, walls)
    except MazeError as error:
        raise error.in_file(source_name(source)) from None
    is_users = path != "-" and os.path.isfile(path) and not is_built_in(path)
    return reading._replace(
        name=os.path.basename(source_name(source)),
        path=path if is_users else "",
        fingerprint=fingerprint(data),
    )


def parse(
    text: str, *, start: Cell | None = None, goals: Iterable[Cell] = (), walls: str = ""
) -> Maze:
    """The maze drawn in a text, in any notation."""
    try:
        return read(text, start, goals, walls).maze
    except MazeError as error:
        raise error.in_file("text") from None


def load(
    source: str | os.PathLike[str] = DEFAULT_MAP,
    *,
    start: Cell | None = None,
    goals: Iterable[Cell] = (),
    walls: str = "",
) -> Maze:
    """The maze in a file, or the built-in map of that name."""
    return read_source(os.fspath(source), start, goals, walls).maze


def _describe(maze: Maze, walls: str) -> str:
    goals, total = list(islice(maze.each_goal(), 4)), maze.tiles.count(GOAL)
    more = f" and {total - 4} more" if total > 4 else ""
    return (
        f"{f'walls {walls!r}' if walls else 'no walls'}, start {cell_name(maze.start)}, "
        f"goal{'s' if len(goals) > 1 else ''} {' '.join(map(cell_name, goals[:4]))}{more}"
    )
