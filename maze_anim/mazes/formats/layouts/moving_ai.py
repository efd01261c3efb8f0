"""The maps of the Moving AI benchmarks: a header of four lines, and a character a cell."""

import re
from dataclasses import replace

from maze_anim.mazes.formats.grid import Grid, Meaning, Page

HEADER = re.compile(r"(?im)^type[ \t]+\w+\s++(?:(?:height|width)[ \t]+[0-9]+\s++){2}map[ \t]*\n")


def moving_ai(text: str, _walls: str | None) -> Page | None:
    if not (header := HEADER.search(text, 0, 1000)):
        return None
    above = re.sub("(?im)^(height|width)", "", text[: header.end()]).split("\n")[:-1]
    rows = [row.strip() for row in text[header.end() :].rstrip().split("\n\n")[0].split("\n")]
    grid = Grid.of(rows, range(len(above) + 1, len(above) + 1 + len(rows)))
    return Page.of(replace(grid, meaning=Meaning("@OTW", ".GS", "", "")), above)
