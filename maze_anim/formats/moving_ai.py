"""The maps of the Moving AI benchmarks: a header of four lines, and a character a cell."""

import re

from .grid import Grid
from .header import read_header

HEADER = re.compile(
    r"^type[ \t]+\w+\s++((?:(?:height|width)[ \t]+[0-9]+\s++){2})map[ \t]*\n", re.I | re.M
)


def moving_ai(text: str, _walls: str) -> Grid | None:
    if not (header := HEADER.search(text, 0, 1000)):
        return None
    first = text.count("\n", 0, header.end()) + 1
    rows = [row.strip() for row in text[header.end() :].rstrip().split("\n\n")[0].split("\n")]
    grid = Grid(rows, range(first, first + len(rows)), dialect="moving-ai")
    grid.square(fill=False)
    above = [re.sub("(?i)^(height|width)", "", line) for line in text[: header.end()].split("\n")]
    read_header(grid, above).title = ""
    return grid
