"""The maps of the Moving AI benchmarks: a header of four lines, and a character a cell."""

import re
from dataclasses import replace

from maze_anim.mazes.formats.grid import Grid, Meaning, Page, line_numbers

HEADER = re.compile(r"(?im)^type[ \t]+\w+\s++(?:(?:height|width)[ \t]+[0-9]+\s++){2}map[ \t]*\n")
HEADER_WITHIN = 1000  # characters from the top, so that a huge file is not searched
MEANING = Meaning(walls="@OTW", opens=".GS", starts="", goals="")


def moving_ai(text: str, _walls: str | None) -> Page | None:
    header = HEADER.search(text, 0, HEADER_WITHIN)
    if not header:
        return None
    # Without these two words, the header is a size like any other.
    above = re.sub("(?im)^(height|width)", "", text[: header.end()]).split("\n")[:-1]
    board, _, _ = text[header.end() :].rstrip().partition("\n\n")
    rows = [row.strip() for row in board.split("\n")]
    grid = Grid.of(rows, line_numbers(len(above), len(rows)))
    return Page.of(replace(grid, meaning=MEANING), above)
