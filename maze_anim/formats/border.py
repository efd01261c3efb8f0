"""The edge of a board: whether it is an outer wall, and where its gaps are."""

from collections.abc import Collection
from itertools import groupby

from ..moves import Cell

Floor = tuple[bytes, ...]


def sides(floor: Floor) -> list[list[Cell]]:
    rows, cols = range(len(floor)), range(len(floor[0]))
    across = [[(row, col) for col in cols] for row in {rows[0], rows[-1]}]
    down = [[(row, col) for row in rows] for col in {cols[0], cols[-1]}]
    return across + down


def border(floor: Floor) -> set[Cell]:
    return {cell for side in sides(floor) for cell in side}


def has_outer_wall(floor: Floor) -> bool:
    if any(floor[row][col] for row in (0, -1) for col in (0, -1)):
        return False
    cells = border(floor)
    return 4 * sum(floor[row][col] for row, col in cells) <= len(cells)


def gaps(floor: Floor, marks: Collection[Cell]) -> list[Cell]:
    """The first cell of each run of open border cells that holds no mark, in reading order."""
    found = set()
    for side in sides(floor):
        for is_open, run in groupby(side, key=lambda cell: floor[cell[0]][cell[1]]):
            cells = list(run)
            if is_open and not any(cell in marks for cell in cells):
                found.add(cells[0])
    return sorted(found)
