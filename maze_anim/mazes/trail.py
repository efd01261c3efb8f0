"""The way back from a cell to the start."""

from typing import TypeAlias

from .moves import Cell

# None, or (top cell, the rest). States share their trails, so making one copies nothing.
Trail: TypeAlias = "tuple[Cell, Trail] | None"


def cells_of(trail: Trail) -> list[Cell]:
    """Returns the trail's cells, the oldest first."""
    cells = []
    while trail:
        cell, trail = trail
        cells.append(cell)
    cells.reverse()
    return cells
