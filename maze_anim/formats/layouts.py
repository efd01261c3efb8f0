"""Stage 1: find the cells."""

import re
from collections.abc import Callable

from ..errors import MazeError
from ..maze import MAX_CELLS, check_size
from .arrays import array
from .grid import Grid
from .header import read_header
from .lines import DELIMITERS, characters, delimited, spaced
from .own import own_format
from .posts import posts

MOVING_AI = re.compile(
    r"^type[ \t]+\w+\s++((?:(?:height|width)[ \t]+[0-9]+\s++){2})map[ \t]*\n", re.I | re.M
)


def moving_ai(text: str) -> Grid | None:
    if not (header := MOVING_AI.search(text, 0, 1000)):
        return None
    first = text.count("\n", 0, header.end()) + 1
    rows = [row.strip() for row in text[header.end() :].rstrip().split("\n\n")[0].split("\n")]
    grid = Grid(rows, range(first, first + len(rows)), dialect="moving-ai")
    grid.square(fill=False)
    above = [re.sub("(?i)^(height|width)", "", line) for line in text[: header.end()].split("\n")]
    read_header(grid, above).title = ""
    return grid


# Tried in this order. Each gets the text and --walls, and gives None for a file of another layout.
LAYOUTS: tuple[Callable[[str, str], Grid | None], ...] = (
    lambda text, _: own_format(text),
    lambda text, _: moving_ai(text),
    lambda text, _: array(text),
    lambda text, _: posts(text),
    delimited,
    spaced,
)


def find_cells(text: str, walls: str) -> Grid:
    if not text.strip():
        raise MazeError("there is no maze here: it is empty")
    # Each of these marks a cell or more, so a huge board is refused before it is taken apart.
    check_size(max(map(text.count, "\n" + DELIMITERS)) - MAX_CELLS // 100)
    found = (layout(text, walls) for layout in LAYOUTS)
    return next(filter(None, found), None) or characters(text, walls)
