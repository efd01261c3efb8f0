"""Which cell an entry such as `(3, 4, 1)` stands for, judged by what the program did."""

import re
from bisect import bisect_left
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from maze_anim.mazes.moves import Cell

from .histories import GridHistory

NUMBER = re.compile(r"(?<![\w.'])-?\d+(?![\w.'])")
SAMPLE, FURTHEST = 500, 4  # writes or entries; numbers into an entry


@lru_cache(maxsize=4096)
def numbers_in(text: str) -> list[int]:
    return [*map(int, NUMBER.findall(text))]


class Lights(NamedTuple):
    first: int  # which of the entry's numbers
    is_swapped: bool

    def cell(self, text: str) -> Cell | None:
        pair = numbers_in(text)[self.first : self.first + 2]
        return (pair[self.is_swapped], pair[not self.is_swapped]) if len(pair) == 2 else None


def lights_for(entries: list[tuple[int, str]], grids: list[GridHistory]) -> Lights | None:
    """None, unless the program bears a reading out: a wrong light is worse than none."""
    grid, entries = grids[0], entries[: 8 * SAMPLE]
    if not entries or min(grid.shape) < 2:
        return None
    changes = (change for each in grids for change in each.writes[:SAMPLE])
    writes = [(c.time, c.what[0][0][:2]) for c in changes if c.time >= entries[0][0] - 2]
    if len(writes) > 2:
        readings = [Lights(*pair) for pair in product(range(FURTHEST), (False, True))]
        agreed, best = max(
            ((_agreement(r, entries, writes), r) for r in readings), key=itemgetter(0)
        )
        if agreed >= 0.6:
            return best
        if not _is_a_walk([Lights(0, False).cell(text) for _, text in entries]):
            return None
    readings = [r for r in (Lights(0, False), Lights(0, True)) if _kinds(r, entries, grids)]
    is_walk = readings and _is_a_walk([readings[0].cell(text) for _, text in entries])
    return min(readings, key=lambda r: _kinds(r, entries, grids)) if is_walk else None


def _agreement(
    lights: Lights, entries: list[tuple[int, str]], writes: list[tuple[int, Cell]]
) -> float:
    """The share of cells whose first write is close, in time, to an entry for them."""
    times: dict[Cell | None, list[int]] = {}
    for place, (_, text) in enumerate(entries):
        times.setdefault(lights.cell(text), []).append(place)
    first = {cell: time for time, cell in sorted(writes, reverse=True)}
    score = 0.0
    for cell, time in first.items():
        now = bisect_left(entries, time, key=itemgetter(0))
        gap = min((abs(place - now) for place in times.get(cell, ())), default=None)
        score += 0 if gap is None else 1 if gap <= 1 else 0.7
    return score / len(first)


def _is_a_walk(cells: list[Cell | None]) -> bool:
    """Whether nearly every cell is next to an earlier one."""
    seen, near = set[Cell](), 0
    for cell in filter(None, cells):
        around = product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
        near += not seen.isdisjoint(around)
        seen.add(cell)
    return len(seen) > 2 and near >= 0.7 * len(cells)


def _kinds(lights: Lights, entries: list[tuple[int, str]], grids: list[GridHistory]) -> float:
    """How mixed the values under the entries are, or 0 if they are not on the grid."""
    under = [
        grids[-1].first(cell, time)[1] if (cell := lights.cell(text)) and min(cell) >= 0 else None
        for time, text in entries
    ]
    commonest = max(under.count(value) for value in {*under})
    return len(under) / commonest if under.count(None) < len(under) / 2 else 0
