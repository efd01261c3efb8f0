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


def is_walled(floor: Floor) -> bool:
    return has_outer_wall(b"".join(floor), len(floor[0]))


def has_outer_wall(tiles: bytes, cols: int) -> bool:
    """Whether the four corners and three quarters of the edge are wall."""
    if any(tiles[corner] for corner in (0, cols - 1, -cols, -1)):
        return False
    edge = (
        tiles[:cols] + tiles[-cols:] + tiles[cols:-cols:cols] + tiles[2 * cols - 1 : -cols : cols]
    )
    return 4 * edge.count(0) >= 3 * len(edge)


def gaps(floor: Floor, marks: Collection[Cell]) -> list[Cell]:
    """The first cell of each run of open border cells that holds no mark, in reading order."""
    found = set()
    for side in sides(floor):
        for is_open, run in groupby(side, key=lambda cell: floor[cell[0]][cell[1]]):
            cells = list(run)
            if is_open and not any(cell in marks for cell in cells):
                found.add(cells[0])
    return sorted(found)
