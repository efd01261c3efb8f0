"""Reads what students' programs print."""

import re
from functools import partial
from itertools import accumulate

from ..errors import MazeError
from ..maze import Maze
from ..moves import moved
from ..source import unify_newlines
from .claims import Claim, Trace
from .listings import listed_cells
from .move_strings import listed_moves
from .tables import json_objects, table

COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def read_trace(text: str, maze: Maze) -> Trace:
    numbered = enumerate(COLOUR.sub("", unify_newlines(text)).split("\n"), 1)
    lines = [(at, line.strip(" ")) for at, line in numbered if line.strip(' \t,;"`')]
    if not lines:
        return Trace([])
    for reader in json_objects, table, partial(listed_cells, start=maze.start):
        if (claims := reader(lines)) is not None:
            return Trace(_without_size(claims, maze))
    if moves := listed_moves(lines):
        return Trace(
            list(map(Claim, accumulate(moves, moved, initial=maze.start)))[1:], of_moves=True
        )
    raise MazeError("this is not a trace: expected cells such as (1,2), moves such as RRDL, or CSV")


def _without_size(claims: list[Claim], maze: Maze) -> list[Claim]:
    """A first line with the board's size is no step, unless it could be, counting from 1."""
    could_be_a_step = maze.start[0] >= maze.rows - 2 and maze.start[1] >= maze.cols - 2
    echoes = len(claims) > 1 and claims[0] == Claim((maze.rows, maze.cols))
    return claims[1:] if echoes and not could_be_a_step else claims
