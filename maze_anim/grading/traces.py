"""Reads what students' programs print."""

import re
from itertools import accumulate

from ..errors import MazeError
from ..formats.source import unify_newlines
from ..moves import Cell, moved
from .claims import Claim, Trace
from .listings import listed_cells
from .move_strings import listed_moves
from .tables import json_objects, table

COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def read_trace(text: str, start: Cell) -> Trace:
    numbered = enumerate(COLOUR.sub("", unify_newlines(text)).split("\n"), 1)
    lines = [(at, line.strip(" ")) for at, line in numbered if line.strip(' \t,;"`')]
    if not lines:
        return Trace([])
    for reader in json_objects, table, listed_cells:
        if (claims := reader(lines)) is not None:
            return Trace(claims)
    if moves := listed_moves(lines):
        return Trace(list(map(Claim, accumulate(moves, moved, initial=start)))[1:], of_moves=True)
    raise MazeError("this is not a trace: expected cells such as (1,2), moves such as RRDL, or CSV")
