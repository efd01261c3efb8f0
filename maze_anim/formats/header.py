"""The lines above the board: a title, a size, and perhaps the ends as numbers."""

import re
from collections.abc import Sequence

from ..errors import MazeError
from .grid import Grid

NUMBERS = re.compile(r'[\s,;"(]*+[0-9]{1,9}+(?:[\s,;"()xX\u00d7]++[0-9]{1,9}+){0,11}+[\s,;")]*+')


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that holds a few, and nothing else."""
    return [int(digits) for digits in re.findall("[0-9]+", line)] if NUMBERS.fullmatch(line) else []


def read_header(grid: Grid, above: Sequence[str], in_rooms: bool = False) -> Grid:
    """Note what the lines above the board say, and hold the board to its stated size."""
    numbered = [(at, found) for at, line in enumerate(above, 1) if (found := numbers_in(line))]
    numbers = [number for _, found in numbered for number in found]
    titles = (line.strip().rstrip(",;\t") for line in above if not numbers_in(line))
    grid.title = " ".join(title for title in titles if any(map(str.isalnum, title)))[:1000]

    rows, cols = len(grid.rows), len(grid.rows[0])
    sizes = [{rows, cols}, {rows // 2, cols // 2}] if in_rooms else [{rows, cols}]
    if len(numbers) > 2:
        grid.ends_line = numbered[-1][0]
    elif numbers:
        grid.has_size_line = True
        if not any(
            size == {*numbers} or (len(numbers) == 1 and {*numbers} < size) for size in sizes
        ):
            raise MazeError(
                f"the header gives the size {'x'.join(map(str, numbers))}, but the board is "
                f"{rows}x{cols}; restore any rows that were lost, or correct the header",
                numbered[0][0],
            )
    return grid
