"""Which cell an entry such as `(3, 4, 1)` stands for. That cell is then lit on the board.

The program says so itself: about when it handles the entry, it subscripts a grid with the same two
numbers, in the order of row and column. To light a wrong cell is worse than to light none.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from maze_anim.mazes.moves import Cell
from maze_anim.runs.program.recorder.values import DICT, OBJECT

from .history.calls import CallHistory
from .history.containers import ContainerHistory, Entry
from .history.grids import GridHistory
from .history.variables import VariableHistory
from .log import Log

MOST_NUMBERS = 5  # that are looked at in an entry
SAMPLE = 400  # entries
NEARBY = 8  # moments before or after an entry's own
FEWEST_CELLS = 2
ON_THE_BOARD = 1 / 3  # of the entries, at least
FITS = 0.75  # of the entries; the start and the goal are often never subscripted

Timed = tuple[int, Entry]  # an entry, and a time at which the program handled it


class CellReading(NamedTuple):
    """Which of an entry's numbers is the row, and which the column."""

    row: int
    col: int

    def swapped(self) -> "CellReading":
        return CellReading(self.col, self.row)

    def cell_in(self, numbers: Sequence[int]) -> Cell | None:
        if max(self) >= len(numbers):
            return None
        return numbers[self.row], numbers[self.col]

    def cell_of(self, entry: Entry, time: int) -> Cell | None:
        if type(entry) is tuple and len(entry) > max(self):
            for item in entry:
                if type(item) is not int:
                    break
            else:  # the usual case, and a stack may have thousands
                return entry[self.row], entry[self.col]
        return self.cell_in(numbers_in(entry, time))


READINGS = [CellReading(first, first + 1) for first in range(MOST_NUMBERS - 1)]
READINGS += [reading.swapped() for reading in READINGS]


def numbers_in(entry: Entry, time: int) -> tuple[int, ...]:
    return tuple(islice(_numbers(entry, time, levels=3), MOST_NUMBERS))


def _numbers(entry: Entry, time: int, levels: int) -> Iterator[int]:
    if type(entry) is int:
        yield entry
    elif levels and isinstance(entry, tuple | ContainerHistory):
        is_keyed = isinstance(entry, ContainerHistory) and entry.kind in (DICT, OBJECT)
        items = entry if isinstance(entry, tuple) else entry.at(time)
        for item in items[:MOST_NUMBERS]:
            yield from _numbers(item, time, levels if is_keyed else levels - 1)


def arrivals_in(walker: VariableHistory | CallHistory) -> list[Timed]:
    """Returns what came on to a stack or into a set. Of a dictionary, it returns the keys."""
    if isinstance(walker, CallHistory):
        return [(node.time, walker.telling_arguments(node)) for node in walker.calls]
    return [(time, key_of(walker, entry)) for time, entry in walker.arrivals()]


def key_of(variable: VariableHistory, entry: Entry) -> Entry:
    is_a_pair = variable.kind == DICT and isinstance(entry, tuple) and entry
    return entry[0] if is_a_pair else entry


def reading_for(
    walker: VariableHistory | CallHistory, grid: GridHistory, log: Log
) -> CellReading | None:
    """Returns the one reading that the program bears out, or None if there is none, or several."""
    if min(grid.shape) < 2:
        return None
    handled = arrivals_in(walker)[:SAMPLE]
    if isinstance(walker, VariableHistory) and handled:
        last_time, _ = handled[-1]
        gone = [each for each in walker.departures()[:SAMPLE] if each[0] <= last_time + NEARBY]
        handled += [(time, key_of(walker, entry)) for time, entry in gone]

    nearby: dict[tuple[int, ...], set[Cell]] = {}  # by an entry's numbers
    for time, entry in handled:
        cells = nearby.setdefault(numbers_in(entry, time), set())
        for moment in log.moments[max(0, time - NEARBY) : time + NEARBY + 1]:
            cells.update(moment.cells)
        for near in time - 1, time + 1:
            if grid.variable.changes_at(near):
                cells.update(grid.cells_written(near))

    fitting = [reading for reading in READINGS if _fits(reading, nearby, grid)]
    for reading in fitting:
        if all(_beats(reading, other, nearby) for other in fitting):
            return reading
    return None


def _fits(
    reading: CellReading, nearby: dict[tuple[int, ...], set[Cell]], grid: GridHistory
) -> bool:
    # A recursion also calls itself off the board, to find that it is off the board.
    on_the_board = {}
    for numbers in nearby:
        cell = reading.cell_in(numbers)
        if cell and 0 <= cell[0] < grid.shape.rows and 0 <= cell[1] < grid.shape.cols:
            on_the_board[numbers] = cell
    borne_out = [cell for numbers, cell in on_the_board.items() if cell in nearby[numbers]]
    off_the_diagonal = {(row, col) for row, col in borne_out if row != col}
    if len(off_the_diagonal) < FEWEST_CELLS or len(on_the_board) < ON_THE_BOARD * len(nearby):
        return False
    return len(borne_out) >= FITS * len(on_the_board)


def _beats(
    reading: CellReading, other: CellReading, nearby: dict[tuple[int, ...], set[Cell]]
) -> bool:
    """Says whether the program bears this reading out better, wherever the two differ."""
    differing = [each for each in nearby if reading.cell_in(each) != other.cell_in(each)]
    ours = sum(reading.cell_in(numbers) in nearby[numbers] for numbers in differing)
    theirs = sum(other.cell_in(numbers) in nearby[numbers] for numbers in differing)
    return not differing or ours > theirs
